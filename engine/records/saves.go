package records

import (
	"encoding/json"
	"errors"
	"slices"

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
	Earned *Score `json:"earned,omitempty"`
	// Finished is set on a game that only waits for Earned to be recorded.
	Finished bool            `json:"finished,omitempty"`
	State    json.RawMessage `json:"state,omitempty"`
	// Replaced is the game that was given up for this one, until the first move.
	Replaced *Save `json:"replaced,omitempty"`
}

func (s Save) finished() Save { return Save{ID: s.ID, Time: s.Time, Earned: s.Earned, Finished: true} }

// Saves is one game's unfinished games. There are several only if two programs
// have each started one.
type Saves struct {
	game     string
	document *storage.Document[[]Save] // the latest first
	scores   *Scores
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
		Version: savesVersion, Mends: true, StandsIn: true, Decode: decodeSaves,
		Encode: func(saves []Save) []byte {
			if len(saves) == 0 {
				return nil
			}
			data, _ := json.Marshal(savesFile{savesVersion, game, saves[0], saves[1:]}) // Plain values always can be.
			return append(data, '\n')
		},
	}
}

// decodeSaves keeps only the points of a damaged file.
func decodeSaves(data []byte) ([]Save, error) {
	var file savesFile
	version, err := storage.DecodeJSON(data, savesVersion, &file)
	if errors.Is(err, storage.ErrNewer) {
		return nil, err
	}
	if version < savesVersion {
		file.Earned = earnedV1(data)
	}
	saves := append([]Save{file.Save}, file.Others...)
	isBroken := func(s Save) bool { return s.ID == "" || s.Earned != nil && !s.Earned.isWhole() }
	if err == nil && !slices.ContainsFunc(saves, isBroken) {
		return saves, nil
	}
	saves = nil
	earned, _ := decodeScoresV1(data)
	for _, score := range append(earned, storage.Salvage(data, func(s Score) bool { return s.isWhole() && s.Rounds > 0 })...) {
		saves = append(saves, Save{ID: score.ID, Earned: &score, Finished: true})
	}
	return saves, storage.ErrDamaged
}

func newSaves(files storage.Files, queue *storage.Queue, game string, scores *Scores) *Saves {
	s := &Saves{game: game, scores: scores, files: files, queue: queue}
	format := savesFormat(game)
	format.Synced = s.settle
	s.document = storage.NewDocument(queue, files, saveFile(game), format)
	return s
}

// Load reads what another program may have saved since. It may block.
func (s *Saves) Load() error { return s.document.Load() }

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
		_, _ = storage.SetAside(s.files, saveFile(s.game), savesFormat(s.game).Encode([]Save{save})) // The next write tells what is wrong.
	})
	s.end(save.ID)
}

// forget removes a player's own games with what they had earned, and returns what brings them back.
func (s *Saves) forget(playerID string) (undo func()) {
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
	return removeRows(s.document, isTheirs)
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
	s.recordOwed()
}

// A game ends in three steps: it is marked finished, its score is written, and
// it is removed. Each can be done twice, so the next start completes whatever a
// kill cut short.
func (s *Saves) settle() {
	s.recordOwed()
	stored := s.scores.document.Stored()
	isSettled := func(save Save) bool { return save.Finished && (save.Earned == nil || covers(stored, *save.Earned)) }
	if slices.ContainsFunc(s.document.Value(), isSettled) {
		s.document.Update(func(saves []Save) []Save { return slices.DeleteFunc(slices.Clone(saves), isSettled) })
	}
}

func (s *Saves) recordOwed() {
	for _, score := range owed(s.document.Value()) {
		s.scores.add(score)
	}
}

// owed is the scores of the games that are finished or given up.
func owed(saves []Save) (scores []Score) {
	for _, save := range saves {
		if save.Finished && save.Earned != nil {
			scores = append(scores, *save.Earned)
		}
		if save.Replaced != nil && save.Replaced.Earned != nil {
			scores = append(scores, *save.Replaced.Earned)
		}
	}
	return scores
}

func indexOf(saves []Save, id string) int {
	return slices.IndexFunc(saves, func(s Save) bool { return s.ID == id })
}

func without(saves []Save, id string) []Save {
	return slices.DeleteFunc(slices.Clone(saves), func(s Save) bool { return s.ID == id })
}

// put makes a save the latest. What its earlier stage had replaced is then past
// undoing, and is kept only until its score is recorded.
func put(saves []Save, save Save) []Save {
	others := without(saves, save.ID)
	if i := indexOf(saves, save.ID); i >= 0 && saves[i].Replaced != nil && save.Replaced == nil && saves[i].Replaced.Earned != nil {
		others = append(others, saves[i].Replaced.finished())
	}
	return append([]Save{save}, others...)
}
