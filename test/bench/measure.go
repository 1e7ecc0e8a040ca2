package main

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

// A cost is what one run took, or the medians of several.
type cost struct {
	wall, cpu float64 // seconds
	peak      float64 // MiB
}

func (c cost) String() string { return fmt.Sprintf("%.3f s %.2f cpu %.0f MiB", c.wall, c.cpu, c.peak) }

type result struct {
	size         int64 // of the input
	ours, theirs cost
	speedup      float64
}

// measure runs the two sides in turn, so that both meet the same noise.
func (o options) measure(w workload) (r result, err error) {
	input, err := w.generate(o.folder, o.scale, func(args ...string) error {
		_, err := runOnce(cmp.Or(o.reference, o.binary), args, nil)
		return err
	})
	if err != nil {
		return r, err
	}
	info, err := os.Stat(input)
	if err != nil {
		return r, err
	}

	var ours, theirs []cost
	var speedups []float64
	for range o.runs * max(1, w.repeats) {
		own, got, err := o.runSide(o.binary, w, input)
		if ours = append(ours, own); err != nil {
			return r, err
		}
		if o.reference == "" {
			continue
		}
		other, want, err := o.runSide(o.reference, w, input)
		if err != nil {
			return r, err
		}
		if !bytes.Equal(got, want) {
			return r, errors.New("the outputs differ")
		}
		theirs, speedups = append(theirs, other), append(speedups, other.wall/own.wall)
	}
	return result{info.Size(), medians(ours), medians(theirs), median(speedups)}, nil
}

// runSide returns the cost of a run that writes to a file, and a hash of what it wrote.
func (o options) runSide(binary string, w workload, input string) (c cost, hash []byte, err error) {
	output, err := os.Create(filepath.Join(o.folder, "output"))
	if err != nil {
		return c, nil, err
	}
	defer os.Remove(output.Name())
	defer output.Close()
	if c, err = runOnce(binary, append([]string{input}, w.flags...), output); err != nil {
		return c, nil, err
	}

	// A child's peak counts that of its parent, so this program holds no file in memory.
	sum := sha256.New()
	if w.bytecode && o.reference != "" { // each tool orders its tables in its own way
		_, err = runOnce(o.reference, []string{output.Name(), debugInfo}, sum)
	} else {
		_, err = io.Copy(sum, io.NewSectionReader(output, 0, 1<<62))
	}
	return c, sum.Sum(nil), err
}

func runOnce(binary string, args []string, stdout io.Writer) (cost, error) {
	cmd := exec.Command(binary, args...)
	cmd.Stdout, cmd.Stderr = stdout, os.Stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return cost{}, fmt.Errorf("%s: %w", binary, err)
	}
	state := cmd.ProcessState
	return cost{time.Since(start).Seconds(), (state.UserTime() + state.SystemTime()).Seconds(), peakMemory(state)}, nil
}

func medians(costs []cost) cost {
	var wall, cpu, peak []float64
	for _, c := range costs {
		wall, cpu, peak = append(wall, c.wall), append(cpu, c.cpu), append(peak, c.peak)
	}
	return cost{median(wall), median(cpu), median(peak)}
}

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
