package filecheck

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// NearMisses warns of the comments in checks that nearly are directives, and so check nothing.
func NearMisses(checks *source.File, options Options) []*source.Diagnostic {
	if options.validatePrefixes() != nil {
		return nil
	}
	var warnings []*source.Diagnostic
	var named map[string]bool
	for c := newCursor(checks); c.rest != ""; c.accept("\n") {
		line := c.take(span(c.rest, func(c byte) bool { return c != '\n' }))
		comment := commentText(line)
		word, meant := options.misspelling(comment)
		if meant == "" || options.IndexDirective(line.rest) >= 0 {
			continue
		}
		if named == nil {
			named = wordsOfCommands(checks.Text())
		}
		if other, _ := cutKind(word); !named[other] || slices.Contains(options.Prefixes(), other) {
			warnings = append(warnings, source.Warningf(checks.Position(comment.offset), "this line is not a directive, and checks nothing; did you mean '%s'?", meant))
		}
	}
	return warnings
}

// commentText returns the text of the comment that line is, or ends in.
func commentText(line cursor) cursor {
	isMark := func(c byte) bool { return strings.IndexByte("/#;*! \t", c) >= 0 }
	if strings.TrimSpace(line.takeWhile(isMark)) == "" {
		if i := strings.Index(line.rest, " // "); i >= 0 {
			line.take(i)
			line.takeWhile(isMark)
		}
	}
	return line
}

// wordsOfCommands returns the words of a test's RUN and DEFINE lines, among which are the prefixes of its other checks.
func wordsOfCommands(text string) map[string]bool {
	words := map[string]bool{"CHECK": true} // which needs no flag
	for line := range strings.Lines(text) {
		if strings.Contains(line, "RUN:") || strings.Contains(line, "DEFINE:") {
			for word := range strings.FieldsFuncSeq(line, func(c rune) bool { return c > 0x7f || !isWordByte(byte(c)) }) {
				words[word] = true
			}
		}
	}
	return words
}

func kinds() []kind { return []kind{next, same, not, dag, label, empty} }

// cutKind splits a word such as CHECK-NEXT or CHECK-COUNT-2 after its prefix.
func cutKind(word string) (prefix, suffix string) {
	for _, k := range kinds() {
		if prefix, ok := strings.CutSuffix(word, string(k)); ok {
			return prefix, string(k)
		}
	}
	if prefix, ok := strings.CutSuffix(strings.TrimRight(word, "0123456789"), "-COUNT-"); ok && !strings.HasSuffix(word, "-") {
		return prefix, word[len(prefix):]
	}
	return word, ""
}

// misspelling returns the first word of a comment, and the directive that it was meant to be, or "".
func (o Options) misspelling(c cursor) (word, meant string) {
	const longestSuffix = len("-COUNT-1000000")
	word = c.takeWhile(isWordByte)
	written, suffix := cutKind(word)
	if len(word) < 2 || slices.Contains(o.commentPrefixes(), word) {
		return word, ""
	}
	if slices.Contains(o.Prefixes(), written) {
		return word, missingColon(written, suffix, c)
	}
	if c.skipBlanks(); !c.accept(":") && !strings.HasPrefix(c.rest, "{LITERAL}:") {
		return word, ""
	}
	for _, prefix := range o.Prefixes() {
		if len(word) > len(prefix)+longestSuffix {
			continue
		}
		if rest, ok := strings.CutPrefix(word, prefix); ok {
			if suffix := nearestSuffix(rest); suffix != "" {
				return word, prefix + suffix + ":"
			}
		}
		upper, upperSuffix := cutKind(strings.ToUpper(word))
		// Without a suffix, a word in another case may be prose: "Check: ...", "error: ...".
		isProse := upperSuffix == "" && (word[1:] == strings.ToLower(word[1:])) && word != "check"
		if !isProse && (strings.EqualFold(upper, prefix) || isTypoOf(written, prefix)) {
			return word, prefix + upperSuffix + ":"
		}
	}
	return word, ""
}

// missingColon returns what was meant by a directive's name that has rest after it, or "" if that is prose.
func missingColon(prefix, suffix string, rest cursor) string {
	if strings.HasPrefix(rest.rest, "{") {
		if modifier, _, ok := strings.Cut(rest.rest, "}"); ok && source.EditDistance(strings.ToUpper(modifier[:min(len(modifier), 20)]), "{LITERAL") <= 2 {
			return prefix + suffix + "{LITERAL}:"
		}
	}
	rest.skipBlanks()
	if rest.accept(":") || rest.accept(";") {
		return prefix + suffix + ":"
	}
	following := rest.takeWhile(isWordByte)
	if second := "-" + following; suffix == "" && slices.Contains(kinds(), kind(second)) && rest.accept(":") {
		return prefix + second + ":"
	}
	isProse := following == "" && strings.IndexAny(rest.rest, ".,'`)/") == 0 || slices.Contains([]string{
		"line", "lines", "directive", "directives", "statement", "statements", "pattern", "patterns", "prefix", "prefixes",
		"is", "are", "and", "or", "that", "the", "if", "to", "below", "above", "must", "can", "has", "does",
	}, following)
	if isProse || suffix == "" && (!strings.HasPrefix(prefix, "CHECK") || following+rest.rest == "") {
		return ""
	}
	return prefix + suffix + ":"
}

// nearestSuffix returns the suffix that text is a slip for, or "".
func nearestSuffix(text string) string {
	name := strings.ToUpper(strings.Trim(text, "-_"))
	if count, ok := strings.CutPrefix(name, "COUNT"); ok && strings.Trim(count, "-_0123456789") == "" {
		if count = strings.Trim(count, "-_"); count == "" {
			count = "N"
		}
		return "-COUNT-" + count
	}
	for _, k := range kinds() {
		if want := string(k[1:]); source.EditDistance(name, want) <= 1 && strings.Trim(name, "0123456789") == name {
			return string(k)
		}
	}
	return ""
}

// isTypoOf reports whether word is one slip away from prefix. Short or numbered prefixes are alike on purpose.
func isTypoOf(word, prefix string) bool {
	return len(prefix) >= len("CHECK") && !strings.ContainsAny(word+prefix, "-_0123456789") && source.EditDistance(word, prefix) == 1
}
