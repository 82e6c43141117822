package progress

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"parlour/engine/records/players"
	"parlour/engine/storage"
)

// Store is every player's progress. It is safe for concurrent use.
type Store struct {
	files    storage.Files
	queue    *storage.Queue
	players  *players.Players
	byPlayer sync.Map // a *File for each player's ID
}

// NewStore returns a store that has not read any file yet.
func NewStore(files storage.Files, queue *storage.Queue, known *players.Players) *Store {
	return &Store{files: files, queue: queue, players: known}
}

// ForPlayer returns a player's progress. It is empty until it is loaded.
func (s *Store) ForPlayer(playerID string) *File {
	return s.file(cmp.Or(s.players.Row(playerID).ID, playerID))
}

func (s *Store) file(id string) *File {
	file, isThere := s.byPlayer.Load(id)
	if !isThere {
		files := ownedFiles{patchedFiles{s.files, mostForAnswer}, s.players, id}
		made := NewFile(files, s.queue, id)
		made.readPatch = func() string { return files.readPatch(players.ProgressFile(id)) }
		file, _ = s.byPlayer.LoadOrStore(id, made)
	}
	return file.(*File)
}

// MakeRoom gives a player's file a new base if it will soon need one, so that the answers of a round stay small
// writes. It works in the background.
func (s *Store) MakeRoom(playerID string) {
	s.queue.Add(func() {
		name := players.ProgressFile(playerID)
		if stored, _ := s.files.Read(name); len(stored) > mostBeforeRound {
			unchanged := func(whole []byte) ([]byte, error) { return whole, nil }
			_ = patchedFiles{s.files, mostBeforeRound}.Update(name, unchanged) // The next answer tries again.
		}
	})
}

// Reload reads the progress that has been loaded again, in the background.
func (s *Store) Reload() {
	for _, file := range s.byPlayer.Range {
		file.(*File).document.ReloadIfRead()
	}
}

// Follow writes a player's present name and picture into their file, and moves the progress that was kept under an
// alias there. It may block.
func (s *Store) Follow(player players.Player) {
	own := s.file(player.ID)
	s.queue.Report(own.Load())
	if len(own.Value()) > 0 {
		own.Update(func(unchanged Progress) Progress { return unchanged })
	}
	for _, alias := range player.Aliases {
		stray := s.file(alias)
		s.queue.Report(stray.Load())
		found := stray.Value()
		if len(found) == 0 || stray == own {
			continue
		}
		own.Update(found.mergedWith)
		own.document.AfterWrite(func(err error) {
			if err == nil { // Otherwise it is moved at the next start.
				stray.Update(func(Progress) Progress { return nil })
			}
		})
	}
}

// Forget deletes a player's progress, and any copy that was set aside as damaged. It returns what brings the
// progress back.
func (s *Store) Forget(playerID string) (undo func()) {
	file := s.file(playerID)
	loaded := file.Value()
	// Another window may have added to the file since it was loaded.
	var stored atomic.Pointer[Progress]
	stored.Store(new(Progress))
	s.queue.Add(func() {
		latest, _, _ := Read(s.files, playerID) // If this fails, Undo still has what was loaded.
		stored.Store(&latest)
	})
	file.Update(func(Progress) Progress { return nil })
	s.queue.Add(func() { s.removeDamagedCopies(playerID) })
	return func() {
		file.Update(func(now Progress) Progress { return now.mergedWith(loaded).mergedWith(*stored.Load()) })
	}
}

func (s *Store) removeDamagedCopies(playerID string) {
	names, err := s.files.List(players.ProgressFolder)
	s.queue.Report(err)
	for _, name := range names {
		path := players.ProgressFolder + "/" + name
		if strings.HasPrefix(path, players.ProgressFile(playerID)+".damaged") {
			s.queue.Report(s.files.Remove(path))
		}
	}
}

// ownedFiles is the files as one player's progress is written to them.
type ownedFiles struct {
	patchedFiles
	players *players.Players
	id      string
}

// Unwrap lets a backup find progress that could not be written.
func (f ownedFiles) Unwrap() storage.Files { return f.Files }

// Update puts the player at the head of the file, and writes nothing for one who has been deleted. It reads the
// players first, since another window may have renamed or deleted this one.
func (f ownedFiles) Update(name string, change func([]byte) ([]byte, error)) error {
	_ = f.players.Load() // Progress is worth writing even if the players cannot be read.
	wasDeleted := f.players.IsDeleted(f.id)
	err := f.patchedFiles.Update(name, func(old []byte) ([]byte, error) {
		data, err := change(old)
		switch {
		case err != nil || data == nil:
			return nil, err
		case wasDeleted:
			return old, nil
		}
		return withOwner(data, f.players.Row(f.id)), nil
	})
	if err != nil || wasDeleted {
		return err
	}
	_ = f.players.Load() // A deletion may have come just before our write.
	if f.players.IsDeleted(f.id) {
		return f.Remove(name)
	}
	return nil
}

// withOwner adds the member "player" to an encoded file.
func withOwner(data []byte, owner players.Player) []byte {
	if owner.ID == "" {
		return data
	}
	row, _ := json.Marshal(owner) // A player is plain values.
	return bytes.Replace(data, []byte(`"progress":`), fmt.Appendf(nil, `"player": %s, "progress":`, row), 1)
}
