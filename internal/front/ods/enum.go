package ods

import (
	"cmp"

	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// enumClass returns the C++ name of an EnumInfo, such as "::mlir::arith::CmpIPredicate".
func enumClass(r *tablegen.Record) string {
	return qualify(r.Text("cppNamespace"), r.Text("className"))
}

// setEnum gives p the syntax of a plain C++ value of an EnumInfo.
func setEnum(p *format.Param, r *tablegen.Record) {
	p.Kind, p.Enum, p.EnumName = format.BareEnumParam, readEnum(r), r.Text("summary")
	if r.IsA("BitEnumBase") && !r.Bool("printBitEnumQuoted") {
		p.Kind = format.FlagsParam
	}
}

// readEnum reads a record of class EnumInfo.
func readEnum(r *tablegen.Record) *ir.Enum {
	enum := &ir.Enum{Name: r.Text("className"), Width: cmp.Or(int(r.Int("bitwidth")), 32)}
	for _, c := range r.Defs("enumerants") {
		enum.Cases = append(enum.Cases, ir.EnumCase{Symbol: c.Text("symbol"), Keyword: c.Text("str"), Value: uint64(c.Int("value"))})
	}
	if r.IsA("BitEnumBase") {
		enum.Separator, enum.PreferGroups = cmp.Or(r.Text("separator"), "|"), r.Bool("printBitEnumPrimaryGroups")
	}
	return enum
}
