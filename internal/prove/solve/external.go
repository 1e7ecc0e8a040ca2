package solve

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
)

const (
	processCost = 300_000 // what a run of a program takes from a Budget, if it gives an answer
	stepCost    = 10      // what one of the steps that SMT-LIB lets us limit is taken for
)

// External returns a solver that runs a program for each goal. That must read
// SMT-LIB on its standard input, as "z3 -in" and "cvc5" do.
func External(program string, args ...string) Solver {
	value := regexp.MustCompile(`\(\s*(t\d+)\s+(?:#b([01]+)|#x([[:xdigit:]]+)|\(_ bv(\d+) \d+\))`)
	return func(ctx context.Context, goal *term.Term, budget *Budget) (Answer, term.Model, error) {
		if !budget.Spend(processCost) {
			return Unknown, nil, nil
		}
		var script strings.Builder
		fmt.Fprintf(&script, "(set-option :reproducible-resource-limit %d)\n", min(1+*budget/stepCost, math.MaxInt32))
		variables := term.WriteSMT(&script, goal)
		var stdout, stderr bytes.Buffer
		cmd := exec.CommandContext(ctx, program, args...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = strings.NewReader(script.String()), &stdout, &stderr, time.Second
		err := cmd.Run() // which fails too where there is no model to ask for

		// A solver need not know of the limit.
		answer, rest, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(stdout.String(), "unsupported")), "\n")
		switch answer = strings.TrimSpace(answer); {
		case ctx.Err() != nil:
			return Unknown, nil, ctx.Err()
		case answer == "unsat":
			return Unsatisfiable, nil, nil
		case answer == "unknown" || answer == "timeout":
			*budget = 0
			return Unknown, nil, nil
		case answer == "" && stderr.Len() == 0 && err != nil:
			return Unknown, nil, fmt.Errorf("cannot run the solver '%s': %w", program, err)
		case answer != "sat":
			complaint, _, _ := strings.Cut(stderr.String(), "\n")
			return Unknown, nil, fmt.Errorf("the solver '%s' must read SMT-LIB on its standard input and say sat or unsat, but it said %q", program, cmp.Or(answer, complaint))
		}

		values := map[string]*big.Int{}
		for _, found := range value.FindAllStringSubmatch(rest, -1) {
			for i, base := range [...]int{2, 16, 10} {
				if digits := found[2+i]; digits != "" {
					values[found[1]], _ = new(big.Int).SetString(digits, base)
				}
			}
		}
		model := term.Model{}
		for _, v := range variables {
			if values[v.SMTName()] == nil {
				return Unknown, nil, fmt.Errorf("the solver '%s' said sat, but gave no value for %s", program, v.SMTName())
			}
			model[v] = number.IntFromBig(v.Width, values[v.SMTName()])
		}
		return Satisfiable, model, nil
	}
}
