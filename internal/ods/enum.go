package ods

import (
	"cmp"

	"github.com/pdl-opt/pdl-opt/internal/tablegen"
	"github.com/pdl-opt/pdl-opt/ir"
)

// EnumCase reads a record of class EnumCase.
func EnumCase(r *tablegen.Record) ir.EnumCase {
	return ir.EnumCase{Symbol: r.Text("symbol"), Keyword: r.Text("str"), Value: uint64(r.Int("value"))}
}

// EnumClass returns the C++ name of an EnumInfo, such as "::mlir::arith::CmpIPredicate".
func EnumClass(r *tablegen.Record) string {
	return qualify(r.Text("cppNamespace"), r.Text("className"))
}

// Enum reads a record of class EnumInfo.
func Enum(r *tablegen.Record) *ir.Enum {
	enum := &ir.Enum{Name: r.Text("className"), Width: cmp.Or(int(r.Int("bitwidth")), 32)}
	for _, c := range r.Defs("enumerants") {
		enum.Cases = append(enum.Cases, EnumCase(c))
	}
	if r.IsA("BitEnumBase") {
		enum.Separator, enum.PreferGroups = cmp.Or(r.Text("separator"), "|"), r.Bool("printBitEnumPrimaryGroups")
	}
	return enum
}
