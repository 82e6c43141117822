package pictures

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
)

// headSize is enough for most headers, and to tell most photos apart.
const headSize = 4096

// file is an open picture that can be read at any offset, also when it comes
// from a zip or a browser and can only be read from start to end.
type file struct {
	io.Closer
	rest     io.ReaderAt
	head     []byte
	size     int64
	modified int64
}

func open(fsys fs.FS, name string) (*file, error) {
	if fsys == nil {
		return nil, fs.ErrNotExist
	}
	opened, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	f, err := readHead(opened)
	if err != nil {
		opened.Close()
	}
	return f, err
}

func readHead(opened fs.File) (*file, error) {
	info, err := opened.Stat()
	if err != nil {
		return nil, err
	}
	rest, ok := opened.(io.ReaderAt)
	if !ok {
		rest = &rewindable{stream: io.LimitReader(opened, MaxBytes)}
	}
	head := make([]byte, min(max(info.Size(), 0), headSize))
	n, err := rest.ReadAt(head, 0)
	if err != nil && !errors.Is(err, io.EOF) && info.Size() <= MaxBytes { // A larger one is refused for its size.
		return nil, err
	}
	return &file{opened, rest, head[:n], info.Size(), info.ModTime().UnixNano()}, nil
}

// ReadAt serves a header's many small reads from memory.
func (f *file) ReadAt(p []byte, offset int64) (int, error) {
	switch {
	case offset < 0 || offset >= f.size:
		return 0, io.EOF
	case offset+int64(len(p)) <= int64(len(f.head)):
		return copy(p, f.head[offset:]), nil
	default:
		return f.rest.ReadAt(p, offset)
	}
}

func (f *file) fromStart() *io.SectionReader { return io.NewSectionReader(f, 0, f.size) }

// rewindable keeps what it has read of a stream, so that it can go back.
type rewindable struct {
	stream io.Reader
	kept   bytes.Buffer
	err    error
}

func (r *rewindable) ReadAt(p []byte, offset int64) (int, error) {
	if lacking := offset + int64(len(p)) - int64(r.kept.Len()); lacking > 0 && r.err == nil {
		_, r.err = io.CopyN(&r.kept, r.stream, lacking)
	}
	n := copy(p, r.kept.Bytes()[min(offset, int64(r.kept.Len())):])
	if n < len(p) {
		return n, r.err
	}
	return n, nil
}

// bytesAt is the n bytes at offset, or nil if they are not all there.
func bytesAt(r io.ReaderAt, offset int64, n int) []byte {
	p := make([]byte, n)
	if got, _ := r.ReadAt(p, offset); got < n {
		return nil
	}
	return p
}
