// Package quiz is the game in which players or teams take turns at four choices.
package quiz

import (
	"embed"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/prefs"
)

// The ways that a set is asked.
const (
	forWords    = "words"    // the hint or the picture is shown, and the word is chosen
	forPictures = "pictures" // the word is shown, and the picture is chosen
	byEar       = "listen"   // the word is heard, and its picture or its hint is chosen
)

const maxSeconds = 120

var (
	wordsKey   = prefs.Text("quiz.words")
	wayKey     = prefs.Choice("quiz.way", forWords, forPictures, byEar)
	secondsKey = prefs.Whole("quiz.seconds", 0, 0, maxSeconds) // 0 for no timer
	playersKey = prefs.Whole("quiz.players", 1, 1, game.MaxSeats)
	seatsKey   = game.NewSeatsKey("quiz.seats")
)

//go:embed locales
var texts embed.FS

// Definition is Quiz, as the rest of the program knows it.
var Definition = game.Definition{
	Name:  "quiz",
	Texts: texts,
	Extra: true,
	Settings: []*prefs.Setting{
		wordsKey.Setting, wayKey.Setting, secondsKey.Setting, playersKey.Setting, seatsKey.Setting,
	},
	Words:      &wordsKey,
	Suits:      suits,
	Seating:    game.Seating{Together: true, CountKey: &playersKey, SeatsKey: &seatsKey},
	Opening:    game.Opening{PrefersPictures: true, Remembers: rememberedSettings},
	Illustrate: illustrate,
	Prepare:    prepare,
	Restore:    restore,
}

func rememberedSettings(*prefs.Prefs) []*prefs.Setting {
	return []*prefs.Setting{wayKey.Setting, secondsKey.Setting}
}

// suits is never Ideal, so a link or a dropped file leads here only if Quiz is chosen.
func suits(set cards.Summary) game.Fit {
	if set.FilledColumns() > 0 || set.Pictures > 0 && set.Recordings > 0 {
		return game.Playable
	}
	return game.Unplayable
}
