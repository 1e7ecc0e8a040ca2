package vm_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/vm"
)

type kinds = []call.Kind

func anySignature(_, _ kinds) error { return nil }

func someNatives() call.Natives {
	returns := func(ok bool, err error) func(*call.Call) (bool, error) {
		return func(*call.Call) (bool, error) { return ok, err }
	}
	return call.Natives{
		Constraints: map[string]call.Native{
			"broken": {Check: anySignature, Run: returns(false, errors.New("out of order"))},
			"unary": {Run: returns(true, nil), Check: func(args, _ kinds) error {
				if len(args) != 1 {
					return errors.New("it takes one argument")
				}
				return nil
			}},
			"optional": {Args: kinds{call.Operation}, Results: kinds{call.Attribute}, Run: func(c *call.Call) (bool, error) {
				c.Results[0] = call.OfAttr(c.Args[0].Op().Attr("k"))
				return true, nil
			}},
			"present": {Args: kinds{call.Attribute}, Run: returns(true, nil)},
			"absent": {Args: kinds{call.Attribute}, Nullable: true, Run: func(c *call.Call) (bool, error) {
				return c.Args[0].IsNull(), nil
			}},
		},
		Rewrites: map[string]call.Native{
			"give_up": {Check: anySignature, Run: returns(false, nil)},
			"nothing": {Check: anySignature, Run: returns(true, nil)},
			"half_done": {Check: anySignature, Run: func(c *call.Call) (bool, error) {
				c.Rewriter.Build("x.half", c.Location, nil, nil)
				return false, nil
			}},
			"unit": {Check: anySignature, Run: func(c *call.Call) (bool, error) {
				c.Results[0] = call.OfAttr(c.Context.UnitAttr())
				return true, nil
			}},
		},
	}
}

// pattern returns a pattern on "x.op" whose match has a line 3, and whose rewrite a line 5.
func pattern(match, rewrite string) string {
	return "pdl.pattern @p : benefit(2) {\n%root = operation \"x.op\"\n" + match + "\nrewrite %root {\n" + rewrite + "\nerase %root } }\n"
}

const fallback = `pdl.pattern @fallback : benefit(1) {
  %root = operation "x.op"
  rewrite %root { %new = operation "x.fallback"  erase %root }
}`

func TestNatives(t *testing.T) {
	const optional = `%k = apply_native_constraint "optional"(%root : !pdl.operation) : !pdl.attribute `
	const create = `%new = operation "x.new" {"k" = %k}`
	for name, test := range map[string]struct {
		match, rewrite string
		want           []string
	}{
		"a null attribute is left out": {optional, create, []string{`"x.new"() : () -> ()`, `"x.new"() {k} : () -> ()`}},
		"null fails a constraint": {optional + `apply_native_constraint "present"(%k : !pdl.attribute)`, create,
			[]string{`"x.fallback"() : () -> ()`, `"x.new"() {k} : () -> ()`}},
		"a nullable constraint sees null": {optional + `apply_native_constraint "absent"(%k : !pdl.attribute)`, create,
			[]string{`"x.new"() : () -> ()`, `"x.fallback"() : () -> ()`}},
		"a rewrite that fails first declines": {"", `apply_native_rewrite "give_up"(%root : !pdl.operation)`,
			[]string{`"x.fallback"() : () -> ()`, `"x.fallback"() : () -> ()`}},
		"a rewrite that fails late": {"", `apply_native_rewrite "half_done"(%root : !pdl.operation)`,
			[]string{"rules:5:1: error: pattern @p cannot go on, as the native rewrite 'half_done' failed after the IR had changed"}},
		"an error in a constraint": {`apply_native_constraint "broken"(%root : !pdl.operation)`, "",
			[]string{"rules:3:1: error: the native constraint 'broken' failed in pattern @p: out of order"}},
		"null passed to a rewrite": {optional, `apply_native_rewrite "nothing"(%k : !pdl.attribute)`,
			[]string{"rules:5:1: error: pattern @p passes null as argument #0 of 'nothing'"}},
		"a result of the wrong kind": {"", `%t = apply_native_rewrite "unit" : !pdl.type`,
			[]string{"rules:5:6: error: the native rewrite 'unit' failed in pattern @p: it returned a !pdl.attribute as result #0, but the call takes a !pdl.type"}},
		"a null type": {"", "%t = apply_native_rewrite \"nothing\" : !pdl.type\n%new = operation \"x.new\" -> (%t : !pdl.type)",
			[]string{"rules:6:8: error: pattern @p creates 'x.new' with a result type that is null"}},
		"a null op": {"", "%op = apply_native_rewrite \"nothing\" : !pdl.operation\nerase %op",
			[]string{"rules:6:1: error: pattern @p erases an op that is null"}},
	} {
		t.Run(name, func(t *testing.T) {
			program, module := load(t, someNatives(), pattern(test.match, test.rewrite)+fallback, `"x.op"() : () -> ()  "x.op"() {k} : () -> ()`)
			got := messages(apply(t, program, module))
			if got == nil {
				got = lines(module)
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAllWrongCallsAreReportedTogether(t *testing.T) {
	patterns := parse(t, dialects.NewContext(), "rules", pattern(`apply_native_constraint "presnet"(%root : !pdl.operation)
apply_native_constraint "presnet"(%root, %root : !pdl.operation, !pdl.operation)
apply_native_constraint "give_up"(%root : !pdl.operation)
apply_native_constraint "unary"(%root, %root : !pdl.operation, !pdl.operation)
apply_native_constraint "present"(%root : !pdl.operation)
%t = apply_native_constraint "optional"(%root : !pdl.operation) : !pdl.type`, `apply_native_rewrite "elsewhere"(%t : !pdl.type)`))
	_, err := vm.Compile(sets(t, patterns), someNatives(), vm.Options{})
	want := []string{
		"rules:3:1: error: unknown native constraint 'presnet'; did you mean 'present'?",
		"rules:5:1: error: unknown native constraint 'give_up'; there is a native rewrite of that name",
		"rules:6:1: error: wrong call of the native constraint 'unary': it takes one argument",
		"rules:7:1: error: the native constraint 'present' takes (!pdl.attribute), but is given (!pdl.operation)",
		"rules:8:6: error: the native constraint 'optional' returns (!pdl.attribute), but the call expects (!pdl.type)",
		"rules:10:1: error: unknown native rewrite 'elsewhere'",
	}
	if diff := cmp.Diff(want, messages(err)); diff != "" {
		t.Error(diff)
	}
}
