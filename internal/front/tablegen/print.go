package tablegen

import "strings"

func printed(v Value) string {
	var p printer
	p.value(v)
	return p.String()
}

type printer struct{ strings.Builder }

func (p *printer) value(v Value) {
	switch v := v.(type) {
	case *Bits:
		p.list("{ ", reversed(v.Bits), " }")
	case *List:
		p.list("[", v.Elems, "]")
	case *Dag:
		p.WriteString("(")
		p.named(v.Operator, v.Name)
		separator := " "
		for i, arg := range v.Args {
			p.WriteString(separator)
			p.named(arg, v.Names[i])
			separator = ", "
		}
		p.WriteString(")")
	case *expr:
		p.expr(v)
	default:
		p.WriteString(v.String())
	}
}

func (p *printer) expr(e *expr) {
	switch e.op {
	case opParameter, opLocal, opField, opAnonymousName:
		p.WriteString(e.name)
	case opAccess:
		p.value(e.args[0])
		p.WriteString("." + e.name)
	case opBit:
		p.value(e.args[0])
		p.list("{", e.args[1:], "}")
	case opElement, opSlice:
		p.value(e.args[0])
		p.list("[", e.args[1:], "]")
	case opInstance:
		p.list(e.call.class.Name+"<", e.args, ">")
	default:
		p.WriteString("!" + operators[e.op].name)
		if e.subject != nil {
			p.WriteString("<" + e.subject.String() + ">")
		}
		p.list("(", e.args, ")")
	}
}

func (p *printer) named(v Value, name string) {
	p.value(v)
	if name != "" {
		p.WriteString(":$" + name)
	}
}

func (p *printer) list(open string, values []Value, end string) {
	p.WriteString(open)
	for i, v := range values {
		if i > 0 {
			p.WriteString(", ")
		}
		p.value(v)
	}
	p.WriteString(end)
}
