package driver_test

import (
	"errors"
	"testing"

	"github.com/pdl-opt/pdl-opt/driver"
)

// A limiter ends a run after two rewrites.
type limiter struct{ recorder }

var errEnough = errors.New("enough")

func (l *limiter) Err() error {
	if len(l.names) == 2 {
		return errEnough
	}
	return nil
}

func TestAJudgeEndsARun(t *testing.T) {
	module := parse(t, `"t.a"() : () -> ()`)
	config := driver.DefaultConfig()
	config.Observers = []driver.Observer{&limiter{recorder{kind: driver.Applied}}}
	result, err := newDriver(module, config, rename("a", "b", 1), rename("b", "c", 1), rename("c", "d", 1)).Apply(t.Context(), module)
	if got := names(t, module); got != "c" || result.Stop != driver.Failed || !errors.Is(err, errEnough) {
		t.Errorf("got %s, %v, %v", got, result.Stop, err)
	}
}
