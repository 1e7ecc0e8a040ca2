package script

import (
	"math/bits"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pdl-opt/pdl-opt/internal/native/object"
)

// isFree is true of the built-in functions and methods that cost no more than a step.
func isFree(name string) bool {
	switch name {
	case "append", "bool", "chr", "len", "range", "type":
		return true
	}
	return false
}

// metered returns v or, if it is one of Starlark's functions or methods, one that pays before it calls v.
func metered(v starlark.Value) starlark.Value {
	b, ok := v.(*starlark.Builtin)
	if !ok || isFree(b.Name()) {
		return v
	}
	return starlark.NewBuiltin(b.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (_ starlark.Value, err error) {
		defer object.Catch(&err)
		return meterOf(thread).call(b, args, named)
	}).BindReceiver(b.Receiver())
}

// arguments are those of a call that has not been checked yet.
type arguments struct {
	positional starlark.Tuple
	named      []starlark.Tuple
}

// at returns None for an argument that is not there.
func (a arguments) at(i int) starlark.Value {
	if i < len(a.positional) {
		return a.positional[i]
	}
	return starlark.None
}

func (a arguments) text(i int) string {
	text, _ := starlark.AsString(a.at(i))
	return text
}

// count returns an argument that limits a count, but at most most.
func (a arguments) count(i, most int) int {
	var n int
	if starlark.AsInt(a.at(i), &n) != nil || n < 0 {
		return most
	}
	return min(n, most)
}

func (a arguments) all() starlark.Tuple {
	all := slices.Clip(a.positional)
	for _, pair := range a.named {
		all = append(all, pair[1])
	}
	return all
}

// call pays for a call of a built-in, and makes it.
func (m *meter) call(b *starlark.Builtin, positional starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	args := arguments{positional, named}
	invoke := func() (starlark.Value, error) { return b.CallInternal(&m.thread, args.positional, args.named) }
	switch receiver := b.Receiver().(type) {
	case nil:
		if b.Name() == "getattr" {
			found, err := invoke()
			return metered(found), err
		}
		m.function(b.Name(), args)
	case starlark.String:
		if b.Name() == "format" {
			return m.format(receiver, "{", args.all(), invoke)
		}
		m.stringMethod(b.Name(), string(receiver), args)
	case *starlark.List:
		m.listMethod(b.Name(), receiver, args)
	case *starlark.Dict, *starlark.Set:
		m.tableMethod(b.Name(), receiver, args)
	}
	return invoke()
}

func (m *meter) function(name string, args arguments) {
	first := args.at(0)
	switch name {
	case "list", "tuple", "reversed", "bytes":
		m.copy(first)
		m.allocate(textLength(first), 1)
	case "enumerate":
		m.allocate(m.length(first), 2*elementBytes+elementSize(first))
	case "zip":
		shortest := maxMemory
		for _, each := range args.positional {
			m.iterate(each)
			shortest = min(shortest, m.length(each))
		}
		m.allocate(shortest, elementBytes*2*len(args.positional))
	case "set":
		m.allocate(1, tableBytes)
		m.insert(first)
	case "dict":
		m.allocate(1, tableBytes)
		m.insertPairs(args)
	case "any", "all":
		for element := range m.elements(first) {
			if bool(element.Truth()) == (name == "any") {
				break
			}
		}
	case "min", "max":
		if len(args.positional) > 1 {
			first = args.positional
		}
		m.order(first, args, 1)
	case "sorted":
		m.sort(args)
	case "str":
		if !is[starlark.String](first) {
			m.print(first)
		}
	case "repr":
		m.print(starlark.Tuple{first}) // in which a string is quoted too
	case "print", "fail":
		for _, each := range args.positional {
			m.print(each)
		}
		for _, separator := range args.named {
			m.allocate(len(args.positional), textLength(separator[1]))
		}
	case "dir":
		m.allocate(1, tableBytes)
	case "int":
		for _, each := range args.all() {
			m.spend(textLength(each)/64, 1+textLength(each)/64)
		}
	default:
		m.spend(textLength(first)/4, 1)
		m.allocate(wideBytes(first), 1)
	}
}

func (m *meter) sort(args arguments) {
	iterable := args.at(0)
	for _, pair := range args.named {
		if pair[0] == starlark.String("iterable") {
			iterable = pair[1]
		}
	}
	m.copy(iterable)
	m.order(iterable, args, 1+bits.Len(uint(m.length(iterable))))
}

// order pays for comparing each element so many times. If there is a key
// function, it puts one in its place that pays for what it returns.
func (m *meter) order(iterable starlark.Value, args arguments, times int) {
	pay := func(v starlark.Value) {
		before := m.work
		m.compare(v, v, true, 0)
		m.spend(m.work-before, times)
	}
	m.spend(m.length(iterable), 2)
	var key *starlark.Value
	if times > 1 && len(args.positional) > 1 { // only sorted takes it by position
		key = &args.positional[1]
	}
	for i, pair := range args.named {
		if pair[0] == starlark.String("key") {
			args.named[i] = slices.Clone(pair)
			key = &args.named[i][1]
		}
	}
	if key == nil || !is[starlark.Callable](*key) {
		for element := range m.elements(iterable) {
			pay(element)
		}
		return
	}
	f := *key
	*key = starlark.NewBuiltin("key", func(thread *starlark.Thread, _ *starlark.Builtin, element starlark.Tuple, _ []starlark.Tuple) (_ starlark.Value, err error) {
		defer object.Catch(&err)
		m.spend(1, 16)
		result, err := starlark.Call(thread, f, element, nil)
		if err == nil {
			pay(result)
		}
		return result, err
	})
}

// insertPairs pays for dict(...) and the method update.
func (m *meter) insertPairs(args arguments) {
	m.allocate(len(args.named), entryBytes)
	pairs := args.at(0)
	if is[*starlark.Dict](pairs) {
		m.insert(pairs)
		return
	}
	m.allocate(m.length(pairs), entryBytes)
	for pair := range m.elements(pairs) {
		for key := range m.elements(pair) {
			m.read(key)
			break
		}
	}
}

func (m *meter) stringMethod(name, s string, args arguments) {
	switch name {
	case "elems", "elem_ords", "codepoints", "codepoint_ords":
	case "startswith", "endswith", "removeprefix", "removesuffix":
		m.read(args.at(0))
	case "find", "rfind", "index", "rindex", "partition", "rpartition":
		m.scan(len(s))
	case "strip", "lstrip", "rstrip":
		m.spend(1+len(s)/bytesPerUnit, 1+len(args.text(0))/bytesPerUnit)
	case "lower", "upper", "title", "capitalize":
		m.spend(len(s)/2, 1)
		m.allocate(len(s), 1)
	case "join":
		m.afford(m.length(args.at(0)), len(s))
		for element := range m.elements(args.at(0)) {
			if m.allocate(len(s)+textLength(element), 2); !is[starlark.String](element) {
				break
			}
		}
	case "replace":
		n := args.count(2, m.occurrences(s, args.text(0)))
		m.allocate(n, len(args.text(1)))
		m.allocate(min(n, 1), len(s))
	case "splitlines":
		m.allocate(1+m.occurrences(s, "\n"), elementBytes)
	case "split", "rsplit":
		m.split(name, s, args)
	case "count":
		m.occurrences(s, args.text(0))
	default:
		m.spend(len(s)/4, 1)
	}
}

func (m *meter) occurrences(s, part string) int {
	m.scan(2 * len(s))
	n := strings.Count(s, part)
	m.spend(n, 1)
	return n
}

func (m *meter) split(name, s string, args arguments) {
	cuts := 0
	if separator := args.text(0); separator != "" {
		cuts = m.occurrences(s, separator)
	} else {
		m.spend(len(s)/4, 1)
		for range strings.FieldsSeq(s) {
			cuts++
		}
	}
	if name == "split" {
		cuts = args.count(1, cuts)
	} else if args.count(1, cuts) == cuts && is[starlark.Int](args.at(1)) {
		args.positional[1] = starlark.MakeInt(-1) // rsplit would reserve room for as many as it may cut
	}
	m.allocate(cuts+1, elementBytes)
}

func (m *meter) listMethod(name string, list *starlark.List, args arguments) {
	const movesPerUnit = 16
	switch name {
	case "extend":
		m.allocate(m.length(args.at(0)), 3*referenceBytes+elementSize(args.at(0))) // as the list grows
	case "index", "remove":
		m.search(list, args.at(0))
		m.spend(list.Len()/movesPerUnit, 1)
		if len(args.positional) > 1 { // it starts after what was found
			for element := range m.elements(list) {
				m.compare(element, args.at(0), false, 0)
			}
		}
	case "insert", "pop":
		if i, err := starlark.AsInt32(args.at(0)); err == nil && i < 0 {
			m.spend(min(-i, list.Len())/movesPerUnit, 1)
		} else if err == nil {
			m.spend(max(list.Len()-i, 0)/movesPerUnit, 1)
		}
	}
}

func (m *meter) tableMethod(name string, table starlark.Value, args arguments) {
	switch name {
	case "keys", "values":
		m.copy(table)
	case "items":
		m.allocate(m.length(table), entryBytes)
	case "update", "union", "symmetric_difference":
		if is[*starlark.Dict](table) {
			m.insertPairs(args)
			return
		}
		if name != "update" {
			m.insert(table)
		}
		for _, each := range args.positional {
			m.insert(each)
		}
	case "difference":
		m.combine(syntax.MINUS, table, args.at(0))
	case "intersection":
		m.combine(syntax.AMP, table, args.at(0))
	case "issubset", "issuperset":
		m.lookUp(args.at(0))
		m.scan(m.length(table))
	default:
		m.read(args.at(0))
	}
}
