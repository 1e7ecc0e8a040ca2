package script

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Starlark counts an operator or a built-in as one step, whatever it does. So each
// is made to pay a meter first (instrument.go), at prices that depend only on
// its operands: a script that passes once passes always, on any machine.
const (
	maxSteps = 10_000_000 // of Starlark

	maxWork    = 50_000_000 // a unit is the visit to one element
	maxMemory  = 512 << 20  // bytes allocated, with no credit for what is freed
	maxNesting = 100_000

	bytesPerUnit = 32 // of a string that is searched, compared or hashed

	referenceBytes = 16  // an element of a list
	elementBytes   = 48  // one that had to be made, as from a range
	entryBytes     = 96  // of a dict or set
	tableBytes     = 512 // an empty one
)

// A meter is the state of one evaluation. All calls of one run share it.
type meter struct {
	thread       starlark.Thread
	run          *api.Run
	work, memory int
	growing      []*strings.Builder // see concatenate
}

const meterKey = "meter"

func meterOf(thread *starlark.Thread) *meter { return thread.Local(meterKey).(*meter) }

// threadOf returns the thread of a run.
func threadOf(r *api.Run) *starlark.Thread {
	m, ok := r.Script.(*meter)
	if !ok {
		m = &meter{run: r}
		m.thread.OnMaxSteps = m.grant
		m.grant(&m.thread)
		m.thread.SetLocal(meterKey, m)
		r.Script = m
	}
	return &m.thread
}

// grant allows some more steps, unless the evaluation must end.
func (m *meter) grant(t *starlark.Thread) {
	const stride = 1 << 14
	switch {
	case t.Steps >= maxSteps:
		t.Cancel(fmt.Sprintf("more than %d steps", maxSteps))
	case m.run.Cancel.Requested():
		t.Cancel(source.Cancelled)
	default:
		t.SetMaxExecutionSteps(min(t.Steps+stride, maxSteps))
	}
}

// spend counts n times so many units of work.
func (m *meter) spend(n, each int) {
	if each > 0 && n > (maxWork-m.work)/each {
		run.Failf("the script is stopped: its operators and built-in functions would visit more than %d elements", maxWork)
	}
	m.work += n * each
}

func (m *meter) scan(bytes int) { m.spend(1, 1+bytes/bytesPerUnit) }

// afford fails unless there is memory left for n things of so many bytes.
func (m *meter) afford(n, each int) {
	if each > 0 && n > (maxMemory-m.memory)/each {
		run.Failf("the script is stopped: it would allocate more than %d MiB", maxMemory>>20)
	}
}

func (m *meter) allocate(n, each int) {
	m.afford(n, each)
	m.memory += n * each
}

// length returns that of an iterable, and 0 for anything else.
func (m *meter) length(v starlark.Value) (n int) {
	switch v := v.(type) {
	case starlark.Sequence:
		return int(min(uint(v.Len()), maxMemory)) // that of a range may overflow
	case starlark.Iterable:
		for range m.elements(v) {
			n++
		}
	}
	return n
}

// elements yields those of an iterable, and nothing for anything else.
func (m *meter) elements(v starlark.Value) iter.Seq[starlark.Value] {
	return func(yield func(starlark.Value) bool) {
		iterable, ok := v.(starlark.Iterable)
		if !ok {
			return
		}
		m.iterate(v)
		each := elementSize(v) / referenceBytes
		for element := range starlark.Elements(iterable) {
			if m.spend(1, each); !yield(element) {
				return
			}
		}
	}
}

// iterate pays for the start of a loop over v: one of MLIR's ranges is copied.
func (m *meter) iterate(v starlark.Value) {
	if q, ok := v.(sequence); ok {
		m.afford(q.Len(), elementBytes)
		m.spend(q.Len(), 4)
	}
}

func elementSize(v starlark.Value) int {
	switch v.(type) {
	case *starlark.List, starlark.Tuple, *starlark.Dict, *starlark.Set:
		return referenceBytes
	}
	return elementBytes
}

// copy pays for a list of the elements of v.
func (m *meter) copy(v starlark.Value) { m.allocate(m.length(v), elementSize(v)) }

// lookUp pays for looking up each element of v in a table.
func (m *meter) lookUp(v starlark.Value) {
	m.spend(m.length(v), 3)
	for element := range m.elements(v) {
		m.read(element)
	}
}

// insert pays for a table of the elements of v.
func (m *meter) insert(v starlark.Value) {
	m.allocate(m.length(v), entryBytes)
	m.lookUp(v)
}

// read pays for a visit to all of v, as to hash it, and returns about the length of its text.
func (m *meter) read(v starlark.Value) (bytes int) { return m.readWithin(v, nil, 0) }

// readWithin goes no further at a list or dict that holds itself, which prints as [...].
func (m *meter) readWithin(v starlark.Value, outer []starlark.Value, depth int) (bytes int) {
	if depth > maxNesting {
		run.Failf("a value is nested more than %d deep", maxNesting)
	}
	switch v := v.(type) {
	case *starlark.List, *starlark.Dict:
		if m.spend(1, len(outer)/2); slices.Contains(outer, v) {
			return len("[...]")
		}
		outer = append(outer, v)
	case starlark.Tuple, *starlark.Set:
	case sequence:
		if list, ok := v.object.(*object.List); !ok || list.Len > longestPrinted {
			return m.readLeaf(v.value)
		}
	default:
		return m.readLeaf(v)
	}
	m.spend(1, 8)
	dict, _ := v.(*starlark.Dict)
	for element := range m.elements(v) {
		if bytes += len(", ") + m.readWithin(element, outer, depth+1); dict != nil {
			under, _, _ := dict.Get(element)
			bytes += m.readWithin(under, outer, depth+1)
		}
	}
	return len("[]") + bytes
}

func (m *meter) readLeaf(v starlark.Value) (bytes int) {
	bytes = max(textLength(v), 3*wideBytes(v)) + 8
	switch v := v.(type) {
	case starlark.String, starlark.Bytes, starlark.Int, starlark.Bool, starlark.NoneType:
	case value:
		if entity, ok := v.object.(ir.Entity); ok {
			bytes = parts.Extent(entity, maxMemory)
			m.spend(bytes/8, 1) // it is printed even to be hashed
		}
	default:
		bytes = 64
	}
	m.scan(bytes)
	m.multiply(v, v) // which is what the conversion to decimal costs
	return bytes
}

// print pays for the text of v.
func (m *meter) print(v starlark.Value) {
	bytes := m.read(v)
	if !is[starlark.String](v) {
		m.spend(bytes/4, 1)
		m.afford(bytes, 8) // escapes make it longer, and its buffer grows
	}
	m.allocate(bytes, 2)
}

// compare pays for a comparison that may go through all that x and y have in common.
func (m *meter) compare(x, y starlark.Value, ordered bool, depth int) {
	m.scan(min(textLength(x), textLength(y)) + min(wideBytes(x), wideBytes(y)))
	a, ok := x.(starlark.Sequence)
	if !ok || depth > starlark.CompareLimit || x.Type() != y.Type() {
		return
	}
	b, ok := y.(starlark.Sequence)
	if !ok || !ordered && a.Len() != b.Len() {
		return
	}
	switch x := x.(type) {
	case *starlark.List, starlark.Tuple:
		for i := range min(a.Len(), b.Len()) {
			m.compare(x.(starlark.Indexable).Index(i), y.(starlark.Indexable).Index(i), ordered, depth+1)
		}
	case *starlark.Set:
		m.lookUp(x)
		m.lookUp(y)
	case *starlark.Dict:
		m.lookUp(x)
		m.lookUp(y)
		for key, left := range x.Entries() {
			if right, found, _ := y.(*starlark.Dict).Get(key); found {
				m.compare(left, right, false, depth+1)
			}
		}
	}
}

// search returns the index of x in a list or tuple, or -1, and pays as it goes.
func (m *meter) search(list starlark.Indexable, x starlark.Value) (int, error) {
	simple := textLength(x) < bytesPerUnit && wideBytes(x) == 0 && !isIterable(x)
	for i := range list.Len() {
		if simple {
			m.spend(1, 1)
		} else {
			m.compare(list.Index(i), x, false, 0)
		}
		if equal, err := starlark.Equal(list.Index(i), x); equal || err != nil {
			return i, err
		}
	}
	return -1, nil
}

// multiply pays for the product or quotient of two integers.
func (m *meter) multiply(x, y starlark.Value) { m.spend(wideBytes(x)/64, 1+wideBytes(y)/16) }

func isIterable(v starlark.Value) bool {
	_, ok := v.(starlark.Iterable)
	return ok
}

// textLength returns the length of a string or bytes, and 0 for anything else.
func textLength(v starlark.Value) int {
	switch v := v.(type) {
	case starlark.String:
		return len(v)
	case starlark.Bytes:
		return len(v)
	}
	return 0
}

// wideBytes returns the size of an integer of more than 64 bits, and 0 for anything else.
func wideBytes(v starlark.Value) int {
	switch v := v.(type) {
	case starlark.Int:
		if _, narrow := v.Int64(); !narrow {
			return v.BigInt().BitLen() / 8
		}
	case value:
		if n, ok := v.object.(number.Int); ok && n.Width() > 64 {
			return n.Width() / 8
		}
	}
	return 0
}
