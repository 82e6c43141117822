package session

import (
	"slices"
	"strconv"
	"time"

	"parlour/engine/catalog"
	"parlour/engine/records/players"
	"parlour/engine/records/progress"
	"parlour/engine/records/saves"
	"parlour/engine/ui"
)

// This file counts the words that are due, and leads from a count to just those words.

// Due is how many words wait for a player.
type Due struct {
	Player players.Player
	Words  int
}

func today() progress.Day { return progress.DayOf(time.Now()) }

// Reviewer is the game that keeps progress, or nil.
func (games Games) Reviewer() *Game {
	for _, g := range games {
		if g.KeepsProgress {
			return g
		}
	}
	return nil
}

// ProgressThatCanBeAsked is a player's progress without the sets and the cards that have been deleted. It may block.
func (g *Game) ProgressThatCanBeAsked(playerID string) progress.Progress {
	g.loadProgress(playerID)
	return g.askable(playerID, g.services.Catalog.NewSurvey())
}

// LoadedProgressThatCanBeAsked is ProgressThatCanBeAsked for every player, by ID. Their progress must have been loaded.
func (g *Game) LoadedProgressThatCanBeAsked() map[string]progress.Progress {
	all := map[string]progress.Progress{}
	survey := g.services.Catalog.NewSurvey()
	for _, player := range g.services.Records.Players.All() {
		all[player.ID] = g.askable(player.ID, survey)
	}
	return all
}

// loadProgress reads some players' progress, and brings it up to date with the sets.
func (g *Game) loadProgress(playerIDs ...string) {
	var files []*progress.File
	for _, id := range playerIDs {
		file := g.services.Records.Progress.ForPlayer(id)
		g.services.Shell.Storage.Report(file.Load())
		files = append(files, file)
	}
	g.services.Records.Results.MatchToSets(files...)
}

// progressInExistingSets leaves out the sets that have been deleted. It may block.
func (g *Game) progressInExistingSets(playerID string) progress.Progress {
	g.loadProgress(playerID)
	return g.inExistingSets(playerID, g.services.Catalog.NewSurvey())
}

func (g *Game) inExistingSets(playerID string, survey *catalog.Survey) (sets progress.Progress) {
	for _, set := range g.services.Records.Progress.ForPlayer(playerID).Value() {
		if ref, found := survey.Find(set.SetLabel); found {
			set.Ref = ref
			sets = append(sets, set)
		}
	}
	return sets
}

func (g *Game) askable(playerID string, survey *catalog.Survey) progress.Progress {
	day := today()
	sets := g.inExistingSets(playerID, survey)
	for i, set := range sets {
		if set.HasDue(day) {
			sets[i] = survey.WithPresentCards(set)
		}
	}
	return sets
}

// CountDue has a count for each player who has practised, though it may be 0. The one who played last comes first.
// It may block.
func (g *Game) CountDue() []Due {
	known := g.services.Records.Players.All()
	var ids []string
	for _, player := range known {
		ids = append(ids, player.ID)
	}
	g.loadProgress(ids...)
	askable := g.LoadedProgressThatCanBeAsked()
	var all []Due
	for _, player := range known {
		sets := askable[player.ID]
		if len(sets) == 0 {
			continue
		}
		place := 0
		for place < len(all) && all[place].Player.Played >= player.Played {
			place++
		}
		all = append(all, Due{})
		copy(all[place+1:], all[place:])
		all[place] = Due{Player: player, Words: sets.Counts(today()).Due}
	}
	return all
}

// PractiseDue goes over just the words that are due for a player, one set after another.
func (g *Game) PractiseDue(playerID string) { g.Enter(Entrance{DueFor: playerID}) }

// startDue deals a round of the due words in the latest set that has any. If none has, it shows the opening screen.
func (sc *scene) startDue(playerID string) {
	source := sc.newSource(sc.shell.Prefs.Language())
	sc.read("work.reading-words", source.Language, sc.backOut, func(reading *catalog.Reading) func() {
		for _, set := range sc.game.ProgressThatCanBeAsked(playerID) {
			if !set.HasDue(today()) {
				continue
			}
			source.Set = sc.game.services.Catalog.Read(catalog.Parse(set.Ref), reading)
			if source.Set == nil {
				continue
			}
			stock, err := sc.game.Prepare(source)
			if err != nil {
				reading.Problems = append(reading.Problems, err)
				continue
			}
			next := loadedSet{set: source.Set, stock: stock, language: source.Language}
			return func() { sc.dealDue(next, playerID) }
		}
		return sc.recallAndOpen
	})
}

func (sc *scene) dealDue(next loadedSet, playerID string) {
	if sc.records.Players.WithID(playerID).ID == "" { // Another window has deleted them.
		sc.recallAndOpen()
		return
	}
	sc.game.recent.recall(sc.rememberedSettings())
	sc.setSeats(sc.enterPlayers([]saves.Seat{{Player: playerID}}))
	table := sc.newTable(next, sc.seats)
	table.onlyDue = true
	table.loadProgress(sc.backOut, func() { sc.begin(table, next.stock.Deal(table)) })
}

// countDue counts in the background, for a game that keeps progress. A kiosk keeps none.
func (sc *scene) countDue(then func([]Due)) {
	if !sc.game.KeepsProgress || sc.shell.Kiosk.On() {
		return
	}
	sc.shell.Jobs.Background(func() func() {
		all := sc.game.CountDue()
		return func() { then(all) }
	})
}

// dueButton leads to a player's due words, if there are any.
func (sc *scene) dueButton(s *ui.Screen, all []Due, playerID string) (button ui.Button, found bool) {
	i := slices.IndexFunc(all, func(due Due) bool { return due.Player.ID == playerID && due.Words > 0 })
	if i < 0 {
		return ui.Button{}, false
	}
	button = DueButton(s, all[i].Words)
	button.Press = func() { sc.startDue(playerID) }
	return button, true
}

// DueButton is how a count of due words looks, wherever it is shown. It has no Press yet.
func DueButton(s *ui.Screen, words int) ui.Button {
	return ui.Button{ID: "due", Label: s.Translate("menu.due", words), Value: strconv.Itoa(words), Icon: ui.IconBulb}
}
