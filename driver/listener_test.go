package driver_test

import (
	"context"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A dumper prints the whole input at each change.
type dumper struct {
	root  *ir.Operation
	dumps int
}

func (d *dumper) dump() {
	printer.New(printer.Options{Generic: true}).Append(nil, d.root)
	d.dumps++
}

func (d *dumper) Observe(driver.Event)                     { d.dump() }
func (d *dumper) OpInserted(*ir.Operation, ir.InsertPoint) { d.dump() }
func (d *dumper) BlockInserted(*ir.Block, *ir.Region)      { d.dump() }
func (d *dumper) OpModified(*ir.Operation)                 { d.dump() }
func (d *dumper) OpReplaced(*ir.Operation, []*ir.Value)    { d.dump() }
func (d *dumper) OpErased(*ir.Operation)                   { d.dump() }
func (d *dumper) BlockErased(*ir.Block)                    { d.dump() }

// The input has two pairs of blocks to merge, and a block argument that is dead beside one that is not.
func TestListenerMayPrint(t *testing.T) {
	const input = `func.func @f(%x: i8) {
		"t.br"()[^a, ^b, ^c, ^d, ^e] : () -> ()
	^a: %a = "t.make"() : () -> i8  return
	^b: %b = "t.make"() : () -> i8  return
	^c: %c = "t.make"() : () -> i8  "t.use"(%c) : (i8) -> ()  return
	^d: %d = "t.make"() : () -> i8  "t.use"(%d) : (i8) -> ()  return
	^e: cf.br ^f(%x, %x : i8, i8)
	^f(%dead: i8, %live: i8): %next = "t.next"(%live) : (i8) -> i8  cf.br ^f(%dead, %next : i8, i8)
	}`
	const want = `module {
  func.func @f(%arg0: i8) {
    "t.br"()[^bb1, ^bb1, ^bb2, ^bb2, ^bb3] : () -> ()
  ^bb1:  // 2 preds: ^bb0, ^bb0
    %0 = "t.make"() : () -> i8
    return
  ^bb2:  // 2 preds: ^bb0, ^bb0
    %1 = "t.make"() : () -> i8
    "t.use"(%1) : (i8) -> ()
    return
  ^bb3:  // pred: ^bb0
    cf.br ^bb4(%arg0 : i8)
  ^bb4(%2: i8):  // 2 preds: ^bb3, ^bb4
    %3 = "t.next"(%2) : (i8) -> i8
    cf.br ^bb4(%3 : i8)
  }
}

`
	module := parse(t, input)
	listener, config := &dumper{root: module}, driver.DefaultConfig()
	config.Observers = []driver.Observer{listener}
	if _, err := newDriver(module, config).Apply(context.Background(), module); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, string(printer.New(printer.Options{}).Append(nil, module))); diff != "" || listener.dumps == 0 {
		t.Errorf("after %d dumps (-want +got):\n%s", listener.dumps, diff)
	}
}
