// Package look shows one card at a time, with no score and no end: flash cards, an album, or the calls for bingo.
package look

import (
	"embed"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/pixels"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// mostSeconds is the longest wait between cards that go on by themselves.
const mostSeconds = 120

var (
	wordsKey        = prefs.Text("look.words")
	shuffleKey      = prefs.Toggle("look.shuffle", false)
	secondsKey      = prefs.Whole("look.seconds", 0, 0, mostSeconds) // 0 waits for the player
	pictureFirstKey = prefs.Toggle("look.pictureFirst", false)
)

//go:embed locales
var texts embed.FS

// Definition is Look, as the rest of the program knows it.
var Definition = game.Definition{
	Name:       "look",
	Texts:      texts,
	Extra:      true,
	Settings:   []*prefs.Setting{wordsKey.Setting, shuffleKey.Setting, secondsKey.Setting, pictureFirstKey.Setting},
	Words:      &wordsKey,
	Suits:      suits,
	Opening:    game.Opening{PrefersPictures: true, Remembers: rememberedSettings},
	Illustrate: illustrate,
	Prepare:    prepare,
	Restore:    restore,
}

func rememberedSettings(*prefs.Prefs) []*prefs.Setting {
	return []*prefs.Setting{shuffleKey.Setting, secondsKey.Setting, pictureFirstKey.Setting}
}

// suits takes any set. A deck in a folder is not counted until it is read.
func suits(set cards.Summary) game.Fit {
	if set.FilledColumns()+set.Pictures+set.Recordings == 0 && !set.IsDeck() {
		return game.Unplayable
	}
	return game.Playable
}

// illustrate paints a pile of cards, whose top card changes.
func illustrate(s *ui.Screen, box ui.Rect, pose game.Pose) {
	const movesPerCard = 3
	box = box.Square()
	side, offset := box.W*0.82, box.W*0.09
	card := ui.Rect{X: box.X + 2*offset, Y: box.Y, W: side, H: side}
	for _, color := range []ui.Color{ui.Yellow, ui.Blue} {
		s.Fill(card, ui.CardRadius(card), color)
		card = card.Shift(-offset, offset)
	}
	number := pose.Move / movesPerCard
	progress := 1.0
	if number > 0 && pose.Move%movesPerCard == 0 {
		progress = s.ProgressSince(pose.Moved, ui.Slow)
	}
	from := func() { paintDemoCard(s, card, pose, number-1) }
	to := func() { paintDemoCard(s, card, pose, number) }
	s.Flip(card, progress, from, to)
}

// paintDemoCard paints a picture of the set that will be shown, or else one of our own.
func paintDemoCard(s *ui.Screen, box ui.Rect, pose game.Pose, number int) {
	if pose.Set != nil && len(pose.Set.Cards) > 0 {
		if picture := pose.Set.Cards[number%len(pose.Set.Cards)].Picture; picture != nil {
			s.CardFront(box, pose.Pixels(picture))
			return
		}
	}
	drawings := []string{"whale", "fox", "rocket"}
	s.CardFront(box, pixels.Drawing(drawings[number%len(drawings)]))
}
