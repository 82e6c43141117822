// Package hangman is the game of Hangman.
package hangman

import (
	"embed"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/ranking"
	"parlour/engine/ui"
)

// The figures.
const (
	gallowsFigure  = "gallows"
	balloonsFigure = "balloons"
)

var (
	wordsKey  = prefs.Text("hangman.words") // "" for all the lists
	hintKey   = prefs.Toggle("hangman.showHint", false)
	figureKey = prefs.Choice("hangman.figure", gallowsFigure, balloonsFigure)
)

var figureOption = game.Option{
	ID:    "figure",
	Title: "hangman.figure",
	Key:   figureKey,
	Values: []ui.Option{
		{ID: gallowsFigure, Label: "hangman.gallows"},
		{ID: balloonsFigure, Label: "hangman.balloons"},
	},
}

//go:embed locales
var texts embed.FS

// Definition is Hangman, as the rest of the program knows it.
var Definition = game.Definition{
	Name:             "hangman",
	Texts:            texts,
	Settings:         []*prefs.Setting{wordsKey.Setting, figureKey.Setting, hintKey.Setting},
	Options:          []game.Option{figureOption},
	Words:            &wordsKey,
	IgnoresCardsFlag: true,
	NeedsAlphabet:    true,
	Suits:            suits,
	Seating:          game.Seating{Together: true, AsksName: true, IgnoresPlayersFlag: true},
	Opening:          game.Opening{Remembers: rememberedSettings},
	Ranking:          &ranking.Ranking{Value: "unit.points", Detail: "unit.games", CSV: []string{"points", "games"}},
	Illustrate:       illustrate,
	Prepare:          prepare,
	Restore:          restore,
	ReleasedSetup:    releasedSetup,
}

func rememberedSettings(*prefs.Prefs) []*prefs.Setting { return []*prefs.Setting{hintKey.Setting} }

func suits(set cards.Summary) game.Fit {
	switch {
	case !set.HasPlayableWords():
		return game.Unplayable
	case set.IsDeck():
		return game.Playable
	}
	return game.Ideal
}
