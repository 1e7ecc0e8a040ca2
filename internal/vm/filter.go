package vm

import (
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A userFilter holds what a loop over users demands of one before it does
// anything else: that it meets the first demand that has its name.
type userFilter struct{ demands []demand }

type demand struct {
	name    *ir.OpName // nil for any
	attr    string     // the attribute that is compared, or ""
	operand int        // or else the operand, or -1
}

func (d demand) compares() bool { return d.attr != "" || d.operand >= 0 }

// A userKey is the demand that a user falls under, and what that compares.
type userKey struct {
	demand int
	attr   ir.Attribute
	value  *ir.Value
}

func (f *userFilter) keyOf(user *ir.Operation) (key userKey, passes bool) {
	for i, d := range f.demands {
		if d.name != nil && d.name != user.Name() {
			continue
		}
		if key.demand = i; d.attr != "" {
			key.attr = user.Attr(d.attr)
		} else if d.operand >= 0 && d.operand < user.NumOperands() {
			key.value = user.Operand(d.operand)
		}
		return key, true
	}
	return key, false
}

func (f *userFilter) String() string {
	texts := make([]string, len(f.demands))
	for i, d := range f.demands {
		if texts[i] = "any op"; d.name != nil {
			texts[i] = strconv.Quote(d.name.String())
		}
		if d.attr != "" {
			texts[i] += " by attr " + strconv.Quote(d.attr)
		} else if d.operand >= 0 {
			texts[i] += " by operand " + strconv.Itoa(d.operand)
		}
	}
	return strings.Join(texts, " or ")
}

// A filterFinder reads the first tests in the body of a loop over users.
type filterFinder struct {
	userFilter
	shared, user *ir.Value
	wanted       []*ir.Value // from outside the loop, for each demand that compares
}

// findFilter looks at the loop over the result of a get_users. It returns nil if that has no filter.
func findFilter(users *ir.Operation) *filterFinder {
	shared, loop := users.Operand(0), users.Next()
	if kindOf(shared) != call.Value || !users.Result(0).HasOneUse() || !loop.Is(pdlinterp.ForEachOp) || loop.Operand(0) != users.Result(0) {
		return nil
	}
	entry := loop.Region(0).Entry()
	f := &filterFinder{shared: shared, user: entry.Args()[0]}
	f.follow(entry, demand{operand: -1}, nil)
	if len(f.demands) == 1 && f.demands[0] == (demand{operand: -1}) {
		return nil
	}
	return f
}

// follow adds to d what the tests from b on demand, as long as a user that fails
// them only makes the loop go on. A switch on its name makes a demand of each case.
func (f *filterFinder) follow(b *ir.Block, d demand, wanted *ir.Value) {
	for ; onlyTests(b); b = b.Last().Successor(0) {
		test := b.Last()
		if test.Is(pdlinterp.SwitchOperationNameOp) && test.Operand(0) == f.user && d.name == nil && continues(test.Successor(0)) {
			for i, name := range stringsOf(test.Attr("caseValues")) {
				d.name = test.Context().OpName(name)
				f.follow(test.Successor(i+1), d, wanted)
			}
			return
		}
		if test.NumSuccessors() != 2 || test.Attr("caseValues") != nil || !continues(test.Successor(1)) {
			break
		}
		if test.Is(pdlinterp.CheckOperationNameOp) && test.Operand(0) == f.user && d.name == nil {
			d.name = test.Context().OpName(nameOf(test))
		}
		for i := 0; i < 2 && wanted == nil && test.Is(pdlinterp.AreEqualOp); i++ {
			get, other := test.Operand(i).DefiningOp(), test.Operand(1-i)
			if get == nil || get.NumOperands() != 1 || get.Operand(0) != f.user || other == f.shared || other.Region() == b.Region() {
				continue
			}
			if get.Is(pdlinterp.GetAttributeOp) && nameOf(get) != "" {
				d.attr, wanted = nameOf(get), other
			} else if get.Is(pdlinterp.GetOperandOp) {
				d.operand, wanted = int(indexOf(get)), other
			}
		}
	}
	if f.demands = append(f.demands, d); wanted != nil {
		f.wanted = append(f.wanted, wanted)
	}
}

// onlyTests reports whether running b has no effect but to choose a successor.
func onlyTests(b *ir.Block) bool {
	for op := range b.Ops() {
		if op != b.Last() && !op.Has(ir.NoMemoryEffect) {
			return false
		}
	}
	return b.Last().NumSuccessors() > 1 && !b.Last().Is(pdlinterp.ApplyConstraintOp)
}

func continues(b *ir.Block) bool { return b.First().Is(pdlinterp.ContinueOp) }
