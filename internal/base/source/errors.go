package source

import (
	"errors"
	"fmt"
)

// MaxErrors is how many errors a front end reports of one file.
const MaxErrors = 100

// An ErrorList collects the errors of a front end that goes on after one. Its zero value is empty.
type ErrorList struct {
	errs []error
	seen map[string]bool
}

// Add adds the diagnostics in err, which may be nil, except for those that the list
// has already: a fault in shared code is met once for each of its uses.
func (l *ErrorList) Add(err error) {
	for _, d := range Diagnostics(err) {
		text := d.Render(false)
		switch {
		case l.seen[text] || l.Full():
			continue
		case len(l.errs) == MaxErrors:
			d = &Diagnostic{Message: fmt.Sprintf("too many errors; stopping after %d", MaxErrors)}
		case l.seen == nil:
			l.seen = map[string]bool{}
		}
		l.errs, l.seen[text] = append(l.errs, d), true
	}
}

// Full reports whether the list has had to refuse an error, so that it is time to stop.
func (l *ErrorList) Full() bool { return len(l.errs) > MaxErrors }

// Err returns the errors in the order in which they came, for [Diagnostics], or nil.
func (l *ErrorList) Err() error { return errors.Join(l.errs...) }
