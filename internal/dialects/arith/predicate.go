package arith

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Predicate is a comparison of integers.
type Predicate uint8

// The predicates, numbered as arith.cmpi and index.cmp store them.
const (
	EQ Predicate = iota
	NE
	SLT
	SLE
	SGT
	SGE
	ULT
	ULE
	UGT
	UGE
)

// PredicateKeywords spells the predicates, in order.
const PredicateKeywords = "eq ne slt sle sgt sge ult ule ugt uge"

// PredicateOf returns the predicate of an arith.cmpi.
func PredicateOf(op *ir.Operation) Predicate { return Predicate(enumOf(op, "predicate")) }

// Attr returns p as the attribute of an arith.cmpi.
func (p Predicate) Attr(c *ir.Context) ir.NamedAttr {
	return ir.NamedAttr{Name: "predicate", Value: c.IntAttr(c.IntType(64), int64(p))}
}

// Holds reports whether p is true of a and b.
func (p Predicate) Holds(a, b number.Int) bool {
	order := a.SCmp(b)
	if p >= ULT {
		order = a.UCmp(b)
	}
	switch p {
	case EQ:
		return order == 0
	case NE:
		return order != 0
	case SLT, ULT:
		return order < 0
	case SLE, ULE:
		return order <= 0
	case SGT, UGT:
		return order > 0
	}
	return order >= 0
}

// IsReflexive reports whether p is true of a value and itself.
func (p Predicate) IsReflexive() bool { return p == EQ || p == SLE || p == SGE || p == ULE || p == UGE }

// IsEquality reports whether p is EQ or NE.
func (p Predicate) IsEquality() bool { return p == EQ || p == NE }

// Inverse returns the predicate that holds where p does not.
func (p Predicate) Inverse() Predicate {
	return [...]Predicate{EQ: NE, NE: EQ, SLT: SGE, SLE: SGT, SGT: SLE, SGE: SLT, ULT: UGE, ULE: UGT, UGT: ULE, UGE: ULT}[p]
}

// mirror returns the predicate that holds of b and a where p holds of a and b.
func (p Predicate) mirror() Predicate {
	return [...]Predicate{EQ: EQ, NE: NE, SLT: SGT, SLE: SGE, SGT: SLT, SGE: SLE, ULT: UGT, ULE: UGE, UGT: ULT, UGE: ULE}[p]
}

// An outcomes is a comparison of floats: the set of orderings for which it holds.
type outcomes uint8

const (
	less      outcomes = 1 << number.Less
	equal     outcomes = 1 << number.Equal
	greater   outcomes = 1 << number.Greater
	unordered outcomes = 1 << number.Unordered

	never   outcomes = 0
	ordered          = less | equal | greater
)

// outcomesOf returns the predicate of an arith.cmpf.
func outcomesOf(op *ir.Operation) outcomes {
	const u = unordered
	return [...]outcomes{
		never, equal, greater, greater | equal, less, less | equal, less | greater, ordered,
		u | equal, u | greater, u | greater | equal, u | less, u | less | equal, u | less | greater, u, u | ordered,
	}[enumOf(op, "predicate")]
}

func (o outcomes) has(ordering number.Ordering) bool { return o&(1<<ordering) != 0 }

// predicate returns o, which is neither never nor ordered, as a comparison of integers.
func (o outcomes) predicate(isSigned bool) Predicate {
	p := [...]Predicate{equal: EQ, less | greater: NE, less: SLT, less | equal: SLE, greater: SGT, greater | equal: SGE}[o]
	if !isSigned && !p.IsEquality() {
		p += ULT - SLT
	}
	return p
}
