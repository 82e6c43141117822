// Package library keeps the word lists and decks that people have brought in.
//
// Each item is one file, library/ID.item. A deck also has a folder, library/ID,
// of card-size copies of its pictures. Every method may block, and is safe for
// concurrent use. Errors are problem.Problem, or the context's.
package library

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"strings"
	"sync"

	"parlour/engine/formats/pictures/listing"
	"parlour/engine/formats/problem"
	"parlour/engine/formats/words"
	"parlour/engine/storage"
)

// Kind is what an item is.
type Kind string

// The kinds of items.
const (
	List Kind = "list"
	Deck Kind = "deck"
)

// Item is one list or deck.
type Item struct {
	ID, Name string
	Kind     Kind
	Count    int // of words or pictures
}

// Library is the items in a data directory.
type Library struct {
	files storage.Files

	mu     sync.Mutex
	latest int64 // the time in the last ID that was made
}

// New is the library in files. It reads nothing yet.
func New(files storage.Files) *Library { return &Library{files: files} }

// Items lists the items, oldest first, and those that cannot be read. A
// damaged one is mended as far as it can be.
func (l *Library) Items() ([]Item, []problem.Problem) {
	var items []Item
	problems := l.each(func(id string, r record) { items = append(items, r.item(id)) })
	return items, problems
}

func (l *Library) each(visit func(id string, r record)) []problem.Problem {
	names, err := l.files.List(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return []problem.Problem{{File: l.files.Path(dir), Cause: err}}
	}
	var problems []problem.Problem
	for _, name := range names {
		id, isRecord := strings.CutSuffix(name, recordExtension)
		if !isRecord || !isID(id) {
			continue
		}
		var failure problem.Problem
		switch r, err := l.read(id); {
		case err == nil:
			visit(id, r)
		case errors.Is(err, fs.ErrNotExist): // Another program has just deleted it.
		case errors.As(err, &failure):
			problems = append(problems, failure)
			if isDamage(err) && l.mend(id) == nil {
				if r, err := l.read(id); err == nil {
					visit(id, r)
				}
			}
		}
	}
	return problems
}

// SaveList replaces the list with this id, or makes a new one if id is "".
func (l *Library) SaveList(id, name string, entries []words.Entry) (Item, error) {
	list := listRecord(name, entries)
	if id == "" {
		return l.create(l.newID(), list)
	}
	err := l.change(id, func(old record) ([]byte, error) {
		if old.Kind != List {
			return nil, fs.ErrInvalid
		}
		return list.encode(), nil
	})
	if errors.Is(err, fs.ErrNotExist) && isID(id) {
		return l.create(id, list) // It was deleted elsewhere while it was being edited here.
	}
	if err != nil {
		return Item{}, err
	}
	return list.item(id), nil
}

func listRecord(name string, entries []words.Entry) record {
	body := words.Encode(entries)
	hash := fnv.New128a()
	hash.Write(body)
	return record{Kind: List, Name: tidy(name), Count: len(entries), Source: fmt.Sprintf("%x", hash.Sum(nil)), body: body}
}

func (l *Library) create(id string, r record) (Item, error) {
	if err := l.files.Write(recordPath(id), r.encode()); err != nil {
		return Item{}, l.problem(id, err)
	}
	return r.item(id), nil
}

// Rename gives an item another name.
func (l *Library) Rename(id, name string) error {
	return l.change(id, func(r record) ([]byte, error) {
		r.Name = tidy(name)
		return r.encode(), nil
	})
}

// Delete removes an item. It need not exist.
func (l *Library) Delete(id string) error {
	err := l.change(id, func(record) ([]byte, error) { return nil, nil })
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	}
	return l.problem(id, l.files.Remove(cardsPath(id)))
}

func tidy(name string) string { return strings.Join(strings.Fields(listing.Readable(name)), " ") }
