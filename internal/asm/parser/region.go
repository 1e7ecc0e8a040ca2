package parser

import "github.com/pdl-opt/pdl-opt/ir"

// Region implements ir.OpParser.
func (p *reader) Region(args ...ir.Argument) *ir.Region {
	open := p.expect('{', "expected '{' to begin a region")
	region := p.regions.New()
	if len(args) > 0 || p.tok.kind != '}' {
		p.descend(open)
		p.inRegion(func() {
			p.entryBlock(region, args)
			for p.tok.kind != '}' {
				p.blockBody(p.blockLabel(region))
			}
		})
		p.depth--
	}
	p.next()
	return region
}

// entryBlock reads the first block of a region. Its label is optional, and is
// forbidden if the op's own syntax has named its arguments.
func (p *reader) entryBlock(region *ir.Region, args []ir.Argument) {
	named := len(args) > 0 && args[0].Ref.Name != ""
	if p.tok.kind == blockName {
		if named {
			p.failf(p.tok, "invalid block name in region with named arguments")
		}
		entry := p.blockLabel(region)
		p.blockBody(entry)
		if len(args) > 0 && len(entry.Args()) > len(args) {
			p.failf(p.tok, "entry block arguments were already defined")
		}
		return
	}
	entry := region.Append(p.blocks.New())
	for i := 0; named && i < len(args); i++ {
		ref := args[i].Ref
		if earlier, ok := p.firstMention(ref.Name); ok {
			p.fail(ref.Loc.Errorf("region entry argument '%s' is already in use", ref.Name).Notef(earlier, "previously referenced here"))
		}
		p.addArgument(entry, args[i])
	}
	p.blockBody(entry)
}

// blockLabel reads "^name(%arg: type):", and adds that block to region.
func (p *reader) blockLabel(region *ir.Region) *ir.Block {
	name := p.expect(blockName, "expected block name")
	b := p.block(name)
	if b.defined {
		p.failf(name, "redefinition of block '%s'", p.spelling(name))
	}
	if b.defined = true; p.index != nil {
		p.index.defineBlock(b)
	}
	region.Append(b.block)
	if p.accept('(') && !p.accept(')') {
		for more := true; more; more = p.accept(',') {
			arg := ir.Argument{Ref: p.argumentName()}
			p.expect(':', "expected ':' and type for SSA operand")
			arg.Type = p.Type()
			arg.Loc = p.argumentLocation(arg.Ref)
			p.addArgument(b.block, arg)
		}
		p.expect(')', "expected ')'")
	}
	p.expect(':', "expected ':' after block name")
	return b.block
}

func (p *reader) blockBody(b *ir.Block) {
	for s := (series{block: b, start: p.tok.start}); p.tok.kind != blockName && p.tok.kind != '}'; {
		p.continueSeries(&s)
	}
}

// argumentLocation reads the location of an argument, which is that of its name if none follows.
func (p *reader) argumentLocation(name ir.OperandRef) ir.Location {
	if loc, ok := p.OptionalLocation(); ok {
		return loc
	}
	return name.Loc
}

func (p *reader) addArgument(b *ir.Block, arg ir.Argument) {
	v := b.AddArg(arg.Type, arg.Loc)
	if alias, ok := p.placeholder[arg.Loc]; ok {
		p.deferred = append(p.deferred, deferredLocation{alias, v})
	}
	p.define(arg.Ref.Name, arg.Ref.Loc, v, 1)
}
