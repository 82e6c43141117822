package records

import (
	"slices"
	"sync/atomic"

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
}

func (s Score) isWhole() bool { return s.ID != "" && s.Game != "" }

// Scores is every game's results.
type Scores struct {
	document *storage.Document[[]Score]
	files    storage.Files
	queue    *storage.Queue
	recorded atomic.Pointer[Score]
}

func scoresFormat() storage.Format[[]Score] {
	format := storage.Lines("scores", scoresVersion, Score.isWhole)
	decode := format.Decode
	format.Lasts = true
	format.Decode = func(data []byte) ([]Score, error) {
		var version int
		if storage.Member(data, "version", &version) && version >= scoresVersion {
			return decode(data)
		}
		old, err := decodeScoresV1(data)
		return append(old, storage.Salvage(data, Score.isWhole)...), err // Damage may have hit the version.
	}
	return format
}

func newScores(files storage.Files, queue *storage.Queue, synced func()) *Scores {
	format := scoresFormat()
	format.Synced = synced
	return &Scores{document: storage.NewDocument(queue, files, scoresFile, format), files: files, queue: queue}
}

// open also takes in what an older release has recorded beside our file, as a
// tab that was left open does.
func (s *Scores) open() {
	s.document.Reload()
	s.queue.Add(func() {
		name := storage.StandIn(scoresFile, 1)
		data, _ := s.files.Read(name)
		old, err := decodeScoresV1(data)
		if err != nil {
			return
		}
		for _, score := range old {
			s.add(score)
		}
		s.document.Then(func(err error) {
			if err == nil {
				_ = s.files.Remove(name) // If it stays, taking it in again does no harm.
			}
		})
	})
}

// ReadScores reads the scores as far as they can be read, and changes nothing.
func ReadScores(files storage.Files, games []string) (all []Score, problems []error, err error) {
	all, problems, err = storage.Read(files, scoresFile, scoresFormat())
	for _, game := range games {
		// A kill can come between the end of a game and the writing of its score.
		saves, _, _ := storage.Read(files, saveFile(game), savesFormat(game))
		for _, score := range owed(saves) {
			all = with(all, score)
		}
	}
	return all, problems, err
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

func (s *Scores) add(score Score) {
	if !covers(s.All(), score) {
		s.document.Update(func(all []Score) []Score { return with(all, score) })
	}
}

// with adds a score. One that is there already is only replaced by a later stage.
func with(all []Score, score Score) []Score {
	if covers(all, score) {
		return all
	}
	return append(slices.DeleteFunc(slices.Clone(all), func(old Score) bool { return old.ID == score.ID }), score)
}

// covers reports whether a score, or a later stage of it, is among some.
func covers(all []Score, score Score) bool {
	for i := range slices.Backward(all) {
		if all[i].ID == score.ID {
			return all[i].Rounds >= score.Rounds
		}
	}
	return false
}
