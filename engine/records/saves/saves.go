// Package saves keeps the games that are in progress.
package saves

import (
	"encoding/json"
	"errors"
	"slices"

	"parlour/engine/records/scores"
	"parlour/engine/storage"
)

const savesVersion = 2

// Save is a game in progress.
type Save struct {
	ID   string `json:"id"`
	Time int64  `json:"time"` // of the last move, in Unix milliseconds
	// Player is the ID of the one who plays it alone, and with whom it is deleted.
	Player string `json:"player,omitempty"`
	// Writer tells apart two programs that have the same game open.
	Writer string `json:"writer,omitempty"`
	// Earned is what is recorded if the game is never finished.
	Earned *scores.Score `json:"earned,omitempty"`
	// Finished is set on a game that only waits for Earned to be recorded.
	Finished bool `json:"finished,omitempty"`
	// Setup is nil in the saves of releases 1 and 2, which have it in their State.
	Setup *Setup          `json:"setup,omitempty"`
	State json.RawMessage `json:"state,omitempty"`
	// Replaced is the game that was given up for this one, until the first move.
	Replaced *Save `json:"replaced,omitempty"`
}

// Setup is what a game was started with.
type Setup struct {
	// Set is a catalog.Ref as text. It is nil if the game has cards of its own.
	Set      *string `json:"set,omitempty"`
	Language string  `json:"language,omitempty"` // that the set was read in
	Seats    []Seat  `json:"seats"`
}

// Seat is one who plays. The zero value is a person with no name.
type Seat struct {
	// Player is the ID of someone who is remembered. Anyone else may have a Name.
	Player   string `json:"player,omitempty"`
	Name     string `json:"name,omitempty"`
	Computer string `json:"computer,omitempty"` // its strength
}

func (s Save) finished() Save { return Save{ID: s.ID, Time: s.Time, Earned: s.Earned, Finished: true} }

// Saves is one game's unfinished games. There are several only if two programs
// have each started one.
type Saves struct {
	game     string
	document *storage.Document[[]Save] // the latest first
	scores   *scores.Scores
	files    storage.Files
	queue    *storage.Queue
}

func saveFile(game string) string { return "games/" + game + ".json" }

// savesFile has the latest save at its top level.
type savesFile struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	Save
	Others []Save `json:"others,omitempty"`
}

func savesFormat(game string) storage.Format[[]Save] {
	return storage.Format[[]Save]{
		Version: savesVersion, RepairOnRead: true, UseSideFileIfNewer: true, Decode: decodeSaves,
		Encode: func(saves []Save) []byte {
			if len(saves) == 0 {
				return nil
			}
			file := savesFile{savesVersion, game, saves[0], saves[1:]}
			data, _ := json.Marshal(file) // Encoding plain values cannot fail.
			return append(data, '\n')
		},
	}
}

// decodeSaves reads a file of saves. From a damaged file it recovers only the scores that had been earned.
func decodeSaves(data []byte) ([]Save, error) {
	var file savesFile
	version, err := storage.DecodeJSON(data, savesVersion, &file)
	if errors.Is(err, storage.ErrNewer) {
		return nil, err
	}
	if version < savesVersion {
		file.Earned = scores.EarnedV1(data)
	}
	saves := append([]Save{file.Save}, file.Others...)
	isBroken := func(s Save) bool { return s.ID == "" || s.Earned != nil && !s.Earned.IsValid() }
	if err == nil && !slices.ContainsFunc(saves, isBroken) {
		return saves, nil
	}
	saves = nil
	for _, score := range scores.Salvage(data) {
		saves = append(saves, Save{ID: score.ID, Earned: &score, Finished: true})
	}
	return saves, storage.ErrDamaged
}

// New returns one game's saves, which have not been read yet. What a game earns goes into the high scores.
func New(files storage.Files, queue *storage.Queue, game string, highScores *scores.Scores) *Saves {
	s := &Saves{game: game, scores: highScores, files: files, queue: queue}
	format := savesFormat(game)
	format.Synced = s.FinishInterrupted
	s.document = storage.NewDocument(queue, files, saveFile(game), format)
	return s
}

// Load reads what another program may have saved since. It may block.
func (s *Saves) Load() error { return s.document.Load() }

// Reload is Load, in the background.
func (s *Saves) Reload() { s.document.Reload() }

// ReadScores is scores.Read, with the scores that some games' saves have yet to record.
// A kill can come between the end of a game and the writing of its score.
func ReadScores(files storage.Files, games []string) (all []scores.Score, problems []error, err error) {
	all, problems, err = scores.Read(files)
	for _, game := range games {
		saves, _, _ := storage.Read(files, saveFile(game), savesFormat(game))
		for _, score := range pendingScores(saves) {
			all = scores.With(all, score)
		}
	}
	return all, problems, err
}

// Latest is the game to resume. Its ID is "" if there is none.
func (s *Saves) Latest() Save {
	for _, save := range s.document.Value() {
		if !save.Finished {
			return save
		}
	}
	return Save{}
}

// GiveUp ends the games in progress, and records what they had earned.
func (s *Saves) GiveUp() {
	for _, save := range s.document.Value() {
		s.end(save.ID)
	}
}

// Discard gives up a save that cannot be resumed. A copy of it is kept.
func (s *Saves) Discard(save Save) {
	s.queue.Add(func() {
		data := savesFormat(s.game).Encode([]Save{save})
		_, _ = storage.SetAside(s.files, saveFile(s.game), data) // If this fails, the next write reports why.
	})
	s.end(save.ID)
}

// Forget removes a player's own games with what they had earned, and returns what brings them back.
func (s *Saves) Forget(playerID string) (undo func()) {
	isTheirs := func(save Save) bool {
		return save.Player == playerID || save.Earned != nil && save.Earned.Player == playerID
	}
	s.document.Update(func(saves []Save) []Save {
		saves = slices.Clone(saves)
		for i, save := range saves {
			if save.Replaced != nil && isTheirs(*save.Replaced) {
				saves[i].Replaced = nil
			}
		}
		return saves
	})
	return storage.RemoveRows(s.document, isTheirs)
}

func (s *Saves) end(id string) {
	s.update("", func(saves []Save) []Save {
		if i := indexOf(saves, id); i >= 0 {
			saves = put(saves, saves[i].finished())
		}
		return saves
	})
}

func (s *Saves) update(subject string, apply func([]Save) []Save) {
	s.document.UpdateLatest(subject, apply)
	s.recordPendingScores()
}

// FinishInterrupted completes the games whose ending was cut short. A game ends in three steps:
// it is marked finished, its score is written, and it is removed. Each step can be done twice.
func (s *Saves) FinishInterrupted() {
	s.recordPendingScores()
	stored := s.scores.Stored()
	canRemove := func(save Save) bool {
		return save.Finished && (save.Earned == nil || scores.Contains(stored, *save.Earned))
	}
	if slices.ContainsFunc(s.document.Value(), canRemove) {
		s.document.Update(func(saves []Save) []Save { return slices.DeleteFunc(slices.Clone(saves), canRemove) })
	}
}

func (s *Saves) recordPendingScores() {
	for _, score := range pendingScores(s.document.Value()) {
		s.scores.Add(score)
	}
}

// pendingScores returns the scores of the games that are finished or given up.
func pendingScores(saves []Save) (earned []scores.Score) {
	for _, save := range saves {
		if save.Finished && save.Earned != nil {
			earned = append(earned, *save.Earned)
		}
		if save.Replaced != nil && save.Replaced.Earned != nil {
			earned = append(earned, *save.Replaced.Earned)
		}
	}
	return earned
}

func indexOf(saves []Save, id string) int {
	return slices.IndexFunc(saves, func(s Save) bool { return s.ID == id })
}

func without(saves []Save, id string) []Save {
	return slices.DeleteFunc(slices.Clone(saves), func(s Save) bool { return s.ID == id })
}

// put moves a save to the front. If its previous version had replaced another game and this one no longer
// does, that game cannot be restored, and is kept only until its score is recorded.
func put(saves []Save, save Save) []Save {
	others := without(saves, save.ID)
	i := indexOf(saves, save.ID)
	if i >= 0 && saves[i].Replaced != nil && save.Replaced == nil && saves[i].Replaced.Earned != nil {
		others = append(others, saves[i].Replaced.finished())
	}
	return append([]Save{save}, others...)
}
