// Package notes keeps whatever a game likes to remember between starts.
package notes

import "parlour/engine/storage"

// Notes is the place of one file of notes.
type Notes struct {
	files storage.Files
	queue *storage.Queue
	name  string
}

// New is the place of the notes with a name.
func New(files storage.Files, queue *storage.Queue, name string) Notes {
	return Notes{files: files, queue: queue, name: name}
}

// Report tells the player of a problem with the notes. The problem may be nil.
func (n Notes) Report(problem error) { n.queue.Report(problem) }

// Open returns the notes as a document of a plain value. It has not been loaded.
func Open[T any](n Notes, version int) *storage.Document[T] {
	return storage.NewDocument(n.queue, n.files, n.file(), storage.JSON[T]("notes", version))
}

func (n Notes) file() string { return "notes/" + n.name + ".json" }
