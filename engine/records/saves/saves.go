// Package saves keeps the games that are in progress.
package saves

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"sync/atomic"

	"parlour/engine/records/scores"
	"parlour/engine/records/stamp"
	"parlour/engine/storage"
)

const savesVersion = 2

// mostUnfinished is how many games of one kind can wait at once, unless a backup brings more.
const mostUnfinished = 12

// mostEnded is how many ended games are remembered. The whole file is written at every move.
const mostEnded = 200

// Save is a game in progress.
type Save struct {
	ID   string `json:"id"`
	Time int64  `json:"time"` // of the last move, in Unix milliseconds
	// Player is the ID of the one who plays it alone, and with whom it is deleted.
	Player string `json:"player,omitempty"`
	// Writer tells apart two programs that have the same game open.
	Writer string `json:"writer,omitempty"`
	// Window is the ID of the window or tab that the game belongs to, if any.
	Window string `json:"window,omitempty"`
	// Earned is what is recorded if the game is never finished.
	Earned *scores.Score `json:"earned,omitempty"`
	// Finished is set on a game that has ended. Once Earned is recorded, its ID stays for a while, so that
	// neither another window nor a backup brings it back.
	Finished bool `json:"finished,omitempty"`
	// GivenUp is set if it was not played to its end. Whoever still has it open may then play on.
	GivenUp bool `json:"givenUp,omitempty"`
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
	// Homework and Mode say which homework the game is a round of, if any.
	Homework string `json:"homework,omitempty"`
	Mode     string `json:"mode,omitempty"`
	// Kiosk is set on the game of a kiosk's visitor.
	Kiosk bool `json:"kiosk,omitempty"`
}

// Seat is one who plays. The zero value is a person with no name.
type Seat struct {
	// Player is the ID of someone who is remembered. Anyone else may have a Name.
	Player   string `json:"player,omitempty"`
	Name     string `json:"name,omitempty"`
	Computer string `json:"computer,omitempty"` // its strength
}

// ended is what is kept of a game that is over or is given up.
func (s Save) ended() Save {
	givenUp := s.GivenUp || !s.Finished
	return Save{ID: s.ID, Time: s.Time, Writer: s.Writer, Earned: s.Earned, Finished: true, GivenUp: givenUp}
}

// Saves is one game's unfinished games, and the IDs of those that have ended.
type Saves struct {
	game     string
	document *storage.Document[[]Save]
	scores   *scores.Scores
	files    storage.Files
	queue    *storage.Queue

	window Window
	// inherited is the game that a closed window has left to this one. Its ID is "" if there is none.
	inherited  Save
	hidesOwner atomic.Bool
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
			saves = tidy(saves)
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
	s.window.ID = stamp.NewID()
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

// Unfinished lists the games that can be resumed, the latest first.
func (s *Saves) Unfinished() []Save {
	all := unfinished(s.document.Value())
	if !s.hidesOwner.Load() {
		return all
	}
	return slices.DeleteFunc(all, func(save Save) bool { return save.Setup == nil || !save.Setup.Kiosk })
}

// HideOwner sets whether only the games of a kiosk's visitors can be resumed, replaced or given up.
func (s *Saves) HideOwner(hidden bool) { s.hidesOwner.Store(hidden) }

func unfinished(saves []Save) []Save {
	return tidy(slices.DeleteFunc(slices.Clone(saves), func(save Save) bool { return save.Finished }))
}

// Latest is the game to resume: this window's own, or else the latest. Its ID is "" if there is none.
func (s *Saves) Latest() Save {
	if own := s.Own(); own.ID != "" {
		return own
	}
	return append(s.Unfinished(), Save{})[0]
}

// WithID returns an unfinished game. The ID is "" if it has ended.
func (s *Saves) WithID(id string) Save { return s.first(func(save Save) bool { return save.ID == id }) }

func (s *Saves) first(matches func(Save) bool) Save {
	all := s.Unfinished()
	if i := slices.IndexFunc(all, matches); i >= 0 {
		return all[i]
	}
	return Save{}
}

// IsFull reports whether a game has to be given up before another is started.
func (s *Saves) IsFull() bool { return len(s.Unfinished()) >= mostUnfinished }

// GiveUp ends the games in progress, and records what they had earned.
func (s *Saves) GiveUp() {
	for _, save := range s.Unfinished() {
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

func (s *Saves) end(id string) {
	s.update("", func(saves []Save) []Save {
		if i := indexOf(saves, id); i >= 0 {
			saves = put(saves, saves[i].ended())
		}
		return saves
	})
}

func (s *Saves) update(subject string, apply func([]Save) []Save) {
	s.document.UpdateLatest(subject, apply)
	s.recordPendingScores()
}

// FinishInterrupted completes the games whose ending was cut short. A game ends in three steps:
// it is marked finished, its score is written, and all but its ID is removed. Each step can be done twice.
func (s *Saves) FinishInterrupted() {
	s.recordPendingScores()
	stored := s.scores.Stored()
	isRecorded := func(save Save) bool {
		return save.Finished && save.Earned != nil && scores.Contains(stored, *save.Earned)
	}
	// A save with no time comes of a damaged file, and is not worth remembering.
	isNeedless := func(save Save) bool { return save.Finished && save.Earned == nil && save.Time == 0 }
	if now := s.document.Value(); !slices.ContainsFunc(now, isRecorded) && !slices.ContainsFunc(now, isNeedless) {
		return
	}
	s.document.Update(func(saves []Save) []Save {
		saves = slices.Clone(saves)
		for i, save := range saves {
			if isRecorded(save) {
				saves[i].Earned = nil
			}
		}
		return slices.DeleteFunc(saves, isNeedless)
	})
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

// put stores a save. If its previous version had replaced another game and this one no longer
// does, that game cannot be brought back, and has ended.
func put(saves []Save, save Save) []Save {
	others := without(saves, save.ID)
	if i := indexOf(saves, save.ID); i >= 0 && saves[i].Replaced != nil && save.Replaced == nil {
		others = withLater(others, saves[i].Replaced.ended()) // Another window may have played on in it.
	}
	return tidy(append(others, save))
}

// tidy puts the unfinished games before the ended ones, each with the latest first, and forgets the oldest IDs.
func tidy(saves []Save) (kept []Save) {
	var ended []Save
	latestFirst := func(a, b Save) int { return cmp.Or(cmp.Compare(b.Time, a.Time), cmp.Compare(a.ID, b.ID)) }
	for _, save := range slices.SortedFunc(slices.Values(saves), latestFirst) {
		if !save.Finished {
			kept = append(kept, save)
		} else if len(ended) < mostEnded || save.Earned != nil {
			ended = append(ended, save)
		}
	}
	return append(kept, ended...)
}
