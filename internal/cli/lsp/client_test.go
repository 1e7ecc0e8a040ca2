package lsp_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"github.com/sourcegraph/jsonrpc2"

	"github.com/pdl-opt/pdl-opt/internal/cli/command"
)

// The tests declare the protocol afresh, so that a slip in the server's names cannot pass.
type (
	object   = map[string]any
	position struct{ Line, Character int }
	span     struct{ Start, End position }
	location struct {
		URI   string
		Range span
	}
	diagnostic struct {
		Range              span
		Severity           int
		Code               string
		Message            string
		RelatedInformation []struct {
			Location location
			Message  string
		}
	}
	published struct {
		URI         string
		Version     int
		Diagnostics []diagnostic
	}
)

// A client is an editor at the other end of two pipes. Its folder has a name that URIs must escape.
type client struct {
	testing.TB
	conn   *jsonrpc2.Conn
	dir    string
	status chan int
	stop   func()
	log    bytes.Buffer // of the server

	texts    map[string]string
	versions map[string]int

	mu        sync.Mutex
	latest    map[string]published
	refreshes []string
	news      chan struct{}
}

type pipes struct {
	io.Reader
	io.WriteCloser
}

// connect starts a server with some flags, in which %S is the client's folder, and some files there.
func connect(t testing.TB, env command.Environment, files map[string]string, flags ...string) *client {
	c := &client{
		TB: t, dir: filepath.Join(t.TempDir(), "my 100% é#dir"), status: make(chan int, 1), news: make(chan struct{}, 1),
		texts: map[string]string{}, versions: map[string]int{}, latest: map[string]published{},
	}
	os.Mkdir(c.dir, 0o755)
	for name, text := range files {
		c.write(name, text)
	}
	args := []string{"lsp"}
	for _, flag := range flags {
		args = append(args, strings.ReplaceAll(flag, "%S", c.dir))
	}
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	env.Stdin, env.Stdout, env.Stderr = serverIn, serverOut, &c.log
	go func() {
		status := command.Run(context.Background(), env, args)
		serverOut.Close()
		serverIn.Close()
		c.status <- status
	}()
	c.conn = jsonrpc2.NewConn(context.Background(), jsonrpc2.NewBufferedStream(pipes{clientIn, clientOut}, jsonrpc2.VSCodeObjectCodec{}), c)
	return c
}

// start also initializes the server, and at the end checks that it shuts down with nothing to log.
func start(t testing.TB, files map[string]string, flags ...string) *client {
	return connect(t, command.Environment{}, files, flags...).initialize(object{})
}

func (c *client) initialize(params object) *client {
	params["rootUri"] = c.uri("")
	request[object](c, "initialize", params)
	c.notify("initialized", object{})
	c.stop = sync.OnceFunc(func() {
		request[any](c, "shutdown", nil)
		c.notify("exit", nil)
		if status := <-c.status; status != 0 || c.log.Len() > 0 {
			c.Errorf("the server has ended with status %d, and logged:\n%s", status, &c.log)
		}
	})
	c.Cleanup(c.stop)
	return c
}

func (c *client) Handle(ctx context.Context, conn *jsonrpc2.Conn, message *jsonrpc2.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if message.Method == "textDocument/publishDiagnostics" {
		var p published
		json.Unmarshal(*message.Params, &p)
		c.latest[p.URI] = p
	} else {
		conn.Reply(ctx, message.ID, nil)
		c.refreshes = append(c.refreshes, message.Method)
	}
	select {
	case c.news <- struct{}{}:
	default:
	}
}

// until waits for the server to send what makes a condition hold. The limit only keeps a failure from being a hang.
func (c *client) until(holds func() bool) {
	c.Helper()
	for limit := time.After(2 * time.Minute); ; {
		c.mu.Lock()
		ok := holds()
		c.mu.Unlock()
		if ok {
			return
		}
		select {
		case <-c.news:
		case <-limit:
			c.Fatal("the server has not sent what was awaited")
		}
	}
}

func request[T any](c *client, method string, params any) (result T) {
	c.Helper()
	if err := c.conn.Call(context.Background(), method, params, &result); err != nil {
		c.Fatalf("%s %v: %v", method, params, err)
	}
	return result
}

func (c *client) notify(method string, params any) {
	c.conn.Notify(context.Background(), method, params)
}

func (c *client) write(name, text string) {
	path := filepath.Join(c.dir, name)
	os.MkdirAll(filepath.Dir(path), 0o755)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		c.Fatal(err)
	}
}

func (c *client) uri(name string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(c.dir, name)), "/")}).String()
}

func (c *client) about(name string) object { return object{"textDocument": object{"uri": c.uri(name)}} }

// edit opens a document or changes it, and saves nothing.
func (c *client) edit(name, text string) {
	c.versions[name]++
	document := object{"uri": c.uri(name), "version": c.versions[name]}
	if _, isOpen := c.texts[name]; isOpen {
		c.notify("textDocument/didChange", object{"textDocument": document, "contentChanges": []object{{"text": text}}})
	} else {
		document["text"] = text
		c.notify("textDocument/didOpen", object{"textDocument": document})
	}
	c.texts[name] = text
}

func (c *client) close(name string) {
	c.notify("textDocument/didClose", c.about(name))
	delete(c.texts, name)
}

// checked returns the first diagnostics of the latest edit.
func (c *client) checked(name string) (found []diagnostic) {
	c.Helper()
	c.until(func() bool {
		p, ok := c.latest[c.uri(name)]
		found = p.Diagnostics
		return ok && p.Version == c.versions[name]
	})
	return found
}

// diagnostics returns all, once the RUN lines and the prover are done, as "severity «text» message".
func (c *client) diagnostics(name string) (lines []string) {
	c.Helper()
	c.lenses(name)
	for _, d := range c.checked(name) {
		first, _, _ := strings.Cut(d.Message, "\n")
		lines = append(lines, []string{1: "error", "warning", "remark"}[d.Severity]+" «"+cut(c.texts[name], d.Range)+"» "+first)
	}
	return lines
}

// lenses returns each after its line.
func (c *client) lenses(name string) (lines []string) {
	c.Helper()
	for _, lens := range request[[]struct {
		Range   span
		Command struct{ Title string }
	}](c, "textDocument/codeLens", c.about(name)) {
		lines = append(lines, strings.TrimSpace(linesOf(c.texts[name])[lens.Range.Start.Line])+" ⇒ "+lens.Command.Title)
	}
	return lines
}

// hints returns each after the text that comes before it in its line.
func (c *client) hints(name string) (lines []string) {
	c.Helper()
	params := c.about(name)
	params["range"] = object{"start": object{"line": 0, "character": 0}, "end": object{"line": 1 << 20, "character": 0}}
	for _, hint := range request[[]struct {
		Position position
		Label    string
	}](c, "textDocument/inlayHint", params) {
		lines = append(lines, strings.TrimSpace(cut(c.texts[name], span{position{hint.Position.Line, 0}, hint.Position}))+" ⇒ "+hint.Label)
	}
	return lines
}

// at returns the parameters for the place of ‸ in an excerpt of a document.
func (c *client) at(name, excerpt string) object {
	c.Helper()
	start := strings.Index(c.texts[name], strings.Replace(excerpt, "‸", "", 1))
	if start < 0 {
		c.Fatalf("%s has no %q", name, excerpt)
	}
	return c.atOffset(name, start+strings.Index(excerpt, "‸"))
}

func (c *client) atOffset(name string, offset int) object {
	before, params := linesOf(c.texts[name][:offset]), c.about(name)
	params["position"] = object{"line": len(before) - 1, "character": len(utf16.Encode([]rune(before[len(before)-1])))}
	params["context"] = object{"includeDeclaration": true}
	return params
}

func (c *client) hover(name, excerpt string) string {
	c.Helper()
	return request[struct{ Contents struct{ Value string } }](c, "textDocument/hover", c.at(name, excerpt)).Contents.Value
}

// places returns the locations that a request gives, each as its file's name and its line with «marks».
func (c *client) places(method, name, excerpt string) (lines []string) {
	c.Helper()
	for _, l := range request[[]location](c, "textDocument/"+method, c.at(name, excerpt)) {
		u, err := url.Parse(l.URI)
		if err != nil {
			c.Fatal(err)
		}
		path := filepath.FromSlash(u.Path)
		text, isOpen := c.texts[strings.TrimPrefix(u.Path, filepath.ToSlash(c.dir)+"/")]
		if !isOpen {
			data, err := os.ReadFile(path)
			if err != nil {
				c.Fatal(err)
			}
			text = strings.TrimPrefix(string(data), "\uFEFF")
		}
		start, end := position{l.Range.Start.Line, 0}, position{l.Range.End.Line, 1 << 20}
		line := cut(text, span{start, l.Range.Start}) + "«" + cut(text, l.Range) + "»" + cut(text, span{l.Range.End, end})
		lines = append(lines, filepath.Base(path)+": "+strings.TrimSpace(line))
	}
	return lines
}

type completion struct {
	Label, Detail string
	TextEdit      struct{ Range span }
}

// complete gives a document a text, and returns the completions at the ‸ in it.
func (c *client) complete(name, marked string) []completion {
	c.Helper()
	c.edit(name, strings.Replace(marked, "‸", "", 1))
	return request[struct{ Items []completion }](c, "textDocument/completion", c.atOffset(name, strings.Index(marked, "‸"))).Items
}

type symbol struct {
	Name                  string
	Range, SelectionRange span
	Children              []symbol
}

// outline returns the names, each with its children in brackets.
func (c *client) outline(name string) string {
	var spell func([]symbol) string
	spell = func(symbols []symbol) string {
		var names []string
		for _, s := range symbols {
			if !strings.Contains(cut(c.texts[name], s.Range), cut(c.texts[name], s.SelectionRange)) {
				c.Errorf("%s is not in its own range", s.Name)
			}
			if s.Children != nil {
				s.Name += "(" + spell(s.Children) + ")"
			}
			names = append(names, s.Name)
		}
		return strings.Join(names, " ")
	}
	return spell(request[[]symbol](c, "textDocument/documentSymbol", c.about(name)))
}

func linesOf(text string) []string {
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
}

// cut returns the text of a range in UTF-16.
func cut(text string, s span) string {
	lines := slices.Clone(linesOf(text)[s.Start.Line : s.End.Line+1])
	last := utf16.Encode([]rune(lines[len(lines)-1]))
	lines[len(lines)-1] = string(utf16.Decode(last[:min(s.End.Character, len(last))]))
	lines[0] = string(utf16.Decode(utf16.Encode([]rune(lines[0]))[s.Start.Character:]))
	return strings.Join(lines, "\n")
}

// expect compares lines. One that is wanted may end in … for any text.
func (c *client) expect(what string, got []string, want ...string) {
	c.Helper()
	for i := range min(len(got), len(want)) {
		if start, ok := strings.CutSuffix(want[i], "…"); ok && strings.HasPrefix(got[i], start) {
			got[i] = want[i]
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		c.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func (c *client) expectHover(name, excerpt string, parts ...string) {
	c.Helper()
	got := c.hover(name, excerpt)
	for _, part := range parts {
		if !strings.Contains(got, part) {
			c.Errorf("the hover at %q lacks %q:\n%s", excerpt, part, got)
		}
	}
}

func (c *client) expectDefinition(name, excerpt string, want ...string) {
	c.Helper()
	c.expect("definition of "+excerpt, c.places("definition", name, excerpt), want...)
}

func (c *client) expectReferences(name, excerpt string, want ...string) {
	c.Helper()
	c.expect("references of "+excerpt, c.places("references", name, excerpt), want...)
}

// expectOffers checks that each of some labels is offered, or with a - before it, is not.
func (c *client) expectOffers(name, marked string, labels ...string) {
	c.Helper()
	items := c.complete(name, marked)
	for _, label := range labels {
		bare, unwanted := strings.CutPrefix(label, "-")
		if slices.ContainsFunc(items, func(item completion) bool { return item.Label == bare }) == unwanted {
			c.Errorf("want %s among the %d completions at\n%s\n%v", label, len(items), marked, items[:min(len(items), 20)])
		}
	}
}
