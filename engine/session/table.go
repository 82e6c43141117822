package session

import (
	"math/rand/v2"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/pixels"
	"parlour/engine/prefs"
	"parlour/engine/records/progress"
	"parlour/engine/records/saves"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/engine/voice"
)

// table is the game.Table of one game: who plays it, and with what.
type table struct {
	scene *scene
	seats []saves.Seat

	set      *catalog.Set    // nil if the game has cards of its own, or its set is gone
	setName  *string         // the set as a saved game names it; nil if there is none
	language locale.Language // that the set was read in
	only     []cards.ID
	onlyDue  bool
	homework *Homework // nil unless the game is a round of it
	// chosenLanguages has what the player has answered to Listen, for columns with no language.
	chosenLanguages map[cards.ColumnID]string

	// progress is nil unless the game keeps progress. It is kept under each of the parts.
	progress *progress.File
	parts    catalog.Parts
}

func (sc *scene) newTable(loaded loadedSet, seats []saves.Seat) *table {
	t := &table{scene: sc, seats: slices.Clone(seats), set: loaded.set, language: loaded.language}
	t.chosenLanguages = loaded.chosenLanguages
	if loaded.set != nil {
		t.setName = new(loaded.set.Ref.String())
	}
	if loaded.set != nil && sc.game.KeepsProgress {
		t.parts = sc.game.services.Catalog.Parts(loaded.set, loaded.language)
	}
	return t
}

// setup is what the saved game needs, to be resumed at this table.
func (t *table) setup() saves.Setup {
	setup := saves.Setup{Set: t.setName, Language: string(t.language), Seats: slices.Clone(t.seats)}
	setup.Kiosk = t.scene.shell.Kiosk.On()
	if t.homework != nil {
		setup.Homework = t.homework.Assignment.Homework
		setup.Mode = t.homework.Assignment.Mode
	}
	return setup
}

func (t *table) Seats() []game.Seat {
	seats := t.scene.shownSeats(t.seats)
	if t.homework.isTrial() {
		seats[0].Name = t.homework.TrialName
	}
	return seats
}

func (t *table) Settings() *prefs.Prefs    { return t.scene.shell.Prefs }
func (t *table) Language() locale.Language { return t.Settings().Language() }
func (t *table) Gentle() bool              { return t.scene.isGentleFor(t.seats) }
func (t *table) Now() tick.Moment          { return t.scene.shell.Stage.Now() }
func (t *table) Random() *rand.Rand        { return t.scene.game.random }
func (t *table) Pictures() *pixels.Loader  { return t.scene.game.services.Pictures }
func (t *table) OnlyDue() bool             { return t.onlyDue }
func (t *table) OnlyCards() []cards.ID     { return t.only }

func (t *table) Room() (*ui.Screen, ui.Rect) {
	s := t.scene.shell.Stage.EmptyScreen()
	area := s.Area
	area.CutTop(s.BarHeight(), 0)
	return s, area
}

func (t *table) CanHear(word voice.Utterance) bool {
	isAudible := prefs.Sound.Get(t.Settings()) && prefs.Volume.Get(t.Settings()) > 0
	return t.scene.shell.Voice.CanSpeak(t.inChosenLanguage(word)) && isAudible
}

func (t *table) IsPlaying(word voice.Utterance) bool {
	return t.scene.shell.Voice.IsPlayingWhole(word.Recording)
}

func (t *table) EarlierScores(scoreTable string) []int {
	var values []int
	for _, score := range t.scene.records.ShownScores() {
		if score.Game == t.scene.game.Name && score.Table == scoreTable && score.ID != t.scene.match.id() {
			values = append(values, score.Value)
		}
	}
	slices.SortFunc(values, t.scene.game.Ranking.Compare)
	return values
}
