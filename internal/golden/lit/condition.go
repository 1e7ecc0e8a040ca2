package lit

import (
	"cmp"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
)

const maxConditionTokens = 1000

const feature = `(?:[-+=.\w]+|\{\{.+?\}\})+`

var (
	conditionToken = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(feature + `|&&|\|\||\S`) })
	featurePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(feature) })
)

// A condition is a Boolean expression over features, being evaluated.
type condition struct {
	tokens   []string
	features []string
	err      error
}

// evaluateCondition evaluates names joined by !, &&, || and parentheses. A
// name holds if it is one of the features, or names this system. Parts of it
// in {{...}} are regular expressions.
func evaluateCondition(text string, features []string) (bool, error) {
	c := condition{
		tokens:   conditionToken().FindAllString(text, -1),
		features: append([]string{"true", "system-" + runtime.GOOS}, features...),
	}
	if len(c.tokens) > maxConditionTokens {
		return false, fmt.Errorf("the condition has more than %d tokens", maxConditionTokens)
	}
	holds := c.or()
	if len(c.tokens) > 0 {
		c.expected("'&&' or '||'")
	}
	return holds, c.err
}

func (c *condition) expected(what string) {
	c.err = cmp.Or(c.err, fmt.Errorf("expected %s in the condition", what))
}

func (c *condition) accept(token string) bool {
	found := len(c.tokens) > 0 && c.tokens[0] == token
	if found {
		c.tokens = c.tokens[1:]
	}
	return found
}

func (c *condition) or() bool {
	holds := c.and()
	for c.accept("||") {
		holds = c.and() || holds
	}
	return holds
}

func (c *condition) and() bool {
	holds := c.operand()
	for c.accept("&&") {
		holds = c.operand() && holds
	}
	return holds
}

func (c *condition) operand() bool {
	switch {
	case c.accept("!"):
		return !c.operand()
	case c.accept("("):
		holds := c.or()
		if !c.accept(")") {
			c.expected("')'")
		}
		return holds
	case len(c.tokens) == 0 || !featurePattern().MatchString(c.tokens[0]):
		c.expected("a feature")
		return false
	}
	var pattern string
	for rest := c.tokens[0]; rest != ""; {
		var text, regex string
		text, rest, _ = strings.Cut(rest, "{{")
		regex, rest, _ = strings.Cut(rest, "}}")
		_, err := CompileRegexp(regex, "%s")
		c.err = cmp.Or(c.err, err)
		pattern += regexp.QuoteMeta(text) + "(?:" + regex + ")"
	}
	c.tokens = c.tokens[1:]
	name, err := CompileRegexp(pattern, "^%s$")
	c.err = cmp.Or(c.err, err)
	return err == nil && slices.ContainsFunc(c.features, name.MatchString)
}
