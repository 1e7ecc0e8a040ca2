package parser

import (
	"encoding/binary"
	"encoding/hex"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A file holds the names that an input defines outside its ops.
type file struct {
	aliases   map[string]alias // by name, with the sigil
	distinct  map[uint64]*ir.DistinctAttr
	resources map[string]*ir.Resource
	blobAttrs map[blobUse]*ir.DenseResourceAttr
	external  []ir.ExternalResources

	// fileFacts counts look-ups in the maps above. A phrase that made one may
	// mean something else in the next input, so it is not cached by its text.
	fileFacts int
	wideBytes int    // see countWide
	expansion extent // of the aliases used since the last definition began

	deferred    []deferredLocation
	placeholder map[ir.Location]token // the alias that each stands for
}

type alias struct {
	value ir.Entity
	extent
}

// An extent bounds the bytes and the depth of a value with its aliases written
// out. A few lines of aliases can double either, over and over.
type extent struct{ size, depth int }

type blobUse struct {
	t        ir.Type
	resource *ir.Resource
}

// A deferredLocation is that of an op or an argument whose alias is defined later.
type deferredLocation struct {
	alias token
	set   interface{ SetLocation(ir.Location) }
}

// aliasDefinition reads "#name = attribute" or "!name = type".
func (p *reader) aliasDefinition() {
	t, what := p.tok, "attribute"
	if t.kind == bangName {
		what = "type"
	}
	name := p.spelling(t)
	if _, taken := p.aliases[name]; taken {
		p.failf(t, "redefinition of %s alias id '%s'", what, name[1:])
	}
	if strings.Contains(name, ".") {
		p.failf(t, "%s names with a '.' are reserved for dialect-defined names", what)
	}
	p.next()
	p.expect('=', "expected '=' in "+what+" alias definition")

	p.expansion = extent{}
	var value ir.Entity
	if t.kind == bangName {
		value = p.Type()
	} else {
		value = p.Attribute(nil)
	}
	a := alias{value, extent{p.expansion.size + int(p.tok.start-t.end), p.expansion.depth + 1}}
	if a.depth > maxDepth {
		p.tooDeep(t)
	}
	if a.size > source.MaxSize {
		p.failf(t, "written out, this alias is larger than the limit of %d MiB", source.MaxSize>>20)
	}
	if p.aliases == nil {
		p.aliases = map[string]alias{}
	}
	p.aliases[name] = a
}

// aliased returns the value of the alias that t names.
func (p *reader) aliased(t token) ir.Entity {
	a, ok := p.aliases[p.spelling(t)]
	if !ok {
		p.fail(p.origin.At(int(t.end)).Errorf("undefined symbol alias id '%s'", p.spelling(t)[1:]))
	}
	p.fileFacts++
	p.expansion = extent{min(p.expansion.size+a.size, source.MaxSize), max(p.expansion.depth, a.depth)}
	return a.value
}

// trailingLocation reads loc(...), which comes next. Unlike others, it may be
// an alias that is not defined yet, which is then returned instead.
func (p *reader) trailingLocation() (loc ir.Location, later token) {
	tokens := p.gather(false)
	if len(tokens) == 4 && tokens[2].kind == hashName && tokens[3].kind == ')' {
		if _, ok := p.aliases[p.spelling(tokens[2])]; !ok {
			p.finish(tokens, tokens.size())
			return p.at(tokens[2]), tokens[2]
		}
	}
	return p.locations.read(p, tokens, "", true, lowering.location).Location(), token{}
}

func (p *reader) resolveLocations() {
	for _, d := range p.deferred {
		a, ok := p.aliases[p.spelling(d.alias)]
		if !ok {
			p.failf(d.alias, "operation location alias was never defined")
		}
		loc, ok := a.value.(ir.LocationAttr)
		if !ok {
			p.failf(d.alias, "expected location, but found '%s'", a.value)
		}
		d.set.SetLocation(loc.Location())
	}
}

func (p *reader) resource(name string) *ir.Resource {
	p.fileFacts++
	if p.resources == nil {
		p.resources, p.blobAttrs = map[string]*ir.Resource{}, map[blobUse]*ir.DenseResourceAttr{}
	}
	if p.resources[name] == nil {
		p.resources[name] = &ir.Resource{Name: name}
	}
	return p.resources[name]
}

func (p *reader) denseResource(t ir.Type, name string) ir.Attribute {
	use := blobUse{t, p.resource(name)}
	if p.blobAttrs[use] == nil {
		p.blobAttrs[use] = p.ctx.NewDenseResourceAttr(t, use.resource)
	}
	return p.blobAttrs[use]
}

// metadata reads {-# dialect_resources: {...}, external_resources: {...} #-}.
func (p *reader) metadata() {
	p.next()
	p.entries(metadataClose, "#-}", "expected identifier key in file metadata dictionary", func(section token, name string) {
		if name != "dialect_resources" && name != "external_resources" {
			p.failf(section, "unknown key '%s' in file metadata dictionary", name)
		}
		p.expect('{', "expected '{'")
		p.entries('}', "}", "expected identifier key for 'resource' entry", func(group token, owner string) {
			p.expect('{', "expected '{'")
			switch {
			case name == "external_resources":
				p.externalResources(owner)
			case owner == "builtin":
				p.entries('}', "}", "expected identifier key for 'resource' entry", p.blob)
			case p.ctx.Dialect(owner) == nil:
				p.failf(group, "dialect '%s' is unknown", owner)
			default:
				p.failf(group, "unexpected 'resource' section for dialect '%s'", owner)
			}
		})
	})
}

// entries reads "key: value, ..." up to a closing token. value reads each value.
func (p *reader) entries(end kind, endText, noKey string, value func(key token, name string)) {
	for first := true; !p.accept(end); first = false {
		if !first && !p.accept(',') {
			p.unexpected("expected ',' or '%s'", endText)
		}
		key := p.tok
		if key.kind != word && key.kind != quoted {
			p.failf(key, "%s", noKey)
		}
		p.next()
		p.expect(':', "expected ':'")
		value(key, p.nameOf(key))
	}
}

// nameOf returns the text of a word or a string.
func (p *reader) nameOf(t token) string {
	if t.kind == quoted {
		return unquote(p.spelling(t))
	}
	return p.spelling(t)
}

func (p *reader) externalResources(owner string) {
	group := ir.ExternalResources{Owner: owner}
	p.entries('}', "}", "expected identifier key for 'external_resources' entry", func(_ token, name string) {
		entry := ir.ExternalResource{Resource: ir.Resource{Name: name}}
		switch text := p.Peek(); {
		case text == "true" || text == "false":
			entry.Value = p.ctx.BoolAttr(text == "true")
			p.next()
		case strings.HasPrefix(text, `"0x`):
			p.readBlob(&entry.Resource)
		case p.tok.kind == quoted:
			entry.Value = p.ctx.StringAttr(p.Quoted())
		default:
			p.failf(p.tok, "expected string value for key '%s'", name)
		}
		group.Entries = append(group.Entries, entry)
	})
	p.external = append(p.external, group)
}

func (p *reader) blob(_ token, name string) { p.readBlob(p.resource(name)) }

// readBlob reads a hexadecimal string whose first four bytes are an alignment.
func (p *reader) readBlob(r *ir.Resource) {
	data, ok := p.hexString(p.tok)
	if !ok {
		p.failf(p.tok, "expected hex string blob for key '%s'", r.Name)
	}
	if len(data) < 4 {
		p.failf(p.tok, "expected hex string blob for key '%s' to encode alignment in first 4 bytes", r.Name)
	}
	alignment := binary.LittleEndian.Uint32([]byte(data[:4]))
	if alignment&(alignment-1) != 0 {
		p.failf(p.tok, "expected hex string blob for key '%s' to encode alignment in first 4 bytes, but got non-power-of-2 value: %d", r.Name, alignment)
	}
	r.Alignment, r.Data = max(1, int(alignment)), data[4:]
	p.next()
}

// hexString returns the bytes of a token such as "0x01FF".
func (p *reader) hexString(t token) (string, bool) {
	digits, ok := strings.CutPrefix(p.spelling(t), `"0x`)
	if !ok {
		return "", false
	}
	// A block at a time, since making a string of all the bytes would copy them.
	var data strings.Builder
	var from, to [4096]byte
	data.Grow(len(digits) / 2)
	for digits = digits[:len(digits)-1]; digits != ""; {
		taken := copy(from[:], digits)
		n, err := hex.Decode(to[:], from[:taken])
		if err != nil {
			return "", false
		}
		data.Write(to[:n])
		digits = digits[taken:]
	}
	return data.String(), true
}
