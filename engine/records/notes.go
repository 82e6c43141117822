package records

import "parlour/engine/storage"

// Notes is a place where a game remembers what it likes between starts.
type Notes struct {
	files storage.Files
	queue *storage.Queue
	game  string
}

// Notes is a game's notes.
func (r *Records) Notes(game string) Notes { return Notes{r.files, r.queue, game} }

// OpenNotes is the notes as a document of a plain value, which has not been loaded.
func OpenNotes[T any](n Notes, version int) *storage.Document[T] {
	return storage.NewDocument(n.queue, n.files, "notes/"+n.game+".json", storage.JSON[T]("notes", version))
}
