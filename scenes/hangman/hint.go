package hangman

import (
	"strings"
	"unicode/utf8"

	"parlour/engine/alphabet"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/ui"
	"parlour/scenes/hangman/rules"
)

// A picture is hidden by a grid of coverSide × coverSide covers. Some are lifted from the start, and some more
// when the player asks for the hint.
const (
	coverSide     = 4
	liftedAtFirst = 3
	liftedByHint  = 4
)

// The covers lift from the edges in, so that the picture's subject comes last.
var liftOrder = [coverSide * coverSide]int{1, 14, 7, 8, 3, 12, 6, 13, 2, 9, 4, 11, 0, 5, 15, 10}

// hint is the word's hint, or "".
func (r *run) hint(language locale.Language) string {
	if r.picture() != nil {
		return language.Translate("hangman.picture-hint")
	}
	return withoutWord(r.card.Text(r.list.shown), r.game())
}

// withoutWord keeps a user's hint from spelling out what is hidden of the word.
func withoutWord(hint string, word *rules.Game) string {
	letters := word.Rule.Alphabet()
	var hidden strings.Builder
	for part, inBrackets := range alphabet.Parts(word.Word) {
		if !inBrackets {
			hidden.WriteString(part)
		}
	}
	hint = blankOut(hint, word.Word, letters)
	return blankOut(hint, strings.TrimSpace(hidden.String()), letters)
}

// blankOut replaces a word with … wherever it stands in a text. A word of one or two letters is left alone, since
// it is part of too many other words.
func blankOut(text, word string, letters *alphabet.Alphabet) string {
	runes, length := []rune(text), utf8.RuneCountInString(word)
	if length <= 2 {
		return text
	}
	for i := 0; i+length <= len(runes); i++ {
		if strings.EqualFold(letters.Lower(string(runes[i:i+length])), letters.Lower(word)) {
			return string(runes[:i]) + "…" + blankOut(string(runes[i+length:]), word, letters)
		}
	}
	return text
}

// describeHint adds the button. It turns into the hint, which is said again if it is pressed.
func (r *run) describeHint(s *ui.Screen, box ui.Rect, view game.View) {
	hint, title := r.hint(s.Language), s.Translate("hangman.hint")
	press := func() { view.Send(showHint{}) }
	if !r.Hinted || hint == "" {
		button := ui.Button{ID: "hint", Label: title, Icon: ui.IconBulb, Press: press}
		if hint == "" {
			button.Label = s.Translate("hangman.no-hint")
			button.Disabled = true
		}
		s.Button(box.Centre(170, s.ButtonHeight()), button)
		return
	}

	style := ui.TextStyle{Size: s.Spacing(16, 21), Align: ui.Centre}
	box = box.Centre(max(170, style.Width(hint)+70), box.H)
	node := ui.Node{
		ID:       "hint",
		Label:    s.Language.Labelled(title, hint),
		Value:    hint,
		Language: r.list.set.Language(r.list.shown),
		Box:      box,
		Radius:   12,
		Press:    press,
	}
	s.Fill(box, 12, ui.Yellow.Mix(ui.Paper, 0.6))
	box = box.Pad(12, 1)
	s.Draw(box.CutLeft(22, 8), ui.IconBulb, ui.Ink)
	if !style.Fits(hint, box) {
		node.Press = func() { view.Show(game.Text{ID: "whole-hint", Title: title, Text: hint}) }
		s.Draw(box.CutRight(18, 4), ui.IconRight, ui.Ink)
	}
	s.Add(node)
	s.DrawTruncated(box, hint, style)
}

// paintCoveredPicture paints the word's picture, uncovered further at each miss.
func (r *run) paintCoveredPicture(s *ui.Screen, box ui.Rect, misses int) {
	s.Picture(box, 8, r.table.Pictures().Get(r.picture()))
	if r.game().Over() {
		return
	}
	lifted := liftedAtFirst + misses
	if r.Hinted {
		lifted += liftedByHint
	}
	covers := box.Grid(coverSide, coverSide, 0)
	for order, index := range liftOrder {
		switch {
		case order >= lifted:
			paintCover(s, covers[index], 0)
		case order == lifted-1:
			paintCover(s, covers[index], s.ProgressSince(r.missedAt, ui.Slow))
		}
	}
}

func paintCover(s *ui.Screen, box ui.Rect, fade float64) {
	if fade >= 1 {
		return
	}
	s.Move(ui.Motion{Fade: fade}, func() {
		s.Fill(box, 0, ui.BackSide)
		s.Fill(box.Inset(1), 3, ui.BackFace)
		s.Draw(box.Inset(box.W*0.3), ui.IconSparkle, ui.PaleBlue)
	})
}
