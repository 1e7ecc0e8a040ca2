package ir

import (
	"regexp"
	"slices"
	"strconv"
)

// A Resource is a blob that a file holds in its {-# ... #-} section.
type Resource struct {
	Name      string
	Alignment int // 0 if the file has no blob of this name
	Data      string
}

// ExternalResources are the entries of that section that belong to some tool, or
// to a dialect whose C++ reads them. They are only passed through.
type ExternalResources struct {
	Owner   string
	Entries []ExternalResource
}

// An ExternalResource is a boolean or a string, or a blob if Value is nil.
type ExternalResource struct {
	Resource
	Value Attribute
}

// An Appendix is what a file says that its ops do not hold, and that printing them needs.
type Appendix struct {
	Blobs             []*Resource // of the builtin dialect
	Dialect, External []ExternalResources
	// Spellings has the blanks of each text as this file has them, whatever others do.
	Spellings map[*TextAttr]KeptText
}

// SpelledResources returns those of blobs whose key is in the text that root, or an
// op in it, keeps: a dialect may name a blob with no dense_resource<> around it.
func SpelledResources(root *Operation, blobs []*Resource) []*Resource {
	if len(blobs) == 0 {
		return nil
	}
	spelled := map[string]bool{}
	token := regexp.MustCompile(`"(?:[^"\\]|\\.)*"|[\w$.@]+`)
	walk := EntityWalk{Wanted: HoldsText, Visit: func(e Entity) bool {
		if text := TextOf(e); text != nil {
			for _, key := range token.FindAllString(text.Body, -1) {
				spelled[key] = true
			}
		}
		return true
	}}
	for op := range root.PostOrder() {
		walk.Op(op)
	}
	return slices.DeleteFunc(slices.Clone(blobs), func(blob *Resource) bool {
		var key Speller // a key that needs no quotes is taken to have none
		key.Keyword(blob.Name)
		return !spelled[string(key.Buffer)]
	})
}

// resourceKeys gives each resource a key of its own, though they come from several files.
type resourceKeys struct {
	of      map[*Resource]*Resource // the resource under its key
	byKey   map[string]*Resource
	written map[*Resource]bool
}

// Reserve lets r keep its key, unless a different resource has that already.
func (s *Speller) Reserve(r *Resource) { s.keys.assign(r) }

func (k *resourceKeys) assign(r *Resource) *Resource {
	if k.of == nil {
		*k = resourceKeys{map[*Resource]*Resource{}, map[string]*Resource{}, map[*Resource]bool{}}
	}
	for keyed, n := r, 1; k.of[r] == nil; n++ {
		switch holder := k.byKey[keyed.Name]; {
		case holder == nil:
			k.of[r], k.byKey[keyed.Name] = keyed, keyed
		case *holder == *keyed:
			k.of[r] = holder
		default:
			keyed = &Resource{r.Name + "_" + strconv.Itoa(n), r.Alignment, r.Data}
		}
	}
	return k.of[r]
}

func (s *Speller) resource(r *Resource) {
	r = s.keys.assign(r)
	if s.Keyword(r.Name); !s.keys.written[r] {
		s.keys.written[r], s.Resources = true, append(s.Resources, r)
	}
}
