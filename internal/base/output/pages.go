package output

import "io"

// pages hold text in pieces, so that none of it is copied as it grows.
type pages struct {
	pieces [][]byte
	size   int64
}

func (p *pages) Write(data []byte) (int, error) {
	const smallest, largest = 4 << 10, 1 << 20
	if n := len(p.pieces); n == 0 || cap(p.pieces[n-1])-len(p.pieces[n-1]) < len(data) {
		p.pieces = append(p.pieces, make([]byte, 0, max(len(data), smallest, int(min(p.size, largest)))))
	}
	last := &p.pieces[len(p.pieces)-1]
	*last = append(*last, data...)
	p.size += int64(len(data))
	return len(data), nil
}

// copyTo writes the bytes from start up to end, at the same offsets.
func (p *pages) copyTo(w io.WriterAt, start, end int64) error {
	var offset int64
	for _, piece := range p.pieces {
		if from, to := max(start, offset), min(end, offset+int64(len(piece))); from < to {
			if _, err := w.WriteAt(piece[from-offset:to-offset], from); err != nil {
				return err
			}
		}
		offset += int64(len(piece))
	}
	return nil
}
