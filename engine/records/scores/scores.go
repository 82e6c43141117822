// Package scores keeps every game's high scores.
package scores

import (
	"cmp"
	"slices"
	"sync/atomic"

	"parlour/engine/records/players"
	"parlour/engine/storage"
)

const scoresFile, scoresVersion = "scores.json", 2

// Score is one result. Its ID is given when play starts, so that recording it
// again never makes a second row.
type Score struct {
	ID     string `json:"id"`
	Time   int64  `json:"time"` // Unix milliseconds
	Game   string `json:"game"`
	Table  string `json:"table,omitempty"` // for a game that has several, such as "4x4"
	Name   string `json:"name,omitempty"`
	Player string `json:"player,omitempty"` // the ID of one who is remembered
	Value  int    `json:"value"`            // what it is ranked by
	Rounds int    `json:"rounds,omitempty"` // more of them is a later stage of the same game
	// Picture is that of a player who is remembered, so that they can be found again by their scores.
	Picture string `json:"picture,omitempty"`
}

// IsValid reports whether a score that has been read back can be used.
func (s Score) IsValid() bool { return s.ID != "" && s.Game != "" }

// Scores is every game's results.
type Scores struct {
	document *storage.Document[[]Score]
	files    storage.Files
	queue    *storage.Queue
	recorded atomic.Pointer[Score]
}

func scoresFormat() storage.Format[[]Score] {
	format := storage.Lines("scores", scoresVersion, Score.IsValid)
	decode := format.Decode
	format.KeepIfFileDeleted = true
	format.Decode = func(data []byte) ([]Score, error) {
		var version int
		if storage.ReadMember(data, "version", &version) && version >= scoresVersion {
			return decode(data)
		}
		old, err := decodeScoresV1(data)
		return append(old, storage.Salvage(data, Score.IsValid)...), err // Damage may have hit the version.
	}
	return format
}

// New returns the scores, which have not been read from their file yet. The synced function is called, off
// the game loop, after each read or write.
func New(files storage.Files, queue *storage.Queue, synced func()) *Scores {
	format := scoresFormat()
	format.Synced = synced
	return &Scores{document: storage.NewDocument(queue, files, scoresFile, format), files: files, queue: queue}
}

// Open reads the scores in the background. It also takes in what an older release has recorded beside our file, as a
// tab that was left open does.
func (s *Scores) Open() {
	s.document.Reload()
	s.queue.Add(func() {
		name := storage.SideFile(scoresFile, 1)
		data, _ := s.files.Read(name)
		old, err := decodeScoresV1(data)
		if err != nil {
			return
		}
		for _, score := range old {
			s.Add(score)
		}
		s.document.AfterWrite(func(err error) {
			if err == nil {
				_ = s.files.Remove(name) // If it stays, taking it in again does no harm.
			}
		})
	})
}

// Read reads the scores as far as they can be read, and changes nothing.
func Read(files storage.Files) (all []Score, problems []error, err error) {
	return storage.Read(files, scoresFile, scoresFormat())
}

// Salvage finds the scores of either version in a damaged saved game.
func Salvage(data []byte) []Score {
	old, _ := decodeScoresV1(data) // Its error only says that the file is damaged.
	return append(old, storage.Salvage(data, func(s Score) bool { return s.IsValid() && s.Rounds > 0 })...)
}

// Stored is the scores that have reached the disk.
func (s *Scores) Stored() []Score { return s.document.Stored() }

// SetLastRecorded notes the score of a game that has just been finished here.
func (s *Scores) SetLastRecorded(score *Score) { s.recorded.Store(score) }

// Forget removes a player's scores, and returns what brings them back.
func (s *Scores) Forget(playerID string) (undo func()) {
	return storage.RemoveRows(s.document, func(score Score) bool { return score.Player == playerID })
}

// TakeBack removes a score, unless a later stage of its game has replaced it.
func (s *Scores) TakeBack(score Score) {
	s.remove(func(other Score) bool { return other.ID == score.ID && compareStages(other, score) == 0 })
}

// Follow puts a player's present ID, name and picture on their scores.
func (s *Scores) Follow(player players.Player) {
	followed := func(all []Score) []Score {
		all = slices.Clone(all)
		for i, score := range all {
			if player.HasID(score.Player) {
				all[i].Player = player.ID
				all[i].Name = player.Name
				all[i].Picture = player.Picture
			}
		}
		return all
	}
	if all := s.All(); !slices.Equal(all, followed(all)) {
		s.document.Update(followed)
	}
}

// WithPresentNames returns the scores with the names that their players have now.
func WithPresentNames(all []Score, known []players.Player) []Score {
	names := map[string]string{}
	for _, player := range known {
		names[player.ID] = player.Name
		for _, alias := range player.Aliases {
			names[alias] = player.Name
		}
	}
	all = slices.Clone(all)
	for i, score := range all {
		all[i].Name = cmp.Or(names[score.Player], score.Name)
	}
	return all
}

// All is every score, in the order recorded. It must not be modified.
func (s *Scores) All() []Score { return s.document.Value() }

// LastRecorded is the score of the game that was last finished in this program, or nil.
func (s *Scores) LastRecorded() *Score { return s.recorded.Load() }

// Reload looks for scores that another program has added.
func (s *Scores) Reload() { s.document.Reload() }

// Delete removes scores.
func (s *Scores) Delete(ids ...string) {
	gone := map[string]bool{}
	for _, id := range ids {
		gone[id] = true
	}
	s.remove(func(score Score) bool { return gone[score.ID] })
}

// Rename puts another name on a score.
func (s *Scores) Rename(id, name string) {
	s.document.UpdateLatest(id, func(all []Score) []Score {
		all = slices.Clone(all)
		if i := slices.IndexFunc(all, func(score Score) bool { return score.ID == id }); i >= 0 {
			all[i].Name = name
		}
		return all
	})
}

func (s *Scores) remove(isGone func(Score) bool) {
	s.document.Update(func(all []Score) []Score { return slices.DeleteFunc(slices.Clone(all), isGone) })
}

// Add records a score, unless it or a later stage of it is there.
func (s *Scores) Add(score Score) {
	if !Contains(s.All(), score) {
		s.document.Update(func(all []Score) []Score { return With(all, score) })
	}
}

// With adds a score. One that is there already is only replaced by a later stage.
func With(all []Score, score Score) []Score {
	if Contains(all, score) {
		return all
	}
	return append(slices.DeleteFunc(slices.Clone(all), func(old Score) bool { return old.ID == score.ID }), score)
}

// Contains reports whether all contains the score, or a later stage of the same game.
func Contains(all []Score, score Score) bool {
	for i := range slices.Backward(all) {
		if all[i].ID == score.ID {
			return all[i].Rounds >= score.Rounds
		}
	}
	return false
}
