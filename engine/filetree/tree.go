// Package filetree shows files from anywhere as an fs.FS: from memory, a zip, a browser or the disk.
package filetree

import (
	"bytes"
	"io"
	"io/fs"
	"iter"
	"maps"
	"path"
	"slices"
	"strings"
	"syscall"
	"time"
)

// Tree is a file system of files that lie somewhere else: in a zip, or in the
// library. Folders appear as they are needed.
type Tree struct{ nodes map[string]*node }

// Leaf is one file of a Tree, or a folder if Open is nil.
type Leaf struct {
	Path     string
	Bytes    int64
	Modified time.Time
	Open     func() (io.ReadCloser, error)
}

// New is an empty tree.
func New() *Tree {
	return &Tree{map[string]*node{".": {Leaf: Leaf{Path: "."}}}}
}

// LeafOf is a file whose content is in memory.
func LeafOf(name string, data []byte) Leaf {
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
	return Leaf{Path: name, Bytes: int64(len(data)), Open: open}
}

// OneFile is a tree that holds just one file.
func OneFile(name string, data []byte) *Tree {
	tree := New()
	tree.Add(LeafOf(name, data))
	return tree
}

// Has reports whether there is a file or a folder at a path.
func (t *Tree) Has(name string) bool { return t.nodes[name] != nil }

// Paths yields the path of every file and folder, in no order.
func (t *Tree) Paths() iter.Seq[string] { return maps.Keys(t.nodes) }

// Add reports false, and adds nothing, if the path is taken or not valid.
func (t *Tree) Add(leaf Leaf) bool {
	if known, ok := t.nodes[leaf.Path]; ok {
		return known.IsDir() && leaf.Open == nil
	}
	if !fs.ValidPath(leaf.Path) || !t.Add(Leaf{Path: path.Dir(leaf.Path)}) {
		return false
	}
	added, parent := &node{Leaf: leaf}, t.nodes[path.Dir(leaf.Path)]
	t.nodes[leaf.Path] = added
	parent.children = append(parent.children, fs.FileInfoToDirEntry(added))
	return true
}

// Stat implements fs.StatFS.
func (t *Tree) Stat(name string) (fs.FileInfo, error) {
	if found, ok := t.nodes[name]; ok {
		return found, nil
	}
	return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}

// Open implements fs.FS.
func (t *Tree) Open(name string) (fs.File, error) {
	if _, err := t.Stat(name); err != nil {
		return nil, err
	}
	found := t.nodes[name]
	if found.IsDir() {
		byName := func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) }
		return &openFolder{found, slices.SortedFunc(slices.Values(found.children), byName)}, nil
	}
	data, err := found.Open()
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return openFile{data, found}, nil
}

// node is a Leaf that has been added to a Tree. It implements fs.FileInfo.
type node struct {
	Leaf
	children []fs.DirEntry
}

func (n *node) Name() string       { return path.Base(n.Path) }
func (n *node) Size() int64        { return n.Bytes }
func (n *node) ModTime() time.Time { return n.Modified }
func (n *node) IsDir() bool        { return n.Open == nil }
func (n *node) Sys() any           { return nil }

func (n *node) Mode() fs.FileMode {
	if n.IsDir() {
		return fs.ModeDir | 0o555
	}
	return 0o444
}

type openFile struct {
	io.ReadCloser
	info *node
}

func (f openFile) Stat() (fs.FileInfo, error) { return f.info, nil }

type openFolder struct {
	info   *node
	unread []fs.DirEntry
}

func (f *openFolder) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *openFolder) Close() error               { return nil }

func (f *openFolder) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: f.info.Path, Err: syscall.EISDIR}
}

func (f *openFolder) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(f.unread) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(f.unread) {
		n = len(f.unread)
	}
	entries := f.unread[:n]
	f.unread = f.unread[n:]
	return entries, nil
}
