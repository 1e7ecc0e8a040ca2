package drr

import (
	"fmt"
	"strconv"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// locate sets the location of the ops that are created next: as a directive
// says, or if that is nil, to those of the matched ops, fused.
func (e *emitter) locate(directive *node) {
	if e.located && e.location == directive {
		return
	}
	e.located, e.location = true, directive
	if directive == nil {
		count := e.source.countOps()
		e.call(e.builtin(fmt.Sprint("locate_at_first_", count), locateAtFirst(count)), "", e.matched)
		return
	}
	label, places := e.locationArgs(directive)
	if len(places) == 0 {
		e.call(e.builtin("locate_at_name", locateAtName), "", label)
	} else {
		e.call(e.builtin("locate", locateAtAll), "", append(label, places...))
	}
}

// locationArgs returns the string of a location directive, if it has one, and its ops and values.
func (e *emitter) locationArgs(n *node) (label, places []*ir.Value) {
	if len(n.args) == 0 {
		e.failf("At least one argument to location directive required")
	}
	for _, arg := range n.args {
		switch {
		case arg.kind != stringNode:
			for _, x := range e.use(arg.name) {
				if x.is(pdl.Attribute) || x.is(pdl.ValueRange) || x.form == property {
					e.failf("'%s' has no location: it is neither an op nor a single value", arg.name)
				}
				places = append(places, x.handle)
			}
		case label != nil:
			e.failf("Only one string attribute may be specified")
		case arg.text != "" || arg == n.args[len(n.args)-1] && places == nil:
			text, err := strconv.Unquote(`"` + arg.text + `"`) // it is pasted into a C++ literal
			if err != nil {
				text = arg.text
			}
			label = append(label, e.ConstantAttribute(e.at, e.ctx.StringAttr(text)))
		}
	}
	return label, places
}

// locateAtFirst fuses the locations of the first count of the matched ops, which
// is as many as the source pattern has. There may be more: MLIR also lists the op
// that a NativeCodeCall matches, and those that an either leaves behind.
func locateAtFirst(count int) body {
	return func(in *call.Call) (bool, error) {
		var scratch [8]ir.Location
		parts := scratch[:0]
		for _, h := range in.Args {
			if op := opOf(h); op != nil {
				parts = append(parts, op.Location())
			}
			for _, v := range h.Values() {
				parts = append(parts, v.Location())
			}
		}
		in.Location = ir.Fuse(parts[:min(count, len(parts))]...)
		return true, nil
	}
}

func locateAtName(in *call.Call) (bool, error) {
	name := in.Args[0].Attr().(*ir.StringAttr)
	in.Location = in.Context.NameLoc(name.Value, in.Context.UnknownLoc()).Location()
	return true, nil
}

// locateAtAll fuses the locations of ops and values. A string before them is the metadata.
func locateAtAll(in *call.Call) (bool, error) {
	var metadata ir.Attribute
	var parts []ir.LocationAttr
	for i, h := range in.Args {
		form := direct
		if _, isBox := h.Attr().(*box); isBox {
			form = boxed
		}
		switch o := objectOf(h, form).(type) {
		case *ir.Operation:
			parts = append(parts, in.Context.LocationAttr(o.Location()))
		case *ir.Value:
			parts = append(parts, in.Context.LocationAttr(o.Location()))
		default:
			if metadata = h.Attr(); metadata == nil || form == boxed {
				return false, fmt.Errorf("argument #%d is neither an op nor a value, so it has no location", i)
			}
		}
	}
	if len(in.Args) == 1 {
		in.Location = parts[0].Location()
	} else {
		in.Location = in.Context.FusedLoc(metadata, parts...).Location()
	}
	return true, nil
}
