package native

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.starlark.net/syntax"
)

// Skeletons returns a Starlark file with a function to fill in for each of missing.
func Skeletons(missing []Missing) string {
	var order []string
	byKey := map[string][]Missing{}
	for _, m := range missing {
		key := cmp.Or(FunctionName(m.Function), "#"+m.Reason)
		if byKey[key] == nil {
			order = append(order, key)
		}
		byKey[key] = append(byKey[key], m)
	}
	parts := make([]string, len(order))
	for i, key := range order {
		parts[i] = skeleton(byKey[key])
	}
	return strings.Join(parts, "\n")
}

// skeleton returns the one function that serves all of calls.
func skeleton(calls []Missing) string {
	var b strings.Builder
	for _, reason := range reasons(AppendMissing(nil, calls...)) {
		// A reason may quote the user's text, which must not end the comment.
		words := strings.FieldsFunc(strings.ToValidUTF8(reason, " "), func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
		fmt.Fprintf(&b, "# %s\n", strings.Join(words, " "))
	}
	first := calls[0]
	name := FunctionName(first.Function)
	if name == "" {
		return b.String() + "# A script can supply this once the def or declaration that holds it has a name.\n"
	}
	var params []string
	for _, hint := range first.Params {
		params = append(params, paramName(hint, params))
	}
	if slices.ContainsFunc(calls, func(m Missing) bool { return !m.isCalledLike(first) }) {
		params = []string{restParam}
	}
	fmt.Fprintf(&b, "def %s(%s):\n    fail(\"%s is not written yet\")\n", name, strings.Join(params, ", "), name)
	return b.String()
}

// isCalledLike reports whether the parameters of other would do for m.
func (m Missing) isCalledLike(other Missing) bool {
	return slices.EqualFunc(m.Params, other.Params, func(a, b string) bool {
		return IsImplicit(a) == IsImplicit(b) && (a == restParam) == (b == restParam)
	})
}

// restParam takes any number of arguments.
const restParam = "*rest"

// IsImplicit reports whether a native's parameter of this name may be given the builder or the location.
func IsImplicit(param string) bool {
	return param == "builder" || param == "rewriter" || param == "loc"
}

// paramName makes a name that is not taken out of a hint, such as a placeholder.
func paramName(hint string, taken []string) string {
	name := strings.TrimLeft(hint, "$_")
	switch {
	case hint == restParam:
		return hint
	case name == "" || unicode.IsDigit(rune(name[0])):
		name = "arg" + name
	case name == "fail" || name == restParam[1:]: // which the skeleton needs
		name += "_"
	}
	name = FunctionName(name)
	for base, i := name, 1; slices.Contains(taken, name); i++ {
		name = base + "_" + strconv.Itoa(i)
	}
	return name
}

// FunctionName returns the name under which a script supplies something. It is
// that thing's own, unless Starlark cannot spell it or would keep it private.
func FunctionName(name string) string {
	var b strings.Builder
	for _, c := range []byte(name) {
		switch {
		case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z', '0' <= c && c <= '9', c == '_':
			b.WriteByte(c)
		case strings.IndexByte(".:- ", c) >= 0:
			b.WriteByte('_')
		default:
			fmt.Fprintf(&b, "_x%02x", c)
		}
	}
	switch name = b.String(); {
	case name == "":
	case !unicode.IsLetter(rune(name[0])):
		return "f" + name
	case isKeyword(name):
		return name + "_"
	}
	return name
}

func isKeyword(word string) bool {
	x, err := new(syntax.FileOptions).ParseExpr("", word, 0)
	_, isName := x.(*syntax.Ident)
	return err != nil || !isName
}
