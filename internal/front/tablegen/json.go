package tablegen

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// WriteJSON prints the defs as `llvm-tblgen --dump-json` does.
func (rs *Records) WriteJSON(w io.Writer) error {
	j := jsonWriter{bufio.NewWriter(w)}
	instances := map[string][]string{}
	for name := range rs.classes {
		instances[name] = nil
	}
	root := map[string]func(){"!tablegen_json_version": func() { j.WriteString("1") }}
	for _, def := range rs.sorted() {
		root[def.Name] = func() { j.record(def) }
		for _, class := range def.superclasses {
			instances[class.Name] = append(instances[class.Name], def.Name)
		}
	}
	root["!instanceof"] = func() {
		members := map[string]func(){}
		for class, names := range instances {
			members[class] = func() { writeArray(j, names, j.text) }
		}
		j.object(members)
	}
	j.object(root)
	j.WriteString("\n")
	return j.Flush()
}

// A jsonWriter streams its output, since the printable forms of nested dags
// can make that far larger than the records.
type jsonWriter struct{ *bufio.Writer }

// object sorts the keys; each member writes its own value.
func (j jsonWriter) object(members map[string]func()) {
	j.WriteString("{")
	for i, key := range slices.Sorted(maps.Keys(members)) {
		if i > 0 {
			j.WriteString(",")
		}
		j.text(key)
		j.WriteString(":")
		members[key]()
	}
	j.WriteString("}")
}

func writeArray[T any](j jsonWriter, elems []T, write func(T)) {
	j.WriteString("[")
	for i, elem := range elems {
		if i > 0 {
			j.WriteString(",")
		}
		write(elem)
	}
	j.WriteString("]")
}

func (j jsonWriter) text(s string) {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(s) // a string always encodes
	j.WriteString(strings.TrimSuffix(b.String(), "\n"))
}

func (j jsonWriter) record(def *Record) {
	var loose, locations []string
	members := map[string]func(){
		"!anonymous":    func() { fmt.Fprint(j, def.Anonymous) },
		"!fields":       func() { writeArray(j, loose, j.text) },
		"!locs":         func() { writeArray(j, locations, j.text) },
		"!name":         func() { j.text(def.Name) },
		"!superclasses": func() { writeArray(j, recordNames(def.superclasses), j.text) },
	}
	for _, at := range def.places {
		p := at.position()
		locations = append(locations, fmt.Sprintf("%s:%d", filepath.Base(p.Name), p.Line))
	}
	for _, f := range def.fields {
		members[f.name] = func() { j.value(f.value) }
		if f.loose {
			loose = append(loose, f.name)
		}
	}
	j.object(members)
}

func (j jsonWriter) value(v Value) {
	switch v := v.(type) {
	case Unset:
		j.WriteString("null")
	case Bit, Int:
		j.WriteString(v.String())
	case String:
		j.text(v.Text)
	case *Bits, *List:
		writeArray(j, parts(v), j.value)
	default:
		j.compound(v)
	}
}

func (j jsonWriter) compound(v Value) {
	kind := "complex"
	members := map[string]func(){
		"kind":      func() { j.text(kind) },
		"printable": func() { j.text(v.String()) },
	}
	switch v := v.(type) {
	case *Record:
		kind, members["def"] = "def", members["printable"]
	case *Dag:
		kind, members["operator"] = "dag", func() { j.value(v.Operator) }
		if v.Name != "" {
			members["name"] = func() { j.text(v.Name) }
		}
		pairs := make([][]Value, len(v.Args))
		for i, arg := range v.Args {
			pairs[i] = []Value{arg, nameValue(v.Names[i])}
		}
		members["args"] = func() { writeArray(j, pairs, func(pair []Value) { writeArray(j, pair, j.value) }) }
	case *expr:
		if isVariable(v) {
			kind, members["var"] = "var", members["printable"]
		} else if v.op == opBit && isVariable(v.args[0]) {
			kind, members["var"] = "varbit", func() { j.text(v.args[0].String()) }
			members["index"] = func() { j.value(v.args[1]) }
		}
	}
	j.object(members)
}

func isVariable(v Value) bool {
	e, ok := v.(*expr)
	return ok && e.op <= opField
}
