package lsp_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/pdl-opt/pdl-opt/internal/cli/command"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

func codeOf(err error) int64 {
	if refusal, ok := errors.AsType[*jsonrpc2.Error](err); ok {
		return refusal.Code
	}
	return 0
}

func (c *client) expectCode(want int64, method string, params any) {
	c.Helper()
	if err := c.conn.Call(context.Background(), method, params, nil); codeOf(err) != want {
		c.Errorf("%s: got %v, want the code %d", method, err, want)
	}
}

func TestTheLifeOfASession(t *testing.T) {
	c := connect(t, command.Environment{}, nil)
	c.expectCode(-32002, "textDocument/hover", c.about("a.pdll"))
	result := request[struct{ Capabilities object }](c, "initialize", object{"rootUri": nil, "capabilities": object{}})
	for _, provider := range []string{"hover", "definition", "references", "documentSymbol", "completion", "inlayHint", "codeLens"} {
		if result.Capabilities[provider+"Provider"] == nil {
			t.Errorf("the server offers no %s", provider)
		}
	}
	c.expectCode(-32600, "initialize", object{})
	c.expectCode(-32601, "textDocument/rename", object{})
	c.expectCode(-32602, "textDocument/hover", object{"position": "here"})
	c.expectCode(0, "textDocument/hover", c.about("never-opened.pdll"))
	c.notify("$/unknown", nil)

	const unsaved = "untitled:Untitled-1"
	c.notify("textDocument/didOpen", object{"textDocument": object{"uri": unsaved, "languageId": "pdll", "version": 1, "text": "Pattern"}})
	c.until(func() bool { return len(c.latest[unsaved].Diagnostics) == 1 })

	c.notify("exit", nil)
	if status := <-c.status; status != 1 {
		t.Errorf("an exit with no shutdown has the status %d, want 1", status)
	}
}

func TestCopiesOfBuiltInFilesGoWithTheServer(t *testing.T) {
	c := start(t, nil)
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	count := func() int {
		entries, _ := os.ReadDir(temporary)
		return len(entries)
	}
	c.edit("a.pdll", `#include "pdl-opt/std.pdll"`)
	if c.expectHover("a.pdll", "std.‸pdll", "std.pdll"); count() != 0 {
		t.Error("a file was written before it was asked for")
	}
	if c.places("definition", "a.pdll", "std.‸pdll"); count() != 1 {
		t.Error("no copy was made")
	}
	if c.stop(); count() != 0 {
		t.Error("the copy is still there")
	}
}

func TestAnEditCancelsSlowWork(t *testing.T) {
	const test = "// RUN: pdl-opt --patterns rules.pdll --max-iterations=-1 %s\nfunc.func @f(%a: i32) -> i32 {\n %0 = arith.addi %a, %a : i32\n return %0 : i32\n}\n"
	const slowRule = "Constraint Started(x: Value);\nConstraint Slow(x: Value) [{ while (true) {} return success(); }];\n" +
		"Pattern { let root = op<arith.addi>(x: [Started, Slow], _: Value); replace root with x; }"
	started := make(chan struct{}, 1)
	env := command.Environment{Natives: call.Natives{Constraints: map[string]call.Native{"Started": {Args: []call.Kind{call.Value}, Run: func(*call.Call) (bool, error) {
		select {
		case started <- struct{}{}:
		default:
		}
		return true, nil
	}}}}}
	c := connect(t, env, map[string]string{"rules.pdll": slowRule}).initialize(object{})
	c.edit("test.mlir", test)
	params := c.about("test.mlir")
	abandoned, _ := c.conn.DispatchCall(context.Background(), "textDocument/inlayHint", params, jsonrpc2.PickID(jsonrpc2.ID{Str: "a", IsString: true}))
	outdated, _ := c.conn.DispatchCall(context.Background(), "textDocument/inlayHint", params)
	<-started
	c.notify("$/cancelRequest", object{"id": "a"})
	if err := abandoned.Wait(context.Background(), nil); codeOf(err) != -32800 {
		t.Errorf("a cancelled request has got %v", err)
	}
	c.edit("test.mlir", "")
	if err := outdated.Wait(context.Background(), nil); codeOf(err) != -32801 {
		t.Errorf("a request about the old text has got %v", err)
	}
	c.expect("diagnostics", c.diagnostics("test.mlir"))
}

func TestAPanicIsContained(t *testing.T) {
	c := connect(t, command.Environment{Dialects: map[string]func(*ir.Context) *ir.Dialect{"bad": func(*ir.Context) *ir.Dialect { panic("a bug") }}}, nil)
	request[object](c, "initialize", object{})
	c.edit("a.mlir", "bad.op")
	c.expect("diagnostics", c.diagnostics("a.mlir")[:1], "error «bad.op» internal error: a bug")
	c.edit("a.pdll", "Pattern P => erase op<bad.")
	c.expectCode(-32603, "textDocument/completion", c.at("a.pdll", "bad.‸"))
	c.expect("outline", []string{c.outline("a.pdll")}, "P")
	c.notify("exit", nil)
	if <-c.status; !strings.Contains(c.log.String(), "textDocument/completion: internal error: a bug") {
		t.Errorf("the log lacks the fault:\n%s", &c.log)
	}
}

// mutate returns text as it may be while someone works on it.
func mutate(text string, random *rand.Rand) string {
	pieces := strings.Fields(`( ) { } [ ] < > , ; : . " [{ }] $ % ^ @ # ! // -> => = é 😀 op< def let class Pattern #include include RUN: -----`)
	for range 1 + random.IntN(2) {
		at := random.IntN(len(text) + 1)
		end := min(len(text), at+random.IntN(30))
		switch random.IntN(5) {
		case 0:
			text = text[:at]
		case 1:
			text = text[:at] + text[end:]
		case 2:
			text = text[:end] + text[at:]
		case 3:
			line, _, _ := strings.Cut(text[at:], "\n")
			text = text[:at] + text[at+len(line):]
		default:
			text = text[:at] + pieces[random.IntN(len(pieces))] + text[at:]
		}
	}
	return strings.ToValidUTF8(text, "")
}

// askEverything sends every request about a document, some at many places. Any error fails the test, and so does a line in the log.
func (c *client) askEverything(name string, random *rand.Rand, withRuns bool) {
	for _, d := range c.checked(name) {
		cut(c.texts[name], d.Range) // which panics unless that is in the text
	}
	c.outline(name)
	methods := []string{"definition", "references", "completion"}
	if withRuns {
		c.hints(name)
		c.lenses(name)
		methods = append(methods, "hover")
	}
	for i := range 8 {
		offset := len(c.texts[name])
		if i > 0 {
			offset = random.IntN(offset + 1)
		}
		for _, method := range methods {
			request[any](c, "textDocument/"+method, c.atOffset(name, offset))
		}
	}
}

func samples() map[string]string {
	return map[string]string{
		"a.pdll": "// RUN: pdl-opt --patterns %s --natives helpers.star input.mlir\n" + toyPDLL,
		"a.td":   toyDRR, "b.td": toyDialect, "a.star": helpers, "a.mlir": payload,
		"b.mlir": "// RUN: pdl-opt --patterns rules.pdll %s | FileCheck %s\n" + input,
	}
}

func startWithSamples(t testing.TB) *client {
	files := toyFiles()
	files["rules.pdll"], files["input.mlir"] = rules, input
	return start(t, files, "--natives", "%S/helpers.star")
}

func TestHalfTypedTextNeverStopsTheServer(t *testing.T) {
	for name, text := range samples() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, random := startWithSamples(t), rand.New(rand.NewPCG(1, 2))
			for i := 0; i < 12 && !t.Failed(); i++ {
				c.edit(name, mutate(text, random))
				c.askEverything(name, random, i%6 == 0)
			}
		})
	}
}

func FuzzServer(f *testing.F) {
	for name, text := range samples() {
		f.Add(filepath.Ext(name), text, uint64(0))
	}
	f.Fuzz(func(t *testing.T, extension, text string, seed uint64) {
		if !slices.Contains([]string{".pdll", ".td", ".mlir", ".star"}, extension) {
			t.Skip()
		}
		c := startWithSamples(t)
		c.edit("a"+extension, strings.ToValidUTF8(text, ""))
		c.askEverything("a"+extension, rand.New(rand.NewPCG(seed, 0)), true)
	})
}

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // which empties the pools
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// Each edit has a long name of its own, which a context would keep for good.
func TestMemoryStaysFlatOverAThousandEdits(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow under the race detector")
	}
	c := start(t, map[string]string{"rules.pdll": rules})
	texts := []struct{ name, format string }{
		{"a.pdll", "Pattern => erase op<a.%s>;"},
		{"a.td", "class C; def %s : C;"},
		{"a.mlir", "// RUN: pdl-opt --allow-unregistered-dialect --patterns rules.pdll %%s\n\"a.%s\"() : () -> ()"},
		{"a.star", "%s = 1"},
	}
	measure := func(first, last int) (heap int64, goroutines int) {
		for i := first; i < last; i++ {
			each := texts[i%len(texts)]
			c.edit(each.name, fmt.Sprintf(each.format, strings.Repeat("x", 8<<10)+fmt.Sprint(i)))
			c.checked(each.name)
			if c.outline(each.name); i%50 == 2 {
				c.hints(each.name)
			}
		}
		for _, each := range texts {
			c.lenses(each.name)
		}
		return liveHeap(), runtime.NumGoroutine()
	}
	heapBefore, goroutinesBefore := measure(0, 40)
	heap, goroutines := measure(40, 1040)
	t.Logf("the heap has gone from %d to %d KiB", heapBefore>>10, heap>>10)
	if heap > heapBefore+1<<20 || goroutines > goroutinesBefore+10 {
		t.Errorf("the heap has gone from %d to %d KiB, and the goroutines from %d to %d", heapBefore>>10, heap>>10, goroutinesBefore, goroutines)
	}
}
