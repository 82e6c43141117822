package library

import (
	"bytes"
	"io"
	"io/fs"
	"strings"

	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
)

// Ref lets words.Read or pictures.ReadDeck read an item. It reads nothing
// itself, and stays good when the item is changed.
func (l *Library) Ref(item Item) formats.Ref {
	if item.Kind == Deck {
		return formats.Ref{Name: item.Name, FS: deckFS{itemFS{l, item.ID}}, Path: item.ID}
	}
	return formats.Ref{Name: item.Name, FS: itemFS{l, item.ID}, Path: listPath(item.ID)}
}

func listPath(id string) string { return id + ".txt" }

// itemFS shows a list as the file ID.txt, and a deck as the folder ID.
type itemFS struct {
	library *Library
	id      string
}

func (f itemFS) Open(name string) (fs.File, error) {
	tree, _, err := f.load()
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return tree.Open(name)
}

func (f itemFS) load() (*formats.Tree, []pictures.Picture, error) {
	r, err := f.library.read(f.id)
	if err != nil {
		return nil, nil, err
	}
	tree := formats.NewTree()
	if r.Kind == List {
		tree.Add(leaf(listPath(f.id), len(r.body), func() ([]byte, error) { return r.body, nil }))
		return tree, nil, nil
	}
	cards, err := r.cards()
	if err != nil {
		return nil, nil, f.library.problem(f.id, err)
	}
	deck := make([]pictures.Picture, len(cards))
	for i, c := range cards {
		name := f.id + "/" + c.Stored
		read := func() ([]byte, error) { return f.library.files.Read(dir + "/" + name) }
		if c.Name == "" || strings.ContainsAny(c.Stored, `/\`) || !tree.Add(leaf(name, c.Bytes, read)) {
			return nil, nil, f.library.problem(f.id, damaged())
		}
		picture := pictures.Picture{File: c.Original, Name: c.Name, Fact: c.Fact, Width: c.Width, Height: c.Height}
		deck[i] = picture.At(tree, name)
	}
	return tree, deck, nil
}

func leaf(name string, size int, read func() ([]byte, error)) formats.Leaf {
	return formats.Leaf{Path: name, Bytes: int64(size), Open: func() (io.ReadCloser, error) {
		data, err := read()
		return io.NopCloser(bytes.NewReader(data)), err
	}}
}

// deckFS is a pictures.Catalogue, so a deck of any size is listed in one read.
type deckFS struct{ itemFS }

func (f deckFS) Pictures() ([]pictures.Picture, error) {
	_, deck, err := f.load()
	return deck, err
}
