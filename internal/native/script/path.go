package script

import (
	"strings"

	"go.starlark.net/starlark"

	"github.com/pdl-opt/pdl-opt/internal/native/object"
)

// A path is a namespace, class or function, such as arith.AddIOp.create. It is
// looked up when it is used, since scripts are loaded before dialects.
type path struct {
	set    *Set
	dotted string
}

// meaning returns the constant, function or constructor that a path names, or nil.
func (s *Set) meaning(dotted string) (v starlark.Value) {
	if v, ok := s.meanings.Load(dotted); ok {
		return v.(starlark.Value)
	}
	parts := strings.Split(dotted, ".")
	if f := s.Function(dotted); f != nil { // of a later script
		v = f.function
	} else if o, ok := s.library.Constant(parts, ""); ok {
		v = s.toStarlark(o)
	} else if overloads := s.library.Functions(parts, ""); overloads != nil {
		v = s.overloaded(dotted, overloads)
	} else if class := s.library.Class(parts, ""); class != nil {
		v = &function{set: s, name: dotted, call: func(r *object.Run, of object.Classes, args []object.Object) object.Object {
			if of == nil {
				return r.Construct(class, args)
			}
			o := r.Construct(class.Of(of[0]), args)
			if ref, ok := o.(*object.Ref); ok && len(args) == 0 {
				ref.Class = of[0]
			}
			return o
		}}
	} else {
		return nil
	}
	s.meanings.Store(dotted, v)
	return v
}

func (p *path) Name() string          { return p.dotted }
func (p *path) String() string        { return p.dotted }
func (p *path) Type() string          { return "name" }
func (p *path) Freeze()               {}
func (p *path) Truth() starlark.Bool  { return true }
func (p *path) Hash() (uint32, error) { return starlark.String(p.dotted).Hash() }
func (p *path) AttrNames() []string   { return nil }

func (p *path) Attr(name string) (starlark.Value, error) {
	longer := &path{p.set, p.dotted + "." + name}
	switch meaning := p.set.meaning(longer.dotted).(type) {
	case nil:
		if !p.set.library.IsNamespace(name) {
			return nil, p.set.undefined(longer.dotted)
		}
	case *function:
	default:
		return meaning, nil
	}
	return longer, nil
}

func (p *path) Get(key starlark.Value) (_ starlark.Value, found bool, err error) {
	if f, ok := p.set.meaning(p.dotted).(*function); ok {
		return f.Get(key)
	}
	return nil, false, p.set.undefined(p.dotted)
}

func (p *path) CallInternal(thread *starlark.Thread, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	if f, ok := p.set.meaning(p.dotted).(starlark.Callable); ok {
		return starlark.Call(thread, f, args, named)
	}
	return nil, p.set.undefined(p.dotted)
}
