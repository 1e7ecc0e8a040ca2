package lsp

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

const (
	pause    = 150 * time.Millisecond // before work that the next key would only cancel
	patience = 2 * time.Second        // for work that an answer can do without
)

var errEdited = errors.New("the document has changed")

// An analysis is the work on one version of a document. Each stage sets its results, and then closes its channel.
type analysis struct {
	*server
	doc    *document
	open   []*document // all, as they were when it began
	ctx    context.Context
	cancel context.CancelFunc

	found []*source.Diagnostic // and not yet published
	shown []diagnostic

	checked     chan struct{}
	invocations []invocation
	view        *view

	ran  chan struct{}
	runs []*run

	proved chan struct{}

	state    sync.Mutex
	read     []*document // those whose text counts
	verdicts []verdict   // so far
}

// analyze starts an analysis after a delay.
func (s *server) analyze(d *document, open []*document, delay time.Duration) *analysis {
	a := &analysis{server: s, doc: d, open: open, checked: make(chan struct{}), ran: make(chan struct{}), proved: make(chan struct{})}
	a.ctx, a.cancel = context.WithCancel(s.ctx)
	s.work.Go(func() {
		if a.sleep(delay) {
			a.proceed(delay == 0)
		}
	})
	return a
}

// sleep reports whether the analysis is still wanted after some time.
func (a *analysis) sleep(delay time.Duration) bool {
	select {
	case <-time.After(delay):
	case <-a.ctx.Done():
	}
	return a.ctx.Err() == nil
}

func (a *analysis) proceed(isEdit bool) {
	a.view = newView(a)
	isWanted := a.stage(a.check, a.checked)
	if isEdit {
		// A sync.Pool keeps the loads of old versions alive for two cycles of the collector.
		// Left to its own pace, that would count them as live, and make each cycle longer than the last.
		runtime.GC()
	}
	if !isWanted || !a.sleep(pause) || !a.stage(a.run, a.ran) {
		return
	}
	can := a.client.Capabilities.Workspace
	if a.refresh("inlayHint", can.InlayHint); a.stage(a.prove, a.proved) {
		a.refresh("codeLens", can.CodeLens)
	}
}

// stage runs some work and publishes what that finds. It reports whether the analysis is still wanted.
func (a *analysis) stage(work func(report func(*source.Diagnostic)), done chan struct{}) bool {
	report := func(d *source.Diagnostic) { a.found = append(a.found, d) }
	reportAll(report, source.Diagnostics(a.contain(a.doc.path, func() error {
		work(report)
		return nil
	})))
	if a.ctx.Err() != nil {
		return false
	}
	a.contain(a.doc.path, func() error {
		a.publish()
		return nil
	})
	close(done)
	return true
}

// publish sends all diagnostics so far, the first time and whenever there are more.
func (a *analysis) publish() {
	isFirst, before := a.shown == nil, len(a.shown)
	a.shown, a.found = a.addDiagnostics(append([]diagnostic{}, a.shown...), a.found), nil
	a.publishing.Lock()
	defer a.publishing.Unlock()
	if a.ctx.Err() == nil && (isFirst || len(a.shown) > before) {
		a.conn.Notify(a.ctx, "textDocument/publishDiagnostics", publishParams{a.doc.uri, &a.doc.version, a.shown})
	}
}

// await waits for a stage on behalf of a request. If the analysis is replaced by one of the same text, it returns that.
func (a *analysis) await(ctx context.Context, stage func(*analysis) chan struct{}) (*analysis, error) {
	for {
		select {
		case <-stage(a):
			return a, nil
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-a.ctx.Done():
		}
		next := a.latest(a.doc.uri)
		if next == nil || next == a || next.doc != a.doc {
			return nil, errEdited
		}
		a = next
	}
}

func isChecked(a *analysis) chan struct{} { return a.checked }
func hasRun(a *analysis) chan struct{}    { return a.ran }
func isProved(a *analysis) chan struct{}  { return a.proved }

func (a *analysis) noteRead(d *document) {
	a.state.Lock()
	defer a.state.Unlock()
	if !slices.Contains(a.read, d) {
		a.read = append(a.read, d)
	}
}

// mayHaveRead reports whether a is out of date now that d has been edited.
// One that is under way is, if it has yet to find out which files it needs.
func (a *analysis) mayHaveRead(d *document) bool {
	select {
	case <-a.ran:
	default:
		return true
	}
	a.state.Lock()
	defer a.state.Unlock()
	return slices.ContainsFunc(a.read, func(read *document) bool { return read.uri == d.uri })
}
