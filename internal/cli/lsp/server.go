package lsp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	cxx "github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
)

// Options are what a server is started with.
type Options struct {
	Settings  Settings
	Interpret Interpreter
	Log       io.Writer // takes the faults of the server itself
}

// ErrNoShutdown is the error of a session that the client has ended without a request to shut down.
var ErrNoShutdown = errors.New("the client has left without shutting the server down")

// A server is one session. Its connection hands it one message at a time, so edits take effect in order.
type server struct {
	ctx       context.Context
	conn      *jsonrpc2.Conn
	log       *log.Logger
	interpret Interpreter
	work      sync.WaitGroup // all goroutines
	replies   sync.WaitGroup // those that answer requests
	builtin   builtinFiles
	prover    chan struct{} // held by the one analysis that may be proving

	// These are set by the request to initialize.
	settings  Settings
	client    *initializeParams
	encoding  encoding
	languages []*language

	mu         sync.Mutex
	isShutDown bool
	isClosed   bool
	analyses   map[string]*analysis // the latest of each open document, by its URI
	requests   map[jsonrpc2.ID]context.CancelFunc

	publishing sync.Mutex // keeps diagnostics in the order of the edits
}

// Serve speaks the protocol until the client leaves.
func Serve(ctx context.Context, in io.Reader, out io.Writer, options Options) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := &server{
		ctx: ctx, log: log.New(options.Log, "pdl-opt lsp: ", 0), interpret: options.Interpret, prover: make(chan struct{}, 1),
		settings: options.Settings.absolute("."), analyses: map[string]*analysis{}, requests: map[jsonrpc2.ID]context.CancelFunc{},
	}
	defer s.builtin.remove()
	stream := jsonrpc2.NewBufferedStream(streams{in, out, s}, jsonrpc2.VSCodeObjectCodec{})
	<-jsonrpc2.NewConn(ctx, stream, s, jsonrpc2.SetLogger(s.log), func(c *jsonrpc2.Conn) { s.conn = c }).DisconnectNotify()

	cancel()
	s.mu.Lock()
	s.isClosed = true
	isShutDown := s.isShutDown
	s.mu.Unlock()
	if s.work.Wait(); !isShutDown {
		return ErrNoShutdown
	}
	return nil
}

// streams are not the server's to close.
type streams struct {
	in io.Reader
	io.Writer
	server *server
}

func (s streams) Read(data []byte) (int, error) {
	n, err := s.in.Read(data)
	if n == 0 && err != nil {
		s.server.drain()
	}
	return n, err
}

// drain gives the requests that are under way a moment to be answered, for a client that has sent all at once.
func (s *server) drain() {
	done := make(chan struct{})
	go func() {
		s.replies.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(patience):
	}
}

func (streams) Close() error { return nil }

// Handle implements [jsonrpc2.Handler]. Until the exit, it waits neither for the client nor for an analysis.
func (s *server) Handle(ctx context.Context, _ *jsonrpc2.Conn, message *jsonrpc2.Request) {
	if message.Method == "exit" {
		s.drain()
		s.conn.Close()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.isClosed || ctx.Err() != nil:
	case !message.Notif:
		ctx, cancel := context.WithCancel(ctx)
		s.requests[message.ID] = cancel
		answer := s.accept(message)
		s.replies.Add(1)
		s.work.Go(func() {
			defer s.replies.Done()
			s.reply(ctx, message, answer)
		})
	case s.client != nil && !s.isShutDown:
		if err := s.contain(message.Method, func() error { return s.notice(message) }); err != nil {
			s.log.Printf("%s: %v", message.Method, err)
		}
	}
}

// An answer gives the result of a request, as JSON.
type answer func(context.Context) (json.RawMessage, error)

func refuse(code int64, format string, args ...any) answer {
	return func(context.Context) (json.RawMessage, error) {
		return nil, &jsonrpc2.Error{Code: code, Message: fmt.Sprintf(format, args...)}
	}
}

func constant[T any](result T) answer {
	return func(context.Context) (json.RawMessage, error) { return json.Marshal(result) }
}

func decode[T any](message *jsonrpc2.Request) (params T, err error) {
	if message.Params == nil {
		return params, errors.New("the message has no parameters")
	}
	return params, json.Unmarshal(*message.Params, &params)
}

// accept takes what a request needs of the server's state, as that is now.
func (s *server) accept(message *jsonrpc2.Request) answer {
	switch {
	case s.isShutDown, s.client != nil && message.Method == "initialize":
		return refuse(jsonrpc2.CodeInvalidRequest, "it is too late for '%s'", message.Method)
	case message.Method == "initialize":
		return s.initialize(message)
	case s.client == nil:
		return refuse(codeNotInitialized, "the server has not been initialized")
	}
	switch message.Method {
	case "shutdown":
		s.isShutDown = true
		s.builtin.remove() // as the client may not wait for the exit
		return constant(json.RawMessage("null"))
	case "textDocument/hover":
		return about(s, message, (*analysis).hover)
	case "textDocument/definition":
		return about(s, message, (*analysis).definition)
	case "textDocument/references":
		return about(s, message, (*analysis).references)
	case "textDocument/documentSymbol":
		return about(s, message, (*analysis).outline)
	case "textDocument/completion":
		return about(s, message, (*analysis).completion)
	case "textDocument/inlayHint":
		return about(s, message, (*analysis).inlayHints)
	case "textDocument/codeLens":
		return about(s, message, (*analysis).codeLenses)
	}
	return refuse(jsonrpc2.CodeMethodNotFound, "the server has no method '%s'", message.Method)
}

// about answers a request from the analysis of its document. The result is null if that is not open.
func about[T any](s *server, message *jsonrpc2.Request, query func(*analysis, context.Context, documentParams) (T, error)) answer {
	params, err := decode[documentParams](message)
	if err != nil {
		return refuse(jsonrpc2.CodeInvalidParams, "%v", err)
	}
	a := s.analyses[params.Document.URI]
	if a == nil {
		return constant(json.RawMessage("null"))
	}
	return func(ctx context.Context) (json.RawMessage, error) {
		result, err := query(a, ctx, params)
		if err != nil {
			return nil, err
		}
		return json.Marshal(result)
	}
}

func (s *server) reply(ctx context.Context, message *jsonrpc2.Request, answer answer) {
	var result json.RawMessage
	err := s.contain(message.Method, func() (err error) {
		result, err = answer(ctx)
		return err
	})
	s.mu.Lock()
	if cancel := s.requests[message.ID]; cancel != nil {
		defer cancel()
		delete(s.requests, message.ID)
	}
	s.mu.Unlock()

	refusal, isRefusal := errors.AsType[*jsonrpc2.Error](err)
	switch {
	case err == nil:
		s.conn.Reply(ctx, message.ID, result)
		return
	case errors.Is(err, errEdited):
		refusal = &jsonrpc2.Error{Code: codeContentModified, Message: err.Error()}
	case errors.Is(err, context.Canceled):
		refusal = &jsonrpc2.Error{Code: codeCancelled, Message: err.Error()}
	case !isRefusal:
		refusal = &jsonrpc2.Error{Code: jsonrpc2.CodeInternalError, Message: err.Error()}
	}
	s.conn.ReplyWithError(ctx, message.ID, refusal)
}

// contain returns a panic as an error. One that is no fault of a user's code is logged.
func (s *server) contain(what string, work func() error) (err error) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case *source.Fatal:
			err = fault.Err
		case *cxx.Fault:
			err = fault.Err
		default:
			err = fmt.Errorf("internal error: %v", fault)
			s.log.Printf("%s: %v\n%s", what, err, debug.Stack())
		}
	}()
	return work()
}

func (s *server) initialize(message *jsonrpc2.Request) answer {
	params, err := decode[initializeParams](message)
	if err != nil {
		return refuse(jsonrpc2.CodeInvalidParams, "%v", err)
	}
	root, _ := pathOf(params.RootURI)
	s.client, s.settings, s.languages = &params, s.settings.with(params.Options.absolute(root)), newLanguages()
	if s.encoding = utf16Units; slices.Contains(params.Capabilities.General.PositionEncodings, string(utf8Bytes)) {
		s.encoding = utf8Bytes
	}
	result := initializeResult{Capabilities: capabilities{
		PositionEncoding: string(s.encoding),
		Sync:             syncOptions{OpenClose: true, Change: syncWhole, Save: true},
		Completion:       completionOptions{[]string{".", "<", "{", `"`, "/", "%", "^", "@", "$", "#", "!"}},
		Hover:            true, Definition: true, References: true, DocumentSymbol: true, InlayHint: true,
	}}
	result.ServerInfo.Name = "pdl-opt"
	return constant(result)
}

// notice acts on a notification.
func (s *server) notice(message *jsonrpc2.Request) error {
	var act func(documentParams)
	switch message.Method {
	case "$/cancelRequest":
		params, err := decode[cancelParams](message)
		if cancel := s.requests[params.ID]; err == nil && cancel != nil {
			cancel()
		}
		return err
	case "textDocument/didOpen":
		act = s.open
	case "textDocument/didChange":
		act = s.change
	case "textDocument/didClose":
		act = s.close
	case "textDocument/didSave", "workspace/didChangeWatchedFiles":
		s.reanalyze(nil)
		return nil
	default:
		return nil
	}
	params, err := decode[documentParams](message)
	if err == nil {
		act(params)
	}
	return err
}

// refresh has the client ask again for its inlay hints or code lenses, if it can.
func (s *server) refresh(what string, client refreshable) {
	if client.RefreshSupport {
		s.conn.DispatchCall(s.ctx, "workspace/"+what+"/refresh", nil) // whose reply says nothing
	}
}
