package game

import (
	"sync"

	"parlour/engine/records/notes"
	"parlour/engine/storage"
)

// Notebook is where a game keeps one value between games, and between starts.
type Notebook struct {
	stored notes.Notes
	seeded bool

	once   sync.Once
	opened any // the *Notes[T] that OpenNotes made
}

// NewNotebook makes a game's notebook. Seeded is true if the program was started with -seed.
func NewNotebook(stored notes.Notes, seeded bool) *Notebook {
	return &Notebook{stored: stored, seeded: seeded}
}

// Notes is the value in a notebook.
type Notes[T any] struct {
	document *storage.Document[T]
	// With a seed only this start counts, so that the seed always gives the same game.
	seeded    bool
	thisStart T
}

// OpenNotes reads the notebook again, and may block. A game must always ask for the same type.
func OpenNotes[T any](book *Notebook, version int) *Notes[T] {
	book.once.Do(func() {
		book.opened = &Notes[T]{document: notes.Open[T](book.stored, version), seeded: book.seeded}
	})
	notes := book.opened.(*Notes[T])
	book.stored.Report(notes.document.Load())
	return notes
}

// Value returns the notes, which must not be modified.
func (n *Notes[T]) Value() T {
	if n.seeded {
		return n.thisStart
	}
	return n.document.Value()
}

// Update changes the notes. The change is as for storage.Document.Update.
func (n *Notes[T]) Update(change func(T) T) {
	n.document.Update(change)
	n.Recall(change)
}

// Recall repeats a change that an earlier start has stored. With a seed it would otherwise not count.
func (n *Notes[T]) Recall(change func(T) T) {
	if n.seeded {
		n.thisStart = change(n.thisStart)
	}
}
