package survey

import "strings"

// A head is a class or a def, up to its body.
type head struct {
	keyword, name string
	parents       []string
	arguments     []string          // the names among the arguments of those
	texts         []string          // and the strings
	fields        map[string]string // what its body sets to a string
}

// A skimmer reads words, strings and marks. Comments and code are no tokens.
type skimmer struct {
	rest  string
	token string // "" at the end; a string has its first quote only
}

func (s *skimmer) skipTo(end string) { _, s.rest, _ = strings.Cut(s.rest, end) }

// skipComment skips a /* comment */, in which others may nest.
func (s *skimmer) skipComment() {
	for depth := 0; s.rest != ""; {
		switch {
		case strings.HasPrefix(s.rest, "/*"):
			s.rest, depth = s.rest[2:], depth+1
		case strings.HasPrefix(s.rest, "*/"):
			if s.rest, depth = s.rest[2:], depth-1; depth == 0 {
				return
			}
		default:
			s.rest = s.rest[1:]
		}
	}
}

func (s *skimmer) next() {
	for s.token = ""; s.rest != "" && s.token == ""; {
		size := 1
		switch c := s.rest[0]; {
		case c <= ' ':
			s.rest = s.rest[1:]
			continue
		case strings.HasPrefix(s.rest, "//"):
			s.skipTo("\n")
			continue
		case strings.HasPrefix(s.rest, "/*"):
			s.skipComment()
			continue
		case strings.HasPrefix(s.rest, "[{"):
			s.skipTo("}]")
			continue
		case c == '"':
			for ; size < len(s.rest) && s.rest[size] != '"'; size++ {
				if s.rest[size] == '\\' {
					size++
				}
			}
			s.token, s.rest = s.rest[:min(size, len(s.rest))], s.rest[min(size+1, len(s.rest)):]
			return
		case isWordByte(c):
			for size < len(s.rest) && isWordByte(s.rest[size]) {
				size++
			}
		}
		s.token, s.rest = s.rest[:size], s.rest[size:]
	}
}

func isWordByte(c byte) bool {
	return c == '_' || 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9'
}

// skim fills in what a file has at first sight: no include is followed, and all branches count.
func (f *File) skim(text string) (includes []string) {
	s := &skimmer{rest: text}
	var last *head
	for s.next(); s.token != ""; {
		switch word := s.token; word {
		case "class", "multiclass", "def", "defm":
			last = s.head()
			f.heads = append(f.heads, last)
		case "include":
			if s.next(); strings.HasPrefix(s.token, `"`) {
				includes = append(includes, s.token[1:])
			}
		case "name", "cppNamespace", "cppClassName":
			if s.next(); s.token != "=" {
				continue
			} else if s.next(); !strings.HasPrefix(s.token, `"`) {
				continue
			}
			if word == "cppNamespace" {
				f.namespaces = append(f.namespaces, s.token[1:])
			}
			if last != nil && last.fields == nil {
				last.fields = map[string]string{}
			}
			if last != nil && last.fields[word] == "" {
				last.fields[word] = s.token[1:]
			}
		default:
			s.next()
		}
	}
	return includes
}

func (s *skimmer) head() *head {
	h, depth, inParents := &head{keyword: s.token}, 0, false
	for s.next(); s.token != "" && s.token != ";" && (depth > 0 || s.token != "{"); s.next() {
		switch t := s.token; {
		case t == "<":
			depth++
		case t == ">":
			depth--
		case t == ":" && depth == 0:
			inParents = true
		case t[0] == '"' && inParents:
			h.texts = append(h.texts, t[1:])
		case !isWordByte(t[0]):
		case inParents && depth == 0:
			h.parents = append(h.parents, t)
		case inParents:
			h.arguments = append(h.arguments, t)
		case h.name == "":
			h.name = t
		}
	}
	return h
}
