package platform

import (
	"io"
	"io/fs"
	"parlour/engine/filetree"
	"sync"
	"syscall/js"
	"time"
)

// blobFS is files that the browser holds. They are read piece by piece, so a
// large zip is never copied whole into the program's memory.
type blobFS struct {
	*filetree.Tree
	blobs map[string]js.Value
}

// newBlobFS takes an array of {path, file}. It does not block.
func newBlobFS(files js.Value) blobFS {
	b := blobFS{filetree.New(), map[string]js.Value{}}
	for i := range files.Length() {
		path, file := files.Index(i).Get("path").String(), files.Index(i).Get("file")
		leaf := filetree.Leaf{
			Path:     path,
			Bytes:    int64(file.Get("size").Float()),
			Modified: time.UnixMilli(int64(file.Get("lastModified").Float())),
			Open:     func() (io.ReadCloser, error) { return b.Open(path) },
		}
		if b.Add(leaf) {
			b.blobs[path] = file
		}
	}
	return b
}

// Open gives a file that is an io.ReaderAt, which the Tree's own are not.
func (b blobFS) Open(name string) (fs.File, error) {
	blob, isFile := b.blobs[name]
	if !isFile {
		return b.Tree.Open(name)
	}
	info, err := b.Stat(name)
	if err != nil {
		return nil, err
	}
	return blobFile{io.NewSectionReader(&blobReader{blob: blob}, 0, info.Size()), info}, nil
}

type blobFile struct {
	*io.SectionReader
	info fs.FileInfo
}

func (f blobFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f blobFile) Close() error               { return nil }

// blobReader reads ahead, since each read waits for a turn of the browser's loop.
type blobReader struct {
	blob js.Value

	mu    sync.Mutex
	start int64
	ahead []byte
}

func (r *blobReader) ReadAt(p []byte, offset int64) (int, error) {
	const minRead = 256 << 10
	r.mu.Lock()
	defer r.mu.Unlock()
	if offset < r.start || offset+int64(len(p)) > r.start+int64(len(r.ahead)) {
		data, err := awaitBytes(page.Call("readBlob", r.blob, offset, max(len(p), minRead)))
		if err != nil {
			return 0, err
		}
		r.start, r.ahead = offset, data
	}
	n := copy(p, r.ahead[offset-r.start:])
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}
