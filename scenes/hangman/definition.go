package hangman

import (
	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// The figures.
const gallowsFigure, balloonsFigure = "gallows", "balloons"

var (
	wordsKey  = prefs.Text("hangman.words") // "" for all the lists
	hintKey   = prefs.Toggle("hangman.showHint", false)
	figureKey = prefs.Choice("hangman.figure", gallowsFigure, balloonsFigure)
)

// Definition is Hangman, as the rest of the program knows it.
var Definition = game.Definition{
	Name: "hangman", Title: "hangman.title", Tagline: "hangman.tagline",
	Settings: []*prefs.Setting{wordsKey.Setting, figureKey.Setting, hintKey.Setting}, Words: &wordsKey,
	Options: []game.Option{{ID: "figure", Title: "settings.figure", Key: figureKey, Values: []ui.Option{
		{ID: gallowsFigure, Label: "settings.gallows"}, {ID: balloonsFigure, Label: "settings.balloons"},
	}}},
	Ranking: &game.Ranking{Value: "unit.points", Detail: "unit.games", CSV: []string{"points", "games"}},
	Shows:   func(p *prefs.Prefs) catalog.Ref { return catalog.Parse(wordsKey.Get(p)) },
	Suits:   suits, Illustrate: illustrate, New: newGame,
}

func suits(set cards.Summary) game.Fit {
	switch {
	case !set.HasPlayableWords():
		return game.Unplayable
	case set.IsDeck():
		return game.Playable
	}
	return game.Ideal
}
