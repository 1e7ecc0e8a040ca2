// Command bench times pdl-opt on inputs that it generates, beside mlir-opt if
// that is installed. docs/performance.md has the method.
//
//	go run ./test/bench [flags] [WORKLOAD...]
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

type options struct {
	binary, reference, folder string
	scale                     float64
	runs                      int
	extremes                  bool
}

func main() {
	var o options
	installed, _ := exec.LookPath("mlir-opt-22")
	if installed == "" {
		installed, _ = exec.LookPath("mlir-opt")
	}
	flag.StringVar(&o.binary, "binary", "bin/pdl-opt", "the pdl-opt to time")
	flag.StringVar(&o.reference, "reference", installed, "the mlir-opt to compare with, or nothing")
	flag.StringVar(&o.folder, "keep", "", "a folder that keeps the inputs, for profiling")
	flag.Float64Var(&o.scale, "scale", 1, "multiplies the size of each input")
	flag.IntVar(&o.runs, "runs", 5, "how often to run each side")
	flag.BoolVar(&o.extremes, "extremes", false, "run the inputs of extreme shape in place of the usual ones")
	flag.Parse()
	if err := o.run(os.Stdout, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (o options) run(out io.Writer, names []string) error {
	chosen, err := o.choose(names)
	if err != nil {
		return err
	}
	if o.runs < 1 {
		return errors.New("-runs must be at least 1")
	}
	if o.folder == "" {
		if o.folder, err = os.MkdirTemp("", "bench"); err != nil {
			return err
		}
		defer os.RemoveAll(o.folder)
	} else if err := os.MkdirAll(o.folder, 0o777); err != nil {
		return err
	}

	const row = "%-13s %9s  %-28s %-28s %8s %6s\n"
	fmt.Fprintf(out, row, "workload", "input", "pdl-opt", "mlir-opt", "speed-up", "memory")
	var errs []error
	for _, w := range chosen {
		result, err := o.measure(w)
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", w.name, err))
			continue
		}
		theirs, speedup, memory := "-", "-", "-"
		if o.reference != "" {
			theirs, speedup = result.theirs.String(), fmt.Sprintf("%.1fx", result.speedup)
			memory = fmt.Sprintf("%.2f", result.ours.peak/result.theirs.peak)
		}
		fmt.Fprintf(out, row, w.name, fmt.Sprintf("%.2f MB", float64(result.size)/1e6), result.ours, theirs, speedup, memory)
	}
	return errors.Join(errs...)
}

func (o options) choose(names []string) ([]workload, error) {
	switch {
	case len(names) > 0:
	case o.extremes:
		return extremeWorkloads(), nil
	default:
		return usualWorkloads(), nil
	}
	var chosen []workload
	all := slices.Concat(usualWorkloads(), extremeWorkloads())
	for _, name := range names {
		i := slices.IndexFunc(all, func(w workload) bool { return w.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no workload '%s'", name)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}

// generate writes the input of w, which is the same each time, and returns its path.
// If that is to be bytecode, it has a tool convert it.
func (w workload) generate(folder string, scale float64, tool func(args ...string) error) (string, error) {
	path := filepath.Join(folder, w.name+".mlir")
	file, err := os.Create(path)
	if err != nil {
		return "", err
	}
	g := &generator{out: bufio.NewWriter(file), Rand: rand.New(rand.NewPCG(1, 1))}
	w.write(g, max(1, int(scale*float64(w.size))))
	if err := errors.Join(g.out.Flush(), file.Close()); err != nil || !w.bytecode {
		return path, err
	}
	return path + "bc", tool(path, emitBytecode, "-o", path+"bc")
}
