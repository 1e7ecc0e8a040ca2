package main

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"testing"
)

func TestTuneHeapUnderACap(t *testing.T) {
	const addresses = 2 << 30
	rate, limit := runtime.MemProfileRate, debug.SetMemoryLimit(-1)
	t.Cleanup(func() {
		runtime.MemProfileRate = rate
		debug.SetMemoryLimit(limit)
	})
	for _, test := range []struct {
		gogc, gomemlimit string
		limited          bool
	}{{"50", "", false}, {"", "1GiB", false}, {"", "", true}} {
		t.Setenv("GOGC", test.gogc)
		t.Setenv("GOMEMLIMIT", test.gomemlimit)
		debug.SetMemoryLimit(math.MaxInt64)
		tuneHeap(nil, addresses)
		if got := debug.SetMemoryLimit(-1); (got < addresses-runtimeAddresses) != test.limited {
			t.Errorf("%+v: the memory limit is %d", test, got)
		}
	}
}

func TestInputSizeIsThatOfTheLargestFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, size := range map[string]int{"a.mlir": 10, "b.mlir": 300, "c.mlir": 20} {
		if err := os.WriteFile(name, make([]byte, size), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got := inputSize([]string{"--canonicalize", "a.mlir", "b.mlir", "c.mlir", "-"}); got != 300 {
		t.Errorf("got %d, want 300", got)
	}
}

func TestFlagsChooseTheFirstCycle(t *testing.T) {
	const size = 100 << 20
	for flag, want := range map[string]int64{
		"--cse":                  796 << 20,
		"project.mlir":           796 << 20,
		"--project=toy":          956 << 20,
		"-split-input-file":      500 << 20,
		"--mlir-print-debuginfo": 996 << 20,
		"model.mlirbc":           2400 << 20,
	} {
		if got, _ := guessHeap([]string{flag}, size); got != want {
			t.Errorf("%s: got %d MiB, want %d", flag, got>>20, want>>20)
		}
	}
}

func TestChunkCollectorWaitsUntilACycleIsNear(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(2500)) // a goal of 100 MiB
	runtime.GC()
	var collector chunkCollector
	cycles := func() uint32 {
		collector.collectIfDue()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return stats.NumForcedGC
	}
	before := cycles()
	var held [][]byte
	for _, step := range []struct{ mebibytes, cycles uint32 }{{40, 0}, {25, 1}} {
		held = append(held, make([]byte, step.mebibytes<<20))
		if got := cycles() - before; got != step.cycles {
			t.Errorf("after %d MiB more: got %d cycles, want %d", step.mebibytes, got, step.cycles)
		}
	}
	runtime.KeepAlive(held)
}
