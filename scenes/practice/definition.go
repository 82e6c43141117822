package practice

import (
	"time"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/records"
	"parlour/engine/ui"
)

// The ways that a set is asked. With none chosen, it is the way of the cards that are due, or else forward.
const dueWay, forward, backward, bothWays, byEar = "auto", "forward", "backward", "both", "ear"

// What the second step is.
const typing, choosing = "type", "choose"

var (
	wordsKey  = prefs.Text("practice.words") // "" for what the player has due, or last practised
	wayKey    = prefs.Choice("practice.way", dueWay, forward, backward, bothWays, byEar)
	secondKey = prefs.Choice("practice.second", typing, choosing)
)

// Definition is Practice, as the rest of the program knows it.
var Definition = game.Definition{
	Name: "practice", Title: "practice.title", Tagline: "practice.tagline", Extra: true, Reviews: true,
	Settings: []*prefs.Setting{wordsKey.Setting, wayKey.Setting, secondKey.Setting}, Words: &wordsKey,
	Suits: suits, Illustrate: illustrate, New: newGame, Due: countDue,
}

// suits is never Ideal, so a link or a dropped file leads here only if Practice is chosen.
func suits(set cards.Summary) game.Fit {
	if set.FilledColumns() == 0 {
		return game.Unplayable
	}
	return game.Playable
}

func today() records.Day { return records.DayOf(time.Now()) }

// atHand is a player's progress in the sets that are still there. It may block.
func atHand(services game.Services, player records.Player) (sets records.Progress) {
	if player.ID == "" {
		return nil
	}
	stored := services.Progress(player.ID)
	services.Storage.Tell(stored.Load())
	for _, set := range stored.Value() {
		if services.Catalog.Has(catalog.Parse(set.Ref)) {
			sets = append(sets, set)
		}
	}
	return sets
}

func countDue(services game.Services) int {
	return atHand(services, services.Players.Latest()).Counts(today()).Due
}

// illustrate is a card, and a row of marks that fills up.
func illustrate(s *ui.Screen, box ui.Rect, pose game.Pose) {
	const marks = 4
	box = box.Centre(min(box.W, box.H*1.5), min(box.H, box.W*1.15))
	row := box.CutBottom(min(box.H/5, box.W/5), box.H/12)
	for i, mark := range row.Grid(1, marks, row.W/30) {
		paintMark(s, mark, pose.Move/2-i+1)
	}
	card := box.Square()
	s.Fill(card, card.W/8, ui.Blue)
	s.Draw(card.Inset(card.W/5), ui.IconBulb, ui.Yellow)
}
