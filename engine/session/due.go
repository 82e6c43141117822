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
	sets := g.progressInExistingSets(playerID)
	for i, set := range sets {
		if set.Counts(today()).Due > 0 {
			sets[i] = g.services.Catalog.WithPresentCards(set)
		}
	}
	return sets
}

// CountDue has a count for each player who has practised, though it may be 0. The one who played last comes first.
// It may block.
func (g *Game) CountDue() []Due {
	var all []Due
	for _, player := range g.services.Records.Players.All() {
		sets := g.ProgressThatCanBeAsked(player.ID)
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
			if set.Counts(today()).Due == 0 {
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
