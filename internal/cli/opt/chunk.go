package opt

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/passes"
)

func (j *Job) split(input *source.File, r *reporter) []source.Chunk {
	chunks, nearMisses := input.Split(j.SplitMarker)
	for _, warning := range nearMisses {
		r.show(warning)
	}
	return chunks
}

// processChunks processes the chunks of input, several at once if it may, and gives their
// results in order. It returns an error only if it cannot write them to out.
func (j *Job) processChunks(ctx context.Context, input *source.File, manager *passes.Manager, threads int, out io.Writer, r *reporter) error {
	chunks, sink := j.split(input, r), &firstErrorWriter{w: out}
	if j.Bytecode != nil && len(chunks) > 1 {
		r.show(source.Errorf(input.Position(chunks[0].End), "a file of bytecode holds one chunk, so --emit-bytecode cannot write those that follow"))
		return ErrReported
	}
	workers := min(threads, len(chunks))
	if workers <= 1 || manager.Observers.Serial() {
		w := j.newWorker(input, manager, threads)
		for i := 0; i < len(chunks) && sink.err == nil; i++ {
			j.separate(i, sink)
			w.process(ctx, chunks[i], sink, r)
		}
		return sink.err
	}

	type task struct {
		chunk       source.Chunk
		out, stderr bytes.Buffer
		reporter    *reporter
		done        chan struct{}
	}
	// The size of ordered bounds how far the workers get ahead of the output.
	pending, ordered := make(chan *task, 16*workers), make(chan *task, 16*workers)
	var group sync.WaitGroup
	defer group.Wait()
	group.Go(func() {
		defer close(pending)
		defer close(ordered)
		for _, chunk := range chunks {
			t := &task{chunk: chunk, done: make(chan struct{})}
			t.reporter = r.fork(&t.stderr)
			ordered <- t
			pending <- t
		}
	})
	for range workers {
		group.Go(func() {
			w := j.newWorker(input, manager, 1)
			for t := range pending {
				w.process(ctx, t.chunk, &t.out, t.reporter)
				close(t.done)
			}
		})
	}
	buffered, i := bufio.NewWriterSize(sink, 64<<10), 0
	for t := range ordered {
		select {
		case <-t.done:
		default: // what is done should not wait for a slow chunk
			buffered.Flush()
			<-t.done
		}
		if j.separate(i, buffered); t.stderr.Len() > 0 {
			buffered.Flush()
			t.stderr.WriteTo(r.w)
		}
		t.out.WriteTo(buffered)
		r.join(t.reporter)
		i++
	}
	buffered.Flush()
	return sink.err
}

// separate writes what goes before the output of chunk i.
func (j *Job) separate(i int, out io.Writer) {
	if i > 0 {
		fmt.Fprintln(out, j.OutputMarker)
	}
}

// A firstErrorWriter keeps the first error of w, and writes nothing after it.
type firstErrorWriter struct {
	w   io.Writer
	err error
}

func (f *firstErrorWriter) Write(data []byte) (int, error) {
	if f.err == nil {
		_, f.err = f.w.Write(data)
	}
	return len(data), nil
}
