package hangman

import (
	"strings"
	"unicode/utf8"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/locale"
	"parlour/engine/ui"
	"parlour/scenes/hangman/rules"
)

// A picture is hidden by coverSide × coverSide covers. They lift in this order,
// from the edges in, so that the subject comes last.
const coverSide = 4

var liftOrder = [coverSide * coverSide]int{1, 14, 7, 8, 3, 12, 6, 13, 2, 9, 4, 11, 0, 5, 15, 10}

// hint is the word's hint, or "".
func (h *scene) hint(language locale.Language) string {
	if h.picture() != nil {
		return language.Translate("hangman.picture-hint")
	}
	if len(h.Run.Games) == 0 {
		return ""
	}
	return withoutWord(h.card.Text(h.list.shown), h.game())
}

// withoutWord keeps a user's hint from spelling out what is hidden of the word.
func withoutWord(hint string, game *rules.Game) string {
	letters := game.Rule.Alphabet()
	var hidden strings.Builder
	for part, inBrackets := range alphabet.Parts(game.Word) {
		if !inBrackets {
			hidden.WriteString(part)
		}
	}
	return blankOut(blankOut(hint, game.Word, letters), strings.TrimSpace(hidden.String()), letters)
}

func blankOut(text, word string, letters *alphabet.Alphabet) string {
	runes, length := []rune(text), utf8.RuneCountInString(word)
	for i := 0; length > 2 && i+length <= len(runes); i++ {
		if strings.EqualFold(letters.Lower(string(runes[i:i+length])), letters.Lower(word)) {
			return string(runes[:i]) + "…" + blankOut(string(runes[i+length:]), word, letters)
		}
	}
	return text
}

func (h *scene) showHint() {
	h.Hinted = true
	h.Voice.Announce(h.hint(h.Prefs.Language()))
	h.save()
}

// describeHint adds the button, which turns into the hint and says it again if pressed.
func (h *scene) describeHint(s *ui.Screen, box ui.Rect) {
	hint := h.hint(s.Language)
	if !h.Hinted || hint == "" {
		button := ui.Button{ID: "hint", Label: s.Translate("hangman.hint"), Icon: ui.IconBulb, Press: h.showHint}
		if hint == "" && len(h.Run.Games) > 0 {
			button.Label, button.Disabled = s.Translate("hangman.no-hint"), true
		}
		s.Button(box.Centre(170, s.ButtonHeight()), button)
		return
	}
	style := ui.Type{Size: s.Spacing(16, 21), Align: ui.Centre}
	box = box.Centre(max(170, style.Width(hint)+70), box.H)
	node := ui.Node{ID: "hint", Label: s.Language.Labelled(s.Translate("hangman.hint"), hint), Value: hint, Language: h.list.Language(h.list.shown), Box: box, Radius: 12, Press: h.showHint}
	s.Fill(box, 12, ui.Yellow.Mix(ui.Paper, 0.6))
	box = box.Pad(12, 1)
	s.Draw(box.CutLeft(22, 8), ui.IconBulb, ui.Ink)
	if !style.Fits(hint, box) {
		node.Press = func() { ui.ShowText(h.Stage, "whole-hint", s.Translate("hangman.hint"), hint) }
		s.Draw(box.CutRight(18, 4), ui.IconRight, ui.Ink)
	}
	s.Add(node)
	s.DrawStart(box, hint, style)
}

// paintPicture paints the word's picture, uncovered further at each miss.
func (h *scene) paintPicture(s *ui.Screen, box ui.Rect, picture *cards.Picture, misses int) {
	const atFirst, byHint = 3, 4
	lifted := atFirst + misses
	if h.Hinted {
		lifted += byHint
	}
	s.Picture(box, 8, h.Pictures.Get(picture))
	if h.game().Over() {
		return
	}
	covers := box.Grid(coverSide, coverSide, 0)
	for i, at := range liftOrder {
		fade := 0.0
		if i == lifted-1 {
			fade = s.Since(h.missed, ui.Slow)
		}
		if i >= lifted-1 && fade < 1 {
			s.Move(ui.Motion{Fade: fade}, func() {
				s.Fill(covers[at], 0, ui.BackSide)
				s.Fill(covers[at].Inset(1), 3, ui.BackFace)
				s.Draw(covers[at].Inset(covers[at].W*0.3), ui.IconSparkle, ui.PaleBlue)
			})
		}
	}
}
