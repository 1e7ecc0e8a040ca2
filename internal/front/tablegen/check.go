package tablegen

import "github.com/pdl-opt/pdl-opt/internal/base/source"

// A check is an assert, or a dump, which has no condition.
type check struct {
	at                 place
	condition, message Value
}

func (l *Loader) readCheck(n *phraseNode) check {
	if n.Assert != nil {
		return check{l.placeOf(n.Assert.Condition), l.value(n.Assert.Condition, nil), l.value(n.Assert.Message, nil)}
	}
	message := l.value(n.Dump, nil)
	if _, ok := message.(*Record); ok {
		message = l.apply(expr{op: opRepr, args: []Value{message}, typ: stringType, at: l.current})
	}
	return check{at: l.current, message: message}
}

// runCheck runs a check of the record, which may be nil.
func (l *Loader) runCheck(c check, record *Record) {
	message := "(assert message is not a string)"
	if s, ok := c.message.(String); ok {
		message = s.Text
	} else if c.condition == nil {
		message = c.message.String()
	}
	if c.condition == nil {
		l.spend(includeSteps + len(message)/bytesPerStep)
		if l.options.Dump != nil {
			l.options.Dump(&source.Diagnostic{Severity: source.Note, Pos: c.at.position(), Message: message})
		}
		return
	}
	holds, ok := asInt(c.condition)
	if !ok {
		c.at.failf("assert condition must of type bit, bits, or int.")
	}
	if holds == 0 {
		d := c.at.errorf("assertion failed: %s", message)
		if record != nil {
			d.Notef(record.Position(), "assertion failed in this record")
		}
		l.report(d)
	}
}
