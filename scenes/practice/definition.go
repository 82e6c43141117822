// Package practice is the game in which one player learns a set, until every card is known.
package practice

import (
	"embed"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// The ways that a set is asked.
const (
	dueWay   = "auto" // all that is due, and then the ways that have been begun, or else forward
	forward  = "forward"
	backward = "backward"
	bothWays = "both"
	byEar    = "ear"
)

// What the second step can be.
const (
	typing   = "type"
	choosing = "choose"
)

var (
	wordsKey  = prefs.Text("practice.words") // "" for what the player has due, or last practised
	modeKey   = prefs.Choice("practice.mode", learning, spelling, listening)
	wayKey    = prefs.Choice("practice.way", dueWay, forward, backward, bothWays, byEar)
	secondKey = prefs.Choice("practice.second", typing, choosing)
)

//go:embed locales
var texts embed.FS

// Definition is Practice, as the rest of the program knows it.
var Definition = game.Definition{
	Name:          "practice",
	Texts:         texts,
	Extra:         true,
	Settings:      []*prefs.Setting{wordsKey.Setting, modeKey.Setting, wayKey.Setting, secondKey.Setting},
	Words:         &wordsKey,
	Suits:         suits,
	Seating:       game.Seating{IgnoresPlayersFlag: true},
	Opening:       game.Opening{Remembers: rememberedSettings},
	KeepsProgress: true,
	Illustrate:    illustrate,
	Prepare:       prepare,
	Restore:       restore,
	ReleasedSetup: releasedSetup,
}

func rememberedSettings(*prefs.Prefs) []*prefs.Setting {
	return []*prefs.Setting{modeKey.Setting, secondKey.Setting}
}

// suits is never Ideal, so a link or a dropped file leads here only if Practice is chosen.
func suits(set cards.Summary) game.Fit {
	if set.FilledColumns() == 0 {
		return game.Unplayable
	}
	return game.Playable
}

// illustrate paints a card, and a row of marks that fills up.
func illustrate(s *ui.Screen, box ui.Rect, pose game.Pose) {
	const marks, leastHeightForMarks = 4, 120
	box = box.Centre(min(box.W, box.H*1.5), min(box.H, box.W*1.15))
	if box.H >= leastHeightForMarks {
		row := box.CutBottom(min(box.H/5, box.W/5), box.H/12)
		for i, mark := range row.Grid(1, marks, row.W/30) {
			paintMark(s, mark, pose.Move/2-i+1)
		}
	}
	card := box.Square()
	s.Fill(card, card.W/8, ui.Blue)
	s.Draw(card.Inset(card.W/5), ui.IconBulb, ui.Yellow)
}
