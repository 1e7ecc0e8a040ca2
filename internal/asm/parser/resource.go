package parser

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/ir"
)

type blobUse struct {
	t        ir.Type
	resource *ir.Resource
}

func (p *reader) resource(name string) *ir.Resource {
	p.fileFacts++
	if p.resources == nil {
		p.resources, p.blobAttrs = map[string]*ir.Resource{}, map[blobUse]*ir.DenseResourceAttr{}
		p.blobKeys = map[*ir.Resource]token{}
	}
	if p.resources[name] == nil {
		p.resources[name] = &ir.Resource{Name: name}
		p.appendix.Blobs = append(p.appendix.Blobs, p.resources[name])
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
	const noSection, noOwner = "expected identifier key in file metadata dictionary", "expected identifier key for 'resource' entry"
	p.entries(metadataClose, "#-}", noSection, func(section token, name string) {
		if section.kind == quoted {
			p.failf(section, noSection)
		}
		if name != "dialect_resources" && name != "external_resources" {
			p.failf(section, "unknown key '%s' in file metadata dictionary", name)
		}
		p.expect('{', "expected '{'")
		p.entries('}', "}", noOwner, func(group token, owner string) {
			if group.kind == quoted {
				p.failf(group, noOwner)
			}
			p.expect('{', "expected '{'")
			switch {
			case name == "external_resources":
				p.passResources(&p.appendix.External, owner)
			case owner == "builtin":
				p.entries('}', "}", "expected identifier key for 'resource' entry", p.blob)
			case p.mayNameResources(owner) && p.options.Patterns:
				p.failf(group, "the resources of dialect '%s' cannot go from patterns to the output, since only its C++ knows what names them", owner)
			case p.mayNameResources(owner):
				p.passResources(&p.appendix.Dialect, owner)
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

// checkBareKeys refuses patterns that name a blob by its key alone. No reference
// would carry that blob to the output, where the key may be another's.
func (p *reader) checkBareKeys(root *ir.Operation) {
	held := map[*ir.Resource]bool{}
	for use := range p.blobAttrs {
		held[use.resource] = true
	}
	others := slices.DeleteFunc(slices.Clone(p.appendix.Blobs), func(r *ir.Resource) bool { return held[r] })
	if bare := asm.SpelledResources(root, others); len(bare) > 0 {
		p.failf(p.blobKeys[bare[0]], "the resource '%s' cannot go from patterns to the output, since no dense_resource<...> names it", bare[0].Name)
	}
}

// mayNameResources reports whether the input may keep text of a dialect, and so name its resources.
func (p *reader) mayNameResources(name string) bool {
	if d := p.ctx.Dialect(name); d != nil {
		return d.AllowUnknownEntities || d.Partial
	}
	spells := func(text string) bool { return strings.Contains(p.text[p.start:], text) }
	return p.options.AllowUnregistered && (spells(name+".") || spells(name+"<"))
}

// passResources adds entries to the one of groups that has the owner.
func (p *reader) passResources(groups *[]asm.ExternalResources, owner string) {
	i := slices.IndexFunc(*groups, func(g asm.ExternalResources) bool { return g.Owner == owner })
	if i < 0 {
		i, *groups = len(*groups), append(*groups, asm.ExternalResources{Owner: owner})
	}
	group := &(*groups)[i]
	p.entries('}', "}", "expected identifier key for 'external_resources' entry", func(_ token, name string) {
		entry := asm.ExternalResource{Resource: ir.Resource{Name: name}}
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
}

func (p *reader) blob(key token, name string) {
	r := p.resource(name)
	p.blobKeys[r] = key
	p.readBlob(r)
}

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
