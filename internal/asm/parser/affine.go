package parser

import (
	"cmp"
	"math"

	"github.com/pdl-opt/pdl-opt/ir"
)

// An affineLowering lowers the expressions of one map or set.
type affineLowering struct {
	lowering
	variables  map[string]*ir.AffineExpr
	operand    func(ir.OperandRef, ir.AffineKind) *ir.AffineExpr // nil where values cannot be named
	miscompile string                                            // the last reason to deviate from MLIR
}

// affineAttr consumes the phrase of a map or a set.
func (p *reader) affineAttr(tokens phrase) ir.Attribute {
	return p.affines.read(p, tokens, "expected affine map", lowering.affine)
}

// AffineMap implements ir.OpParser. It hands the grammar a bare map, inside an affine_map<> that takes no room.
func (p *reader) AffineMap() *ir.AffineMapAttr {
	base, start := len(p.stack), p.tok.start
	p.stack = append(p.stack, token{kwAffineMap, start, start}, token{'<', start, start})
	for _, part := range [...]kind{'(', '[', arrow, '('} {
		if p.tok.kind == part && !p.gatherAtom(false) {
			break
		}
	}
	end := p.stack[len(p.stack)-1].end
	p.stack = append(p.stack, token{'>', end, end})
	return p.affineAttr(p.stack[base:]).(*ir.AffineMapAttr)
}

// AffineExpr implements ir.OpParser.
func (p *reader) AffineExpr(variable func(ir.OperandRef, ir.AffineKind) *ir.AffineExpr) *ir.AffineExpr {
	return p.sums.read(p, p.gatherSum(), "expected affine expression", func(l lowering, s *sumSyntax) *ir.AffineExpr {
		a := affineLowering{lowering: l, operand: variable}
		e := a.sum(s)
		a.warn(l.tokens[0])
		return e
	})
}

func (l lowering) affine(s *affineSyntax) ir.Attribute {
	a := &affineLowering{lowering: l, variables: map[string]*ir.AffineExpr{}}
	a.declare(ir.AffineDim, s.Dims)
	a.declare(ir.AffineSymbol, s.Symbols)
	var result ir.Attribute
	switch {
	case s.Constrained && !s.IsSet:
		l.failf(l.first(s.Pos), "expected AffineMap, but got IntegerSet")
	case s.IsSet && !s.Constrained:
		l.failf(l.first(s.Pos), "expected IntegerSet, but got AffineMap")
	case s.IsSet:
		result = l.ctx.AffineSetAttr(len(s.Dims), len(s.Symbols), a.constraints(s.Constraints)...)
	default:
		exprs := make([]*ir.AffineExpr, len(s.Results))
		for i, sum := range s.Results {
			exprs[i] = a.sum(sum)
		}
		result = l.ctx.AffineMapAttr(len(s.Dims), len(s.Symbols), exprs...)
	}
	a.warn(l.first(s.Pos))
	return result
}

func (a *affineLowering) warn(at token) {
	if a.miscompile != "" {
		a.miscompiles(at, "%s", a.miscompile)
	}
}

func (a *affineLowering) declare(kind ir.AffineKind, variables []*variableSyntax) {
	for i, v := range variables {
		name := a.literal(&v.Name)
		if a.variables[name] != nil {
			a.failf(a.token(&v.Name), "redefinition of identifier '%s'", name)
		}
		a.variables[name] = a.ctx.AffineLeaf(kind, int64(i))
	}
}

func (a *affineLowering) constraints(list []*constraintSyntax) []ir.AffineConstraint {
	if len(list) == 0 {
		return []ir.AffineConstraint{{Expr: a.ctx.AffineLeaf(ir.AffineConstant, 0), Equality: true}}
	}
	constraints := make([]ir.AffineConstraint, len(list))
	for i, c := range list {
		greater, less := a.sum(c.LHS), a.sum(c.RHS)
		if c.Relation == "<" {
			greater, less = less, greater
		}
		constraints[i] = ir.AffineConstraint{Expr: a.binary(ir.AffineAdd, greater, a.negate(less)), Equality: c.Relation == "="}
	}
	return constraints
}

func (a *affineLowering) binary(kind ir.AffineKind, lhs, rhs *ir.AffineExpr) *ir.AffineExpr {
	e, miscompile := a.ctx.AffineBinary(kind, lhs, rhs)
	a.miscompile = cmp.Or(miscompile, a.miscompile)
	return e
}

func (a *affineLowering) negate(e *ir.AffineExpr) *ir.AffineExpr {
	return a.binary(ir.AffineMul, e, a.ctx.AffineLeaf(ir.AffineConstant, -1))
}

func (a *affineLowering) sum(s *sumSyntax) *ir.AffineExpr {
	e := a.product(s.First)
	for _, addend := range s.Rest {
		term := a.product(addend.Term)
		if addend.Minus {
			term = a.negate(term)
		}
		e = a.binary(ir.AffineAdd, e, term)
	}
	return e
}

func (a *affineLowering) product(s *productSyntax) *ir.AffineExpr {
	e := a.factor(s.First)
	for _, scaling := range s.Rest {
		factor, kind := a.factor(scaling.Factor), ir.AffineMul
		operator := a.literal(&scaling.Operator)
		switch operator {
		case "mod":
			kind = ir.AffineMod
		case "floordiv":
			kind = ir.AffineFloorDiv
		case "ceildiv":
			kind = ir.AffineCeilDiv
		}
		switch at := a.token(&scaling.Operator); {
		case factor.IsSymbolic():
		case kind != ir.AffineMul:
			a.failf(at, "non-affine expression: right operand of %s has to be either a constant or symbolic", operator)
		case !e.IsSymbolic():
			a.failf(at, "non-affine expression: at least one of the multiply operands has to be either a constant or symbolic")
		}
		e = a.binary(kind, e, factor)
	}
	return e
}

func (a *affineLowering) factor(s *factorSyntax) *ir.AffineExpr {
	switch {
	case s.Symbol != nil:
		return a.value(s.Symbol, ir.AffineSymbol)
	case s.Dim != nil:
		return a.value(s.Dim, ir.AffineDim)
	case s.Empty != nil:
		a.failf(a.token(s.Empty), "no expression inside parentheses")
	case s.Group != nil:
		return a.sum(s.Group)
	case s.Negated != nil:
		return a.negate(a.factor(s.Negated))
	case a.token(s.Leaf).kind == integer:
		return a.ctx.AffineLeaf(ir.AffineConstant, int64(a.bounded(s.Leaf, math.MaxInt64, "constant too large for index")))
	}
	e := a.variables[a.literal(s.Leaf)]
	if e == nil {
		a.failf(a.token(s.Leaf), "use of undeclared identifier")
	}
	return e
}

func (a *affineLowering) value(s *useSyntax, kind ir.AffineKind) *ir.AffineExpr {
	if a.operand == nil {
		a.failf(a.token(&s.Name), "unexpected ssa identifier")
	}
	ref := a.operandRef(a.token(&s.Name))
	if s.Index != nil {
		ref.Index = a.resultNumber(a.token(s.Index))
	}
	return a.operand(ref, kind)
}
