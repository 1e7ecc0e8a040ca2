package prove

import (
	"flag"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/internal/prove/instance"
	"github.com/pdl-opt/pdl-opt/internal/prove/solve"
	"github.com/pdl-opt/pdl-opt/ir"
)

var effort = flag.Int("effort", 1, "how hard to try our own folds and patterns")

// The prover makes the instances of each shape, with all their flags and constants, and
// the canonicalizer takes the place of a rule. x, y and z may be anything.
func TestOurFoldsAndPatternsAreNotRefuted(t *testing.T) {
	const shapes = `
		addi(addi(x, y), z) addi(subi(x, y), z) subi(addi(x, y), z) subi(z, addi(x, y)) subi(subi(x, y), z) subi(z, subi(x, y)) subi(subi(x, y), x)
		muli(muli(x, y), z) addi(z, muli(x, y)) divsi(muli(x, y), y) divui(muli(x, y), y)
		ceildivsi(x, y) ceildivui(x, y) floordivsi(x, y) remsi(x, y) remui(x, y) shli(x, y) shrsi(x, y) maxsi(x, y) minui(x, y) cmpi(x, y)
		mulsi_extended(x, y) mului_extended(x, y) addui_extended(x, y) select(cmpi(x, y), x, y) xori(cmpi(x, y), z)
		trunci(trunci(x)) trunci(extsi(x)) trunci(shrsi(x, y)) index_cast(index_cast(x)) index_castui(index_castui(x))
		mulf(x, y) addf(x, y) maxnumf(x, y) minimumf(x, y) truncf(extf(x)) truncf(sitofp(x)) cmpf(sitofp(x), y) cmpf(uitofp(x), y) fptosi(x)`
	for shape := range strings.FieldsSeq(strings.ReplaceAll(shapes, ", ", ",")) {
		t.Run(shape, func(t *testing.T) {
			t.Parallel()
			c := dialects.NewContext()
			loaded, err := load.Load(c, load.Options{Patterns: []string{"a.pdll"}, FS: fstest.MapFS{"a.pdll": {Data: []byte(ruleFor(shape))}}, Warn: func(*ir.Diagnostic) {}})
			if err != nil {
				t.Fatal(err)
			}
			sketch, err := instance.Read(loaded.Sets[0].Rules[0], loaded.Natives)
			if err != nil {
				t.Fatal(err)
			}
			canonicalizer := driver.New(c, driver.NewPatterns(driver.Sources{Canonical: true}), driver.DefaultConfig())
			trial := trial{limits: limits{1000 * *effort, 150 * *effort, 1_000_000 * solve.Budget(*effort)}}
			trial.engine = func(root *ir.Operation) (bool, *ir.Diagnostic, error) {
				result, err := canonicalizer.ApplyToOps(t.Context(), []*ir.Operation{root})
				return result.Changed, nil, err
			}
			if verdict, err := trial.run(t.Context(), sketch); verdict.Kind != Tested || strings.Contains(verdict.Detail, "invalid IR") {
				t.Errorf("%v%v", verdict, err)
			}
		})
	}
}

// ruleFor returns a rule that matches a shape, and has a native that may look at all of it.
func ruleFor(shape string) string {
	declarations := ""
	for _, name := range regexp.MustCompile(`\b[xyz]\b`).FindAllString(shape, -1) {
		if declaration := "let " + name + ": Value; "; !strings.Contains(declarations, declaration) {
			declarations += declaration
		}
	}
	match := regexp.MustCompile(`(\w+)\(`).ReplaceAllString(shape, "op<arith.$1>(")
	return fmt.Sprintf("#include \"pdl-opt/std.pdll\"\nPattern { %s let root = %s; not IsUnused(root); replace root with x; }", declarations, match)
}
