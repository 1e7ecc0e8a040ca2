package term

import (
	"fmt"
	"strings"
)

// SMTName returns what [WriteSMT] calls t.
func (t *Term) SMTName() string {
	if t.Op == Const {
		return fmt.Sprintf("(_ bv%s %d)", t.Value.Append(nil, false), t.Width)
	}
	return fmt.Sprint("t", t.id)
}

// WriteSMT writes an SMT-LIB script that asks whether the bit goal can be set,
// and then for the values of its variables, which it returns.
func WriteSMT(w *strings.Builder, goal *Term) (variables []*Term) {
	order, logic := PostOrder(goal), "QF_BV"
	for _, t := range order {
		if t.Op == Call {
			logic = "ALL"
		}
	}
	fmt.Fprintf(w, "(set-option :produce-models true)\n(set-logic %s)\n", logic)
	funcs := map[*Func]string{}
	for _, t := range order {
		var args, sorts []string
		for _, arg := range t.Args {
			args, sorts = append(args, arg.SMTName()), append(sorts, arg.smtSort())
		}
		switch {
		case t.Op == Const:
		case t.Op == Var:
			fmt.Fprintf(w, "(declare-fun %s () %s)\n", t.SMTName(), t.smtSort())
			variables = append(variables, t)
		case t.Op == Call && t.Func.SMT != nil:
			fmt.Fprintf(w, "(declare-fun %s () %s)\n(assert %s)\n", t.SMTName(), t.smtSort(), t.Func.SMT(t.SMTName(), args))
		default:
			if t.Op == Call && funcs[t.Func] == "" {
				funcs[t.Func] = fmt.Sprint("f", len(funcs))
				fmt.Fprintf(w, "(declare-fun %s (%s) %s)\n", funcs[t.Func], strings.Join(sorts, " "), t.smtSort())
			}
			fmt.Fprintf(w, "(define-fun %s () %s %s)\n", t.SMTName(), t.smtSort(), t.smtBody(funcs[t.Func], args))
		}
	}
	fmt.Fprintf(w, "(assert (= %s #b1))\n(check-sat)\n", goal.SMTName())
	for _, v := range variables {
		fmt.Fprintf(w, "(get-value (%s))\n", v.SMTName())
	}
	return variables
}

func (t *Term) smtSort() string { return fmt.Sprintf("(_ BitVec %d)", t.Width) }

// smtBody spells t, given the name of its Func if it has one.
func (t *Term) smtBody(name string, args []string) string {
	all := strings.Join(args, " ")
	switch t.Op {
	case Eq:
		return "(ite (= " + all + ") #b1 #b0)"
	case ULess:
		return "(ite (bvult " + all + ") #b1 #b0)"
	case If:
		return fmt.Sprintf("(ite (= %s #b1) %s %s)", args[0], args[1], args[2])
	case Extract:
		name = fmt.Sprintf("(_ extract %d %d)", t.Low+t.Width-1, t.Low)
	case Call:
	default:
		name = [...]string{Not: "bvnot", And: "bvand", Or: "bvor", Xor: "bvxor", Add: "bvadd", Sub: "bvsub", Mul: "bvmul",
			UDiv: "bvudiv", URem: "bvurem", Shl: "bvshl", LShr: "bvlshr", AShr: "bvashr", Concat: "concat"}[t.Op]
	}
	return "(" + name + " " + all + ")"
}
