package bytecode_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	pdlopt "github.com/pdl-opt/pdl-opt"
	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/ir"
)

// ruleCalling returns a module with a pattern that applies a constraint to its root.
func ruleCalling(t *testing.T, c *ir.Context, constraint string) []*ir.Operation {
	t.Helper()
	module, err := pdlopt.Parse(c, constraint+".mlir", fmt.Sprintf(`pdl.pattern : benefit(1) {
		%%op = operation "test.op"
		apply_native_constraint %q(%%op : !pdl.operation)
		rewrite %%op { erase %%op }
	}`, constraint))
	if err != nil {
		t.Fatal(err)
	}
	return []*ir.Operation{module}
}

func taking(kind bytecode.Kind) bytecode.Native {
	return bytecode.Native{Args: []bytecode.Kind{kind}, Run: func(*bytecode.Call) (bool, error) { return true, nil }}
}

// One Compiler serves all the rows, and must give what a fresh one does, after an error too.
func TestCompile(t *testing.T) {
	c := dialects.NewContext()
	natives := bytecode.Natives{Constraints: map[string]bytecode.Native{"OfOp": taking(bytecode.Operation), "OfType": taking(bytecode.Type)}}
	var reused bytecode.Compiler
	var programs []*bytecode.Program
	var want []string
	for _, test := range []struct {
		constraint string
		valid      bool
	}{{"OfOp", true}, {"Missing", false}, {"OfType", false}, {"IsUnused", true}} {
		rules := ruleCalling(t, c, test.constraint)
		program, err := reused.Compile(rules, natives, bytecode.Options{})
		if !test.valid {
			if d, ok := errors.AsType[*ir.Diagnostic](err); !ok || d.Pos.Line != 3 || !strings.Contains(d.Message, test.constraint) {
				t.Errorf("%s: got %v, want a diagnostic at the call", test.constraint, err)
			}
			continue
		}
		fresh, freshErr := bytecode.Compile(rules, natives, bytecode.Options{})
		if err := errors.Join(err, freshErr); err != nil {
			t.Fatal(err)
		}
		programs, want = append(programs, program), append(want, fresh.Disassemble())
	}
	for i, program := range programs {
		if diff := cmp.Diff(want[i], program.Disassemble()); diff != "" {
			t.Errorf("program %d (-fresh +reused):\n%s", i, diff)
		}
	}
}

func TestNullHandles(t *testing.T) {
	for _, test := range []struct {
		handle bytecode.Handle
		kind   bytecode.Kind
		null   bool
	}{
		{bytecode.OfAttr(nil), bytecode.Attribute, true},
		{bytecode.OfOp(nil), bytecode.Operation, true},
		{bytecode.OfType(nil), bytecode.Type, true},
		{bytecode.OfValue(nil), bytecode.Value, true},
		{bytecode.OfAttrs(nil), bytecode.AttributeRange, false},
		{bytecode.OfOps(nil), bytecode.OperationRange, false},
		{bytecode.OfTypes(nil), bytecode.TypeRange, false},
		{bytecode.OfValues(nil), bytecode.ValueRange, false},
		{bytecode.Null(bytecode.ValueRange), bytecode.ValueRange, true},
	} {
		if h := test.handle; h.Kind() != test.kind || h.IsNull() != test.null {
			t.Errorf("got a %v, null: %t; want a %v, null: %t", h.Kind(), h.IsNull(), test.kind, test.null)
		}
	}
}
