package drr

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// surprisef leaves a note for --lint.
func (r *translation) surprisef(format string, args ...any) {
	r.note(source.MLIRSurprise, fmt.Sprintf(format, args...))
}

func (r *translation) note(kind source.Lint, message string) {
	if !r.noted[message] {
		r.noted[message], r.surprises = true, append(r.surprises, rule.Surprise{Kind: kind, Message: message})
	}
}

// miscompiledf leaves a note on a rule that does what it says here, but not once it is compiled.
func (r *translation) miscompiledf(format string, args ...any) {
	r.note(source.MLIRMiscompiles, "MLIR 22 miscompiles "+fmt.Sprintf(format, args...))
}

// refusedf leaves a note on a rule that runs here, but does not compile.
func (r *translation) refusedf(format string, args ...any) {
	r.note(source.MLIRRefuses, "MLIR 22 refuses "+fmt.Sprintf(format, args...))
}

// noteLateCheck tells --lint if a check on a name comes too late to change the order of an either.
func (r *translation) noteLateCheck(name, check string) {
	base, _ := splitName(name)
	if s := r.symbols[base]; s != nil && s.inEither {
		r.surprisef("`either` has chosen $%s by the time of the check %s, and does not try its other order if that fails", base, check)
	}
}

// lintCreated notes a new op that the C++ can leave invalid, as it does if it gives the builder one list of operands.
func (r *translation) lintCreated(n *node, at place) {
	op := n.op
	if _, index := splitName(n.name); n.returnType == nil && (at.first < 0 || index >= 0) &&
		op.Trait("SameOperandsAndResultType") == nil && op.Trait("FirstAttrDerivedResultType") == nil {
		return
	}
	variadics := 0
	for i, part := range op.Args {
		if part.Kind != ods.Operand {
			continue
		}
		if s := r.symbols[n.args[i].name]; part.Arity == ir.Optional && s != nil && s.optional {
			r.miscompiledf("the new '%s': if $%s is absent, it gives it a null operand", op.Name, n.args[i].name)
		} else if part.Arity == ir.Variadic {
			variadics++
		}
	}
	if op.Def.Traits&ir.AttrSizedOperands != 0 && variadics < 2 || op.Def.Traits&ir.AttrSizedResults != 0 {
		r.miscompiledf("the new '%s': it does not fill in its segment sizes", op.Name)
	}
}

// A linter reads the source pattern of a rule that has no errors.
type linter struct {
	*translation
	shapes  map[string]int    // numbers the DAGs, so that equal ones have one number
	kinds   map[nodeKind]bool // of the nodes
	deepest int               // how many DAGs lie around the innermost op or call
	extraOp string            // why the C++ has listed more ops than the pattern has, if it has so far
}

func (r *translation) lint() {
	l := linter{translation: r, shapes: map[string]int{}, kinds: map[nodeKind]bool{}}
	l.dag(r.source, 0)
	l.variables()
}

// dag reads a node in the order of the C++. It returns the number of its
// shape, and the name of an operand that is bound within it, if there is one.
func (l *linter) dag(n *node, depth int) (shape int, bound string) {
	if l.kinds[n.kind] = true; n.kind == opNode || n.kind == callNode {
		l.deepest = max(l.deepest, depth)
		depth++
	}
	if n.kind == opNode {
		l.arguments(n)
	}
	if s := l.symbols[n.name]; s != nil && s.operands != nil {
		bound = n.name
	}
	key := fmt.Appendf(nil, "%p %s", n.def, n.name)
	for _, arg := range n.args {
		inner, name := l.dag(arg, depth)
		if key = fmt.Append(key, " ", inner); bound == "" {
			bound = name
		}
	}
	shape, isTwin := l.shapes[string(key)]
	if !isTwin {
		shape = len(l.shapes)
		l.shapes[string(key)] = shape
	}

	if n.kind == opNode && isTwin && bound != "" {
		l.miscompiledf("two equal DAGs that bind $%s: they share one variable, which is compared with the root's first operand", bound)
	}
	switch {
	case n.kind == opNode && n != l.source:
		if l.anyResult(n); l.extraOp != "" {
			l.surprisef("as in MLIR, the location of new ops lacks that of the last matched op, since %s takes its place", l.extraOp)
		}
	case n.kind == callNode:
		l.extraOp = "the op that " + n.title() + " matches"
	case n.kind == eitherNode && n.leavesOps && (n.args[1].isDag() || n.args[1].def != nil) && n.args[0].countOps() > 1:
		l.surprisef("as in MLIR, if an `either` swaps, ops that its first order matched can take the place of others in the location of new ops")
	}
	return shape, bound
}

// anyResult notes a nested op that may have several results, unless the rule's constraints could tell them apart.
func (l *linter) anyResult(n *node) {
	results := n.op.Results
	if s := l.symbols[n.name]; s != nil && s.checked || len(results) == 0 || len(results) == 1 && results[0].Arity != ir.Variadic {
		return
	}
	l.surprisef("the nested '%s' matches whichever of its results the operand is; to ask for one, name the op and add a constraint on $name__0", n.op.Name)
}

// arguments reads those of a matched op.
func (l *linter) arguments(n *node) {
	eithers := 0
	for i, arg := range n.parts() {
		part := n.op.Args[i]
		switch {
		case arg.kind == eitherNode:
			if eithers++; eithers > 1 {
				l.refusedf("two `either`s in one '%s': their C++ does not compile", n.op.Name)
			}
			l.either(n.op, i, arg)
		case part.Kind == ods.Operand:
			l.repeatedGroup(part, arg)
		case eithers > 0 && i >= len(n.args):
			l.refusedf("%s after an `either`, as in '%s'", nounOf(part), n.op.Name)
		case eithers > 0 && (saysSomething(arg) || saysSomething(n.args[i])):
			l.miscompiledf("or refuses %s after an `either`: it matches the %s of '%s' against a later argument", nounOf(part), part.Name, n.op.Name)
		}
	}
}

func saysSomething(n *node) bool { return n.binds() || n.def != nil }

func (l *linter) either(op *ods.Op, i int, n *node) {
	if !l.mayBeSwapped(op, i, n) {
		l.surprisef("an `either` in '%s' never swaps its operands, since it asks nothing of them itself", op.Name)
	}
	for j, arg := range n.args {
		own, other := op.Args[i+j], op.Args[i+1-j]
		l.repeatedGroup(own, arg)
		if l.swapEscapes(op, i, n, j) {
			l.miscompiledf("an `either` in '%s': it does not check '%s' once the operands are swapped", op.Name, summarize(arg.def))
		}
		takesOne := arg.isDag() || own.Arity != ir.Variadic && saysSomething(arg)
		if takesOne && (own.Arity != ir.One && arg.isDag() || other.Arity != ir.One && l.mayBeSwapped(op, i, n)) {
			l.miscompiledf("an `either` on a variadic or optional operand of '%s': it takes the first value, however many there are", op.Name)
		}
	}
}

// repeatedGroup notes a name that is bound more than once, if n binds it to a group.
func (l *linter) repeatedGroup(part ods.Part, n *node) {
	if s := l.symbols[n.name]; s != nil && len(s.operands) > 1 && part.Arity != ir.One && (n.kind != variadicNode || len(n.args) != 1) {
		l.miscompiledf("the repeated $%s: of a variadic or optional operand it compares the first value alone, even if there is none", n.name)
	}
}

// variables notes the names whose variable in the C++ clashes with another.
func (l *linter) variables() {
	for _, name := range slices.Sorted(maps.Keys(l.symbols)) {
		s := l.symbols[name]
		l.variable(name, s.node)
		// Repeats of $x get the names that the source pattern leaves free among x0, x1, ..., the last one first.
		next := 0
		for _, n := range slices.Backward(s.operands[min(1, len(s.operands)):]) {
			for l.symbols[fmt.Sprint(name, next)] != nil && l.symbols[fmt.Sprint(name, next)].matched {
				next++
			}
			variable := fmt.Sprint(name, next)
			if next++; l.symbols[variable] != nil {
				l.refusedf("$%[2]s beside a repeated $%[1]s: its C++ calls both '%[2]s'; rename one", name, variable)
			}
			l.variable(variable, n)
		}
	}
}

// variable notes a clash of the variable for what n binds with one that mlir-tblgen declares.
func (l *linter) variable(name string, n *node) {
	if n.inEither && (name == "v0" || name == "v1") || l.isGenerated(name) {
		l.miscompiledf("or cannot compile $%s: its C++ has a '%s' of its own; rename it", n.name, name)
	}
}

// isGenerated reports whether the C++ of a rule has a variable of some name.
func (l *linter) isGenerated(name string) bool {
	stem := strings.TrimRight(name, "0123456789")
	number, err := strconv.Atoi(name[len(stem):])
	switch {
	case err != nil:
		return name == "rewriter" || name == "odsLoc" || strings.HasPrefix(name, "tblgen_") ||
			name == "variadic_operand_range" && l.kinds[variadicNode]
	case stem == "op" || stem == "castedOp":
		return number <= l.deepest
	case stem == "local_op_":
		return l.kinds[eitherNode] || l.kinds[variadicNode]
	case stem == "eitherLambda":
		return l.kinds[eitherNode]
	case strings.HasPrefix(stem, "arg") && strings.HasSuffix(stem, "_"):
		return l.kinds[callNode]
	}
	return stem == "nativeVar_" || strings.HasPrefix(stem, "tblgen_")
}
