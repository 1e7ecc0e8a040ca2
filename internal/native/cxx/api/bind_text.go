package api

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A stream is a raw_ostream.
type stream struct {
	target  *cell       // a string
	chars   *run.Buffer // or a vector
	isLog   bool
	printer ir.AsmPrinter
}

func (b bindings) bindText() {
	b.in("pdl::text_base", methods{
		"size":    fn1(func(s string) int { return len(s) }),
		"begin":   fn1(func(s string) string { return s }),
		"compare": fn2(strings.Compare),
		"rfind":   fn2(strings.LastIndex),
		"find": with3(func(r *Run, s, part string, from uint64) int {
			if r.thread.Step(len(s) / 256); from <= uint64(len(s)) {
				if i := strings.Index(s[from:], part); i >= 0 {
					return int(from) + i
				}
			}
			return -1
		}),
		"cut_": fn3(func(s string, from, count uint64) string {
			s = s[min(from, uint64(len(s))):]
			return s[:min(count, uint64(len(s)))]
		}),
	})
	b.in("pdl", methods{
		"textAt": with2(textAt),
		"join":   with2((*Run).join),
		"repeat": with2(func(r *Run, count, char uint64) string {
			r.thread.Allocate(int(min(count, 2*run.MaxMemory)), 1)
			return strings.Repeat(string([]byte{byte(char)}), int(count))
		}),
		"recase":        fn2(recase),
		"spell":         fn1(func(n int64) string { return strconv.FormatInt(n, 10) }),
		"spellUnsigned": fn2(strconv.FormatUint),
		"spellFloat":    fn3(spellFloat),
		"readInteger":   with3(readInteger),
		"readFloat": fn2(func(text string, out cell) bool {
			x, err := strconv.ParseFloat(text, 64)
			*variable(out) = run.Double(x)
			return err == nil && !strings.Contains(text, "_")
		}),
	})
	b.in("llvm", methods{
		"errs":    with0(func(*Run) cell { return reference(stream{isLog: true}) }),
		"nulls":   with0(func(*Run) cell { return reference(stream{}) }),
		"format_": with2(formatted),
	})
	b["llvm::raw_ostream::put_"] = do2(func(r *Run, s stream, text string) {
		if s.isLog {
			r.thread.Allocate(len(text), 16)
			r.Log(text)
		} else if s.printer != nil {
			r.thread.Allocate(len(text), 1)
			s.printer.Text(text)
		} else if s.chars != nil {
			r.thread.Allocate(len(text), run.CellSize)
			for i := range len(text) {
				s.chars.Cells = append(s.chars.Cells, run.Int(int64(int8(text[i]))))
			}
		} else if s.target != nil {
			*s.target = cell{P: r.join(Decode[string](r, *s.target), text)}
		}
	})
	b.in("llvm::raw_svector_ostream", methods{
		"into_": fn1(func(target cell) stream { return stream{chars: variable(target).P.(*run.Buffer)} }),
		"str": with1(func(r *Run, s stream) string {
			if s.chars == nil {
				return Decode[string](r, *s.target)
			}
			return textAt(r, cell{P: s.chars}, uint64(len(s.chars.Cells)))
		}),
	})
	b["llvm::StringRef::"+syntax.Constructor] = do2(func(r *Run, this, text cell) { *variable(this) = cell{P: textAt(r, text, math.MaxUint64)} })
	b.in("llvm::raw_string_ostream", methods{
		"into_": fn1(func(target cell) stream { return stream{target: variable(target)} }),
		"str":   fn1(func(s stream) cell { return cell{P: s.target} }),
	})
}

func (r *Run) join(a, b string) string {
	r.thread.Allocate(len(b), 1)
	r.thread.Step(len(a) / 256)
	return a + b
}

// textAt returns so many characters, or if that is npos, those before a zero.
func textAt(r *Run, pointer cell, count uint64) string {
	if s, ok := pointer.P.(string); ok && pointer.N <= uint64(len(s)) {
		if s = s[pointer.N:]; count == math.MaxUint64 {
			s, _, _ = strings.Cut(s, "\x00")
			return s
		} else if count <= uint64(len(s)) {
			return s[:count]
		}
	}
	var text []byte
	for ; uint64(len(text)) < count && pointer.P != nil; pointer.N++ {
		char := byte(run.Target(pointer, scan.Pos{}).N)
		if char == 0 && count == math.MaxUint64 {
			break
		}
		text = append(text, char)
	}
	r.thread.Allocate(len(text), 1)
	return string(text)
}

// recase changes the case of ASCII letters only.
func recase(s string, upper bool) string {
	text := []byte(s)
	for i, c := range text {
		if isLetter := 'a' <= c|0x20 && c|0x20 <= 'z'; isLetter && upper {
			text[i] &^= 0x20
		} else if isLetter {
			text[i] |= 0x20
		}
	}
	return string(text)
}

func spellFloat(x float64, format, digits int) string {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(x, 'g', 0, 64), "+"))
	}
	return strconv.FormatFloat(x, byte(format), digits, 64)
}

// readInteger gives an APInt that is wide enough to be read as signed. A radix of 0 goes by the prefix.
func readInteger(r *Run, text string, radix int, out cell) bool {
	r.thread.Step(len(text) * (1 + len(text)/1024))
	if radix == 1 || radix > 36 || strings.ContainsAny(text, "_+") {
		return false
	}
	n, ok := new(big.Int).SetString(text, radix)
	if ok {
		*variable(out) = cell{P: number.IntFromBig(max(65, n.BitLen()+1), n)}
	}
	return ok
}

// formatted is formatv, for arguments that have been spelled.
func formatted(r *Run, pattern string, args []string) (text string) {
	for next := 0; ; next++ {
		before, rest, found := strings.Cut(pattern, "{")
		if text = r.join(text, before); !found {
			return text
		}
		if pattern, found = strings.CutPrefix(rest, "{"); found {
			text, next = text+"{", next-1
			continue
		}
		field, rest, closed := strings.Cut(rest, "}")
		i, err := strconv.Atoi(field)
		if field == "" {
			i = next
		} else if err != nil || !closed {
			run.Failf("the field {%s} of a formatv is not supported", field)
		}
		text, pattern = r.join(text, args[checkIndex(i, len(args))]), rest
	}
}
