package instance

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
	"github.com/pdl-opt/pdl-opt/internal/rule"
)

// A native that takes only types and attributes sees nothing that an instance does
// not settle. One that takes a value or an op may look anywhere, so no list of
// instances covers its rule, unless it is one of the few of which we know better.

func (s *reader) readCall(n *rule.Call) {
	if name, ok := strings.CutPrefix(n.Name, "drr."); ok && s.readGenerated(name, n) || s.isStandard(n) && s.readStandard(n) {
		return
	}
	for _, h := range n.Inputs() {
		if !isIR(h) {
			continue
		}
		s.isInspected = true
		for _, v := range s.values[h] {
			v.find().isInspected = true
		}
		seen := map[*op]bool{}
		for _, o := range s.opsOf(h) {
			upstream(o, func(o *op) bool {
				for _, v := range o.operands {
					v.find().isInspected = true
				}
				was := seen[o]
				seen[o] = true
				return !was
			})
		}
	}
}

// isStandard reports whether n calls a standard native, and not a user's of the same name.
func (s *reader) isStandard(n *rule.Call) bool {
	if !std.Declares(n.Name) {
		return false
	}
	code := func(natives call.Natives) uintptr {
		if n.InRewrite() {
			return reflect.ValueOf(natives.Rewrites[n.Name].Run).Pointer()
		}
		return reflect.ValueOf(natives.Constraints[n.Name].Run).Pointer()
	}
	return code(s.natives) == code(std.With(call.Natives{}))
}

// matched returns the value of the source that a handle stands for, or nil.
func (s *reader) matched(h rule.Handle) *value {
	if result, ok := h.(*rule.Result); ok && s.ops[result.Of] != nil || s.values[h] != nil {
		if values := s.valuesOf(h, 1); len(values) == 1 {
			return values[0].find()
		}
	}
	return nil
}

// readStandard reports whether the sketch now covers all that a standard native can see.
func (s *reader) readStandard(n *rule.Call) bool {
	if len(n.Inputs()) != 1 {
		return false
	}
	arg := n.Inputs()[0]
	switch v := s.matched(arg); n.Name {
	case "ConstantOf", "IsConstant":
		if v != nil && !n.Negated {
			v.isConstant = true
			return true
		}
	case "TypeOf":
		if v != nil && len(n.Results) == 1 && s.types[n.Results[0]] == nil {
			s.types[n.Results[0]] = []*class{v.class}
		}
		return true
	case "WidthOf":
		if element, ok := arg.(*rule.CallResult); ok && element.Call.Name == "ElementTypeOf" {
			arg = element.Call.Inputs()[0]
		}
		s.measured = append(s.measured, s.types[arg]...)
	}
	return false
}

// readGenerated is readStandard for the natives that DRR's front end calls. It
// matches the ops within an `either` with those, so they are part of the shape.
func (s *reader) readGenerated(name string, n *rule.Call) bool {
	name, _, _ = strings.Cut(name, " (") // which numbers those of one name
	if strings.HasPrefix(name, "locate") || name == "type" || name == "types" {
		return true
	}
	if strings.HasPrefix(name, "attribute.") {
		s.expose(n.Inputs()...)
		return true
	}
	if n.InRewrite() || n.Negated || len(n.Inputs()) == 0 {
		return false
	}
	first, last := n.Inputs()[0], s.matched(n.Inputs()[len(n.Inputs())-1])
	owners := s.opsOf(first)
	switch kind, detail, _ := strings.Cut(strings.Replace(name, "_", ".", 1), "."); {
	case name == "either" && len(n.Inputs()) == 3 && len(owners) == 1 && len(n.Results) >= 2:
		if pair := [2]*value{s.matched(n.Inputs()[1]), last}; pair[0] != nil && pair[1] != nil {
			owners[0].swaps = append(owners[0].swaps, pair)
			s.values[n.Results[0]], s.values[n.Results[1]] = pair[:1], pair[1:]
		}
	case strings.HasPrefix(name, "defined_by.") && last != nil && last.op == nil:
		s.define(last, strings.TrimPrefix(name, "defined_by."))
	case (kind == "operand" || kind == "result") && len(owners) == 1 && len(n.Results) == 1:
		values := owners[0].operands
		if kind == "result" {
			values = owners[0].results
		}
		if i, err := strconv.Atoi(detail); err == nil && 0 <= i && i < len(values) {
			s.values[n.Results[0]] = values[i : i+1]
		}
	case name == "same" && last != nil && s.matched(first) != nil:
		pair := []*value{s.matched(first), last}
		if pair[0].op != nil {
			slices.Reverse(pair)
		}
		if pair[0] != pair[1] && pair[0].op == nil {
			pair[0].sameAs = pair[1]
			pair[0].class.join(pair[1].class)
		}
	default:
		return false
	}
	s.isInspected = true
	return true
}

// define makes a leaf the first result of a new op.
func (s *reader) define(v *value, name string) {
	def := s.context.OpName(name).Def()
	if def == nil || len(def.Results) == 0 {
		return
	}
	v.op = s.newOp(s.context.OpName(name))
	v.op.results = []*value{v}
	for range def.Results[1:] {
		v.op.results = append(v.op.results, &value{class: s.newClass(nil), op: v.op})
	}
	for range def.Operands {
		v.op.operands = append(v.op.operands, &value{class: s.newClass(nil)})
	}
}
