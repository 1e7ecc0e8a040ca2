package pdlopt_test

import (
	"context"
	"embed"
	"fmt"
	"log"
	"testing/fstest"

	pdlopt "github.com/pdl-opt/pdl-opt"
	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/ir"
)

//go:embed examples/toy/Inputs/*.td
var toyFiles embed.FS

// Patterns, their includes and their dialects can be part of the program.
func ExampleLoad_embedded() {
	c := dialects.NewContext()
	patterns, err := pdlopt.Load(c, pdlopt.LoadOptions{FS: toyFiles, Patterns: []string{"examples/toy/Inputs/rules.td"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(patterns.All(), c.OpName("toy.neg").Def() != nil)
	// Output:
	// [@AddNeg @DoubleNeg @Square] true
}

const subtractions = `
func.func @f(%a: i8, %b: i8) -> (i8, i8) {
  %0 = arith.subi %a, %b overflow<nsw> : i8
  %1 = arith.muli %a, %b : i8
  return %0, %1 : i8, i8
}`

// loadRules returns three rules, of which two have a mistake, and IR for them.
func loadRules() (*pdlopt.Library, *ir.Operation) {
	c, files := dialects.NewContext(), fstest.MapFS{"rules.pdll": {Data: []byte(`
Pattern Swap => replace op<arith.subi>(x: Value, y: Value) -> (type<"i8">) with op<arith.addi>(y, x);
Pattern Square => replace op<arith.muli>(x: Value, x) -> (type<"i1">) with x;
Pattern Typo => erase op<arith.adi>;`)}}
	library, err := pdlopt.LoadLibrary(c, pdlopt.LoadOptions{FS: files, Patterns: []string{"rules.pdll"}})
	if err != nil {
		log.Fatal(err)
	}
	module, err := pdlopt.Parse(c, "input.mlir", subtractions)
	if err != nil {
		log.Fatal(err)
	}
	return library, module
}

func ExampleLibrary_Lint() {
	library, _ := loadRules()
	for _, finding := range library.Lint() {
		fmt.Println(finding.Code, finding.Pos)
	}
	// Output:
	// never-matches rules.pdll:4:23
}

func ExampleLibrary_Inspect() {
	library, module := loadRules()
	report, err := library.Inspect(context.Background(), module, driver.DefaultConfig())
	if err != nil {
		log.Fatal(err)
	}
	for _, e := range report.Explanations {
		fmt.Println(e.Pattern, e.Outcome, "at", e.Op.Position())
	}
	for _, finding := range report.Lint {
		fmt.Println(finding.Code, finding.Pos)
	}
	// Output:
	// Swap fired at input.mlir:3:8
	// Square missed at input.mlir:4:8
	// dropped-attributes rules.pdll:2:1
}

func ExampleLibrary_Inspect_stats() {
	library, module := loadRules()
	report, err := library.Inspect(context.Background(), module, driver.DefaultConfig())
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range report.Stats.Patterns {
		fmt.Println(p.Name, p.Hits)
	}
	// Output:
	// @Swap 1
	// @Square 0
	// @Typo 0
}

func ExampleLibrary_Prove() {
	library, _ := loadRules()
	verdicts, err := library.Prove(context.Background(), pdlopt.ProveOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for _, v := range verdicts {
		if fmt.Println(v.Name, v.Kind); v.Kind == pdlopt.Refuted {
			fmt.Println(" ", v.Counterexample.Fault)
		}
	}
	// Output:
	// Swap refuted
	//   -1 becomes 1
	// Square proved
	// Typo skipped
}

// A logger prints each rewrite, and before it the op.
type logger struct{}

func (logger) Observe(e driver.Event) {
	switch e.Kind {
	case driver.Trying:
		fmt.Println(e.Op)
	case driver.Applied:
		fmt.Println(e)
	}
}

// Ops and events print readably.
func Example_observer() {
	library, module := loadRules()
	config := driver.DefaultConfig()
	config.Observers = append(config.Observers, logger{})
	if _, err := driver.New(module.Context(), library.Patterns(), config).Apply(context.Background(), module); err != nil {
		log.Fatal(err)
	}
	// Output:
	// %0 = arith.subi %arg0, %arg1 overflow<nsw> : i8
	// applied @Swap: 'arith.subi' at input.mlir:3:8
}
