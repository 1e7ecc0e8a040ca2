package vm

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/call"
)

// Disassemble returns the program's code as text, for people to read. Registers
// are named by bank: a, o, t and v for attributes, ops, types and values,
// capitals for ranges of them, and r and b for regions and blocks. Constants stand in place of their registers.
func (p *Program) Disassemble() string {
	d := disassembler{Program: p, names: p.registerNames()}
	functions := slices.Clone(p.matchers)
	for _, f := range p.rewriters {
		functions = append(functions, *f)
	}
	for i, f := range functions {
		if i > 0 {
			d.out.WriteByte('\n')
		}
		fmt.Fprintf(&d.out, "@%s(%s) -> %d\n", f.name, spellWords(f.params, d.register), f.entry)
		for pc := word(0); int(pc) < len(f.code); {
			pc = d.instruction(f.code, pc)
		}
	}
	return d.out.String()
}

type disassembler struct {
	*Program
	names map[register]string
	out   strings.Builder
}

// instruction writes the instruction at pc, and returns the address of the next.
func (d *disassembler) instruction(code []word, pc word) word {
	row, rest := instructions[code[pc]], code[pc+1:]
	var results, operands, targets []string
	for _, f := range []field(row.fields) {
		words := rest[:1]
		if f == outputs || f == inputs || f == addresses {
			words, rest = cut(rest)
		} else {
			rest = rest[1:]
		}
		switch f {
		case output, outputs:
			if len(words) > 0 {
				results = append(results, spellWords(words, d.register), "=")
			}
		case inputs:
			operands = append(operands, "("+spellWords(words, d.register)+")")
		case address, addresses:
			targets = append(targets, spellWords(words, func(w word) string { return fmt.Sprint(w) }))
		case otherSite:
		default:
			operands = append(operands, d.operand(f, words[0]))
		}
	}
	line := append(results, row.mnemonic)
	if len(operands) > 0 {
		line = append(line, strings.Join(operands, ", "))
	}
	if len(targets) > 0 {
		line = append(line, "->", strings.Join(targets, ", "))
	}
	fmt.Fprintf(&d.out, "%6d  %s\n", pc, strings.Join(line, " "))
	return word(len(code) - len(rest))
}

func (d *disassembler) operand(f field, w word) string {
	switch f {
	case input:
		return d.register(w)
	case signed:
		return fmt.Sprint(int32(w))
	case opName:
		return strconv.Quote(d.opNames[w].String())
	case attrName:
		return strconv.Quote(d.attrNames[w])
	case callSite:
		return strconv.Quote(d.calls[w].name)
	case patternInfo:
		p := d.patterns[w]
		return fmt.Sprintf("@%s benefit(%d)", p.rewriter.name, p.Benefit)
	case usersFilter:
		return d.filters[w].String()
	case sizesTable:
		return d.groupSizes[w].String()
	case switchTable:
		return d.switches[w].cases.String()
	case createSite:
		c := &d.creations[w]
		text := strconv.Quote(c.name.String())
		if len(c.attrNames) > 0 {
			text += fmt.Sprintf(" %q", c.attrNames)
		}
		if c.infers {
			text += " inferred"
		}
		if c.regions >= 0 {
			text += fmt.Sprintf(" regions(%d)", c.regions)
		}
		return text
	}
	if w == allGroups {
		return "*"
	}
	return fmt.Sprint(w)
}

func (d *disassembler) register(r register) string { return d.names[r] }

// registerNames spells the constants, and numbers the other registers of each bank from 0.
func (p *Program) registerNames() map[register]string {
	names := map[register]string{}
	for _, c := range p.presets {
		names[c.register] = c.value.String()
	}
	for k, size := range p.bankSizes {
		number := 0
		for i := range size {
			if r := makeRegister(call.Kind(k), i); names[r] == "" {
				names[r] = fmt.Sprintf("%c%d", "aotvAOTVrb"[k], number)
				number++
			}
		}
	}
	return names
}

func spellWords(words []word, spell func(word) string) string {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = spell(w)
	}
	return strings.Join(texts, ", ")
}
