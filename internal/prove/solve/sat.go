package solve

import (
	"context"
	"math/big"
	"time"

	"github.com/go-air/gini"
	"github.com/go-air/gini/logic"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
)

// What the steps of a search take from a Budget.
const (
	gateCost  = 40
	sliceCost = 300_000
)

// SAT is the built-in [Solver].
func SAT(ctx context.Context, goal *term.Term, budget *Budget) (Answer, term.Model, error) {
	order := term.PostOrder(goal)
	if !budget.Spend(gateCost * gatesIn(order)) {
		return Unknown, nil, nil
	}
	c := circuit{C: logic.NewC(), words: map[*term.Term]word{}}
	for _, t := range order {
		c.words[t] = c.blast(t)
	}
	root, solver := c.words[goal][0], gini.NewV(c.Len())
	c.ToCnfFrom(solver, root)
	solver.Add(root)
	solver.Add(0)

	// gini has no limit on its work, but it reads the clock only after each 20,000 propagations.
	// So with a deadline that has always passed, each call makes just that many, and keeps what it has learnt.
	for ctx.Err() == nil {
		switch solver.Try(time.Nanosecond) {
		case 1:
			return Satisfiable, c.model(solver, order), nil
		case -1:
			return Unsatisfiable, nil, nil
		}
		if !budget.Spend(sliceCost) {
			break
		}
	}
	return Unknown, nil, ctx.Err()
}

// gatesIn estimates the size of the circuit for some terms.
func gatesIn(terms []*term.Term) (gates int) {
	for _, t := range terms {
		switch t.Op {
		case term.Const, term.Not, term.Extract, term.Concat:
		case term.Mul:
			rows := t.Width
			if factor := t.Args[1]; factor.Op == term.Const {
				rows = factor.Value.PopCount()
			}
			gates += 5 * t.Width * rows
		case term.UDiv, term.URem:
			gates += 12 * t.Width * t.Width
		case term.Shl, term.LShr, term.AShr:
			gates += 20 * t.Width
		case term.Eq, term.ULess:
			gates += 4 * t.Args[0].Width
		default:
			gates += 4 * t.Width
		}
	}
	return gates
}

func (c *circuit) model(solver *gini.Gini, terms []*term.Term) term.Model {
	model := term.Model{}
	for _, t := range terms {
		if t.Op != term.Var {
			continue
		}
		var value big.Int
		for i, bit := range c.words[t] {
			if bit.Var() <= solver.MaxVar() && solver.Value(bit) {
				value.SetBit(&value, i, 1)
			}
		}
		model[t] = number.IntFromBig(t.Width, &value)
	}
	return model
}
