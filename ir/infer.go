package ir

import "slices"

// A TypeSource says where the type of a group comes from when it is not given.
// It is meant for the interpreter of assembly formats.
type TypeSource struct {
	Exact Type      // always this type, or else
	From  string    // the type of this group or attribute,
	Rule  *TypeRule // changed by this rule, if it is not nil
}

// TypeSource finds the type of a group from the groups and attributes that are known.
func (d *OpDef) TypeSource(group *Group, known func(name string) bool) (TypeSource, bool) {
	if group.Type.Exact != nil {
		return TypeSource{Exact: group.Type.Exact}, true
	}
	usable := func(name string) bool { return name != group.Name && known(name) }
	for i := range d.Rules {
		rule := &d.Rules[i]
		if rule.To == group.Name && rule.To != "" && usable(rule.From) {
			return TypeSource{From: rule.From, Rule: rule}, true
		}
		if slices.Contains(rule.Same, group.Name) {
			if j := slices.IndexFunc(rule.Same, usable); j >= 0 {
				return TypeSource{From: rule.Same[j]}, true
			}
		}
	}
	var peers []Group
	if d.Traits&SameOperandsAndResultType != 0 {
		peers = slices.Concat(d.Operands, d.Results)
	} else if d.Traits&SameTypeOperands != 0 && groupIndex(d.Operands, group.Name) >= 0 {
		peers = d.Operands
	}
	for _, peer := range peers {
		if usable(peer.Name) {
			return TypeSource{From: peer.Name}, true
		}
	}
	return TypeSource{}, false
}

// CanInferTypes reports whether the op's result types follow from its other parts.
func (d *OpDef) CanInferTypes() bool {
	if d.InferTypes != nil {
		return true
	}
	_, ok := d.inferenceOrder()
	return ok && len(d.Results) > 0
}

// An inference gives one result its type.
type inference struct {
	result int
	TypeSource
}

// inferenceOrder finds a source for each result, which may be a result before it in the order.
func (d *OpDef) inferenceOrder() (order []inference, ok bool) {
	known := func(name string) bool {
		return groupIndex(d.Operands, name) >= 0 || d.Attr(name) != nil ||
			slices.ContainsFunc(order, func(step inference) bool { return d.Results[step.result].Name == name })
	}
	for progress := true; progress && len(order) < len(d.Results); {
		progress = false
		for i := range d.Results {
			if d.Results[i].Arity != One {
				return nil, false
			}
			if slices.ContainsFunc(order, func(step inference) bool { return step.result == i }) {
				continue
			}
			if source, ok := d.TypeSource(&d.Results[i], known); ok && (source.Rule == nil || source.Rule.Derive != nil) {
				order, progress = append(order, inference{i, source}), true
			}
		}
	}
	return order, len(order) == len(d.Results)
}

// InferResultTypes returns the result types of the op that s describes.
func (d *OpDef) InferResultTypes(s *OpState) ([]Type, error) {
	if d.InferTypes != nil {
		return d.InferTypes(s)
	}
	order, ok := d.inferenceOrder()
	if !ok {
		return nil, s.Loc.Errorf("'%s' op cannot infer its result types", d.Name)
	}
	types := make([]Type, len(d.Results))
	for _, step := range order {
		t := step.Exact
		if t == nil {
			if i := groupIndex(d.Results, step.From); i >= 0 {
				t = types[i]
			} else if values := s.Group(step.From); len(values) > 0 {
				t = values[0].typ
			} else {
				t = TypeOf(s.Attr(step.From))
			}
			if t != nil && step.Rule != nil {
				t = step.Rule.Derive(t)
			}
		}
		if t == nil {
			return nil, s.Loc.Errorf("'%s' op failed to infer the type of result #%d from '%s'", d.Name, step.result, step.From)
		}
		types[step.result] = t
	}
	return types, nil
}

// Group returns the operands of the named group of a registered op.
func (s *OpState) Group(name string) []*Value {
	groups := s.Name.def.Operands
	i := groupIndex(groups, name)
	if i < 0 {
		return nil
	}
	span := evenSpan(groups, i, len(s.Operands))
	if s.Name.Has(AttrSizedOperands) {
		sizes, _ := s.Attr(OperandSegmentSizes).(*DenseArrayAttr)
		span = segment(sizes, i, len(s.Operands))
	}
	return s.Operands[span.Start:span.End]
}
