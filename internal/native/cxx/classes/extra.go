package classes

import (
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// This file reads what the prelude has for one of MLIR's dialects. There, a class X_extra adds to
// the generated class X of an op: its bases become those of X, and its members take the place of
// those of their names. Each `void build(...)` is a builder, whose body has `builder` and `state`.

// declareExtras declares the prelude's part of a dialect, and returns what that adds to the class of each op.
func (t *Table) declareExtras(dialect string) map[string]*syntax.Class {
	decls, extras := t.library.Extras(dialect), map[string]*syntax.Class{}
	t.library.Program.Declare(&check.Unit{Role: check.Library}, decls)
	for ; len(decls) > 0; decls = decls[1:] {
		switch decl := decls[0].(type) {
		case *syntax.Namespace:
			decls = append(slices.Clip(decls), decl.Decls...)
		case *syntax.Class:
			if class, ok := strings.CutSuffix(decl.Name.Last().Text, "_extra"); ok {
				extras[class] = decl
			}
		}
	}
	return extras
}

// deferExtras puts off the prelude's part of a dialect of MLIR that is loaded from its records.
// That part defines what the records only declare.
func (t *Table) deferExtras(dialect, namespace string) {
	if strings.TrimPrefix(namespace, "::") == "mlir::"+dialect {
		extras := sync.OnceValue(func() map[string]*syntax.Class { return t.declareExtras(dialect) })
		t.dialects[dialect].extras = extras
		t.library.Program.DeferNamespace(namespace, nil, func() { extras() })
	}
}

// withExtras returns describe, for an op that is loaded from its record, with what the prelude adds to its class.
func (t *Table) withExtras(class, name string, describe func() Op) func() Op {
	dialect, _, _ := strings.Cut(name, ".")
	d := t.dialects[dialect]
	if d == nil || d.extras == nil {
		return describe
	}
	return func() Op {
		op := describe()
		if extra := d.extras()[shortName(class)]; extra != nil {
			op.Builders, op.Interfaces = slices.Clip(op.Builders), slices.Clip(op.Interfaces)
			op.extend(extra)
		}
		return op
	}
}

// extend adds the class X_extra to the description of X.
func (op *Op) extend(extra *syntax.Class) {
	for _, base := range extra.Bases {
		if name, ok := base.Type.(*syntax.Name); ok {
			op.Interfaces = append(op.Interfaces, name.String())
		}
	}
	for _, member := range extra.Members() {
		if f, ok := member.(*syntax.Func); ok {
			op.own = append(op.own, f.Name.Last().Text)
		}
	}
	var others []scan.Token
	for rest := extra.Body[1 : len(extra.Body)-1]; len(rest) > 0; {
		if len(rest) < 3 || !rest[0].Is("void") || !rest[1].Is("build") {
			others, rest = append(others, rest[0]), rest[1:]
			continue
		}
		var params, body []scan.Token
		params, rest = enclosed(rest[2:])
		body, rest = enclosed(rest)
		op.Builders = append(op.Builders, Builder{Params: paramsOf(params), Body: "auto &builder = $_builder; auto &state = $_state; " + scan.Spell(body)})
	}
	op.Declarations += "\n" + scan.Spell(others)
}

// enclosed returns what lies between the bracket that starts tokens and its match, and what follows.
func enclosed(tokens []scan.Token) (inside, rest []scan.Token) {
	depth := 0
	end := slices.IndexFunc(tokens, func(t scan.Token) bool {
		depth += nesting(t, "({", ")}")
		return depth == 0
	})
	return tokens[1:end], tokens[end+1:]
}

func nesting(t scan.Token, opening, closing string) int {
	switch {
	case t.Text == "" || strings.Trim(t.Text, opening) == "":
		return len(t.Text)
	case strings.Trim(t.Text, closing) == "":
		return -len(t.Text)
	}
	return 0
}

// paramsOf reads a list of parameters, each of which has a name.
func paramsOf(tokens []scan.Token) (params []Param) {
	for len(tokens) > 0 {
		depth := 0
		end := slices.IndexFunc(tokens, func(t scan.Token) bool {
			depth += nesting(t, "({<", ")}>")
			return depth == 0 && t.Is(",")
		})
		one := tokens
		if tokens = nil; end >= 0 {
			one, tokens = one[:end], one[end+1:]
		}
		var p Param
		if i := slices.IndexFunc(one, func(t scan.Token) bool { return t.Is("=") }); i >= 0 {
			one, p.Default = one[:i], scan.Spell(one[i+1:])
		}
		p.Type, p.Name = scan.Spell(one[:len(one)-1]), one[len(one)-1].Text
		params = append(params, p)
	}
	return params
}
