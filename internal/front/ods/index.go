package ods

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

// RecordOf returns the record of an op that has been loaded, or nil.
func (l *Loader) RecordOf(op string) *tablegen.Record {
	if loaded := l.ops[op]; loaded != nil {
		return loaded.Record
	}
	return nil
}

// BuiltinRecords evaluates the file of a built-in dialect's ops, which is MLIR's own if
// an include folder has it. It registers nothing, and returns nil if there is no such file.
func (l *Loader) BuiltinRecords(dialect string) []*tablegen.Record {
	for path, text := range preludeSections() {
		if strings.Contains(text, "@ops "+dialect+" ") {
			reader := tablegen.NewLoader(l.options)
			_ = reader.Include(path, source.Position{}) // what came before an error is still of use
			return reader.Records().DerivedFrom("Op")
		}
	}
	return nil
}

// noteOps tells a cross-reference, which may be nil, which of its defs are ops.
func noteOps(index *xref.Index, records *tablegen.Records) {
	if index == nil {
		return
	}
	for _, s := range index.Symbols {
		if r := records.Def(s.Name); s.Kind == xref.Constant && r.IsA("Op") {
			s.Kind, s.Op = xref.Op, OpName(r)
		}
	}
}
