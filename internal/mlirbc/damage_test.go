package mlirbc

import (
	"bufio"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
)

// numbers encodes an entry or a section.
func numbers(values ...uint64) string {
	var e encoder
	for _, n := range values {
		e.uint(n)
	}
	return contents(&e)
}

func contents(e *encoder) string {
	var data strings.Builder
	out := bufio.NewWriter(&data)
	e.writeTo(out)
	out.Flush()
	return data.String()
}

// A sketch is a file with one op name, "t.op", and the strings "builtin", "t", "op" and one more.
// Attribute 0 is loc(unknown), and type 0 is i64.
type sketch struct {
	long              string
	attributes, types []string // builtin ones, from index 1
	ir                string   // if empty, an op that has the last attribute as the metadata of its location
}

func (s sketch) file() string {
	attributes, types := slices.Concat([]string{numbers(unknownLoc)}, s.attributes), slices.Concat([]string{numbers(integerType, 64<<2)}, s.types)
	if s.ir == "" {
		attributes = append(attributes, numbers(fusedLocWithMetadata, 0, uint64(len(attributes)-1)))
		s.ir = numbers(1<<1, 0) + "\x00" + numbers(uint64(len(attributes)-1))
	}
	offsets := numbers(uint64(len(attributes)), uint64(len(types)))
	for _, table := range [][]string{attributes, types} {
		sizes := []uint64{builtinDialect, uint64(len(table))}
		for _, entry := range table {
			sizes = append(sizes, uint64(len(entry))<<1|1)
		}
		offsets += numbers(sizes...)
	}
	var out strings.Builder
	w := sectionWriter{out: bufio.NewWriter(&out)}
	for id, data := range []string{
		stringSection:       numbers(4, uint64(len(s.long)+1), 3, 2, 8) + "builtin\x00t\x00op\x00" + s.long + "\x00",
		dialectSection:      numbers(2, 0<<1, 1<<1, 1, 1, 1, 2),
		entitySection:       strings.Join(slices.Concat(attributes, types), ""),
		entityOffsetSection: offsets,
		irSection:           s.ir,
	} {
		w.section(sectionID(id), 1, &encoder{buffer: []byte(data)})
	}
	w.out.Flush()
	return source.BytecodeMagic + numbers(withOptionalArgLocations) + "\x00" + out.String()
}

func repeated(n int, entry func(previous uint64) string) (entries []string) {
	for i := range uint64(n) {
		entries = append(entries, entry(i))
	}
	return entries
}

func TestUnsoundFiles(t *testing.T) {
	const huge = 1 << 50
	ofType := func(types ...string) sketch {
		return sketch{types: types, attributes: []string{numbers(typeAttr, uint64(len(types)))}}
	}
	attributes := func(entries ...string) sketch { return sketch{attributes: entries} }
	withRegion := numbers(0) + string(rune(hasRegions)) + numbers(0, 1<<1)
	tensor := func(dims ...uint64) string {
		entry := numbers(tensorType, uint64(len(dims)))
		for _, size := range dims {
			entry += numbers(size << 1)
		}
		return entry + numbers(0)
	}
	zero := numbers(8) + strings.Repeat("\x00", 8)
	for _, test := range []struct {
		sketch
		want string
	}{
		{attributes(numbers(arrayAttr, 1, 1)), "is defined in terms of itself"},
		{attributes(numbers(arrayAttr, huge)), "cannot fit in the 0 bytes"},
		{attributes(numbers(arrayAttr, 1, 9)), "invalid attribute index 9"},
		{attributes(numbers(99)), "unknown code 99"},
		{attributes(numbers(unitAttr, 0)), "unexpected bytes"},
		{attributes(repeated(50_000, func(i uint64) string { return numbers(arrayAttr, 1, i) })...), "deeper than the limit"},
		{attributes(append(repeated(20_000, func(i uint64) string { return numbers(arrayAttr, 1, i) }), // which is decoded from the inside
			numbers(arrayAttr, 4, 5000, 10_000, 15_000, 20_000))...), "deeper than the limit"},
		{attributes(repeated(60, func(i uint64) string { return numbers(arrayAttr, 2, i, i) })...), "larger than the limit"},
		{attributes(numbers(floatAttr, 0, 0)), "expected the type of the number, but found 'i64'"},
		{attributes(numbers(stringAttr, 1), numbers(dictionaryAttr, 2, 1, 0, 1, 0)), "duplicate key"},
		{attributes(numbers(stringAttr, 1), numbers(fileLoc, 1, huge, 0)), "at most 32 bits"},
		{attributes(numbers(unitAttr), numbers(callSiteLoc, 0, 1)), "expected a location, but found 'unit'"},
		{attributes(numbers(denseArrayAttr, 0, 2) + zero), "8 bytes are not 2 elements"},
		{sketch{types: []string{tensor(3)}, attributes: []string{numbers(denseAttr, 1, 0)}}, "0 bytes are not the elements of 'tensor<3xi64>'"},
		{sketch{types: []string{tensor(1), tensor(huge, 1), tensor(huge)}, attributes: []string{
			numbers(denseAttr, 2) + zero, numbers(denseAttr, 3) + zero, numbers(sparseAttr, 1, 1, 2),
		}}, "take more than the limit"},
		{sketch{types: []string{tensor(0), tensor(1)}, attributes: []string{
			numbers(denseAttr, 2) + zero, numbers(sparseAttr, 1, 1, 1),
		}}, "sparse index #0 is not contained"},
		{sketch{types: []string{numbers(integerType, 0)}, attributes: []string{numbers(denseArrayAttr, 1, 1<<31, 0)}}, "take more than the limit"},
		{sketch{long: strings.Repeat("x", 1<<18), attributes: []string{
			numbers(stringAttr, 3), numbers(flatSymbolRefAttr, 1), numbers(symbolRefAttr, 1, 1000) + strings.Repeat(numbers(2), 1000),
		}}, "take more than the limit"},

		{ofType(numbers(integerType, 1<<24<<2)), "invalid width"},
		{ofType(numbers(noneType), numbers(unrankedTensorType, 1)), "expected a valid element type, but found 'none'"},
		{ofType(numbers(tensorType, 1, 1, 0)), "negative size"},
		{ofType(numbers(vectorType, 1, 0, 0)), "positive constant sizes"},
		{ofType(numbers(scalableVectorType, 0, 1, 2, 0)), "whether they are scalable"},
		{ofType(numbers(memRefType, 0, 0, 0)), "expected a layout"},
		{ofType(numbers(unrankedMemRefTypeWithSpace, 0, 0)), "expected a memory space"},

		{sketch{ir: numbers(2) + withRegion + numbers(huge)}, "cannot fit"},
		{sketch{ir: numbers(2) + withRegion + numbers(1, 1, 0)}, "fewer values than it announced"},
		{sketch{ir: numbers(2) + withRegion + numbers(1, 0, 1, 1, 0)}, "more values than it announced"},
		{sketch{ir: numbers(2, 0) + string(rune(hasOperands)) + numbers(0, 1, 0)}, "invalid value index 0"},
		{sketch{ir: numbers(2) + strings.Repeat(withRegion+numbers(1, 0, 2), 20_000)}, "deeper than the limit"},
		{sketch{ir: numbers(2) + strings.Repeat(withRegion+numbers(1, 20_000, 2), 9000)}, "more regions, blocks and values than fit"},
		{sketch{ir: numbers(2) + withRegion + numbers(1, 1, 1<<1|1, 1, 0) + "\x20" + numbers(2<<1, 0, 0) +
			numbers(0) + string(rune(hasOperands)) + numbers(0, 2, 0, 0)}, "an order of uses does not fit"},
	} {
		data := test.file()
		var err error
		bytes := allocated(func() { _, err = parse(data) })
		if err == nil || !strings.Contains(err.Error(), test.want) || !strings.HasPrefix(err.Error(), "f: error: invalid bytecode at offset ") {
			t.Errorf("got %v, want %q", err, test.want)
		}
		if bytes > 2<<20+100*uint64(len(data)) {
			t.Errorf("%q: a file of %d bytes took %d", test.want, len(data), bytes)
		}
	}
	mustParse(t, attributes(numbers(unitAttr)).file())
}

func TestEveryTruncationIsAnError(t *testing.T) {
	data, located := input(t, "ops.6.mlirbc"), regexp.MustCompile(`^f: error: invalid bytecode at offset \d+: `)
	for size := len(source.BytecodeMagic); size < len(data); size++ {
		if _, err := parse(data[:size]); err == nil || !located.MatchString(err.Error()) {
			t.Errorf("%d bytes give %v", size, err)
		}
	}
}

// FuzzRead checks that any bytecode gets an error that names the file, or is IR that
// can be verified and printed, and that reads back the same once it is written.
// Among its seeds are the chunks of the lit tests of dialects, so a plain run
// checks that for every built-in op.
func FuzzRead(f *testing.F) {
	binary, _ := filepath.Glob(inputs + "*.mlirbc")
	texts, _ := filepath.Glob("../../test/lit/dialects/*.mlir")
	nested, _ := filepath.Glob("../../test/lit/dialects/*/*.mlir")
	if len(binary) == 0 || len(texts) == 0 {
		f.Fatal("found no seeds")
	}
	for _, path := range binary {
		f.Add([]byte(input(f, filepath.Base(path))[len(source.BytecodeMagic):]))
	}
	for _, path := range append(texts, nested...) {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		for i, chunk := range strings.Split(string(text), "// -----") {
			u, err := parse(chunk)
			if err != nil || verify.Op(u.op) != nil {
				continue
			}
			if data, err := u.bytecode(Version - i%3); err == nil {
				if diff := cmp.Diff(u.text(), mustParse(f, data).text()); diff != "" {
					f.Errorf("%s, chunk %d:\n%s", path, i, diff)
				}
				f.Add([]byte(data[len(source.BytecodeMagic):]))
			} else if !isOwnRefusal(err) {
				f.Errorf("%s, chunk %d: %v", path, i, err)
			}
		}
	}

	f.Fuzz(func(t *testing.T, data []byte) {
		u, err := parse(source.BytecodeMagic + string(data))
		if err != nil {
			if !strings.HasPrefix(err.Error(), "f: error: ") {
				t.Fatalf("an error does not name the file: %v", err)
			}
			return
		}
		if verify.Op(u.op) != nil || isLarge(u) {
			return
		}
		want := u.text()
		printer.New(printer.Options{}).AppendFile(nil, u.op, u.appendix)
		written, err := u.bytecode(Version)
		if err != nil {
			if !isOwnRefusal(err) {
				t.Fatal(err)
			}
			return
		}
		again := mustParse(t, written)
		if diff := cmp.Diff(want, again.text()); diff != "" {
			t.Fatal(diff)
		}
		if !slices.EqualFunc(u.uses(), again.uses(), slices.Equal) {
			t.Fatal("the uses are in another order")
		}
	})
}

// isOwnRefusal is true of the errors that valid IR may get, which all say what to do.
func isOwnRefusal(err error) bool { return len(source.Diagnostics(err)[0].Notes) > 0 }

// isLarge reports whether printing would take long.
func isLarge(u unit) bool {
	const limit = 1 << 16
	for op := range u.op.PostOrder() {
		if parts.Extent(op.Discardable(), limit) > limit || op.Properties() != nil && parts.Extent(op.Properties(), limit) > limit {
			return true
		}
	}
	return false
}
