// Package wordsearch is the game in which a set's words are found in a grid of letters.
package wordsearch

import (
	"embed"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/lettergrid"
	"parlour/engine/prefs"
)

// What the list shows of a word that has not been found.
const (
	listsWords    = "words"
	listsHints    = "hints"
	listsPictures = "pictures"
)

var (
	wordsKey = prefs.Text("wordsearch.words") // "" for all the lists
	listKey  = prefs.Choice("wordsearch.list", listsWords, listsHints, listsPictures)
	levelKey = prefs.Choice(
		"wordsearch.level",
		string(lettergrid.Easy),
		string(lettergrid.Medium),
		string(lettergrid.Hard),
	)
)

//go:embed locales
var texts embed.FS

// Definition is Word search, as the rest of the program knows it.
var Definition = game.Definition{
	Name:          "wordsearch",
	Texts:         texts,
	Extra:         true,
	Settings:      []*prefs.Setting{wordsKey.Setting, levelKey.Setting, listKey.Setting},
	Words:         &wordsKey,
	NeedsAlphabet: true,
	Suits:         suits,
	Opening:       game.Opening{Remembers: rememberedSettings},
	Illustrate:    illustrate,
	Prepare:       prepare,
	Restore:       restore,
}

func rememberedSettings(*prefs.Prefs) []*prefs.Setting {
	return []*prefs.Setting{levelKey.Setting, listKey.Setting}
}

func suits(set cards.Summary) game.Fit {
	if !set.HasPlayableWords() {
		return game.Unplayable
	}
	return game.Playable
}
