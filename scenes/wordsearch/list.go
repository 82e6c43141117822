package wordsearch

import (
	"math"
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// clue is what the list shows of a word.
type clue struct {
	text, language string
	picture        *cards.Picture
	spoken         string // the text, or what stands in for a picture that is shown alone
}

// clueOf shows the word itself once it is found, and where its card lacks what the list is to show.
func (p *puzzle) clueOf(word entry) clue {
	picture := word.card.Picture
	switch {
	case word.Found || p.List == listsWords:
	case picture != nil && (p.List == listsPictures || word.Hint == ""):
		return clue{picture: picture, spoken: word.Text, language: p.Language}
	case word.Hint != "":
		return clue{text: word.Hint, spoken: word.Hint, language: p.hintLanguage()}
	}
	return clue{text: word.Text, spoken: word.Text, language: p.Language, picture: picture}
}

func (p *puzzle) hintLanguage() string {
	if p.stock == nil {
		return ""
	}
	return p.stock.set.Language(p.stock.shown)
}

// describeWord adds the word with an index as the node word-NUMBER. A press shows a text that has no room.
func (p *puzzle) describeWord(s *ui.Screen, box ui.Rect, number, index int, view game.View) {
	word := p.Words[index]
	shown := p.clueOf(word)
	node := ui.Node{
		ID:        "word-" + strconv.Itoa(number),
		Label:     shown.spoken,
		Value:     "open " + word.Text,
		Language:  shown.language,
		Box:       box,
		Radius:    12,
		Focusable: true,
	}
	finish, bounce := ui.Plain, 1.0
	if word.Found {
		node.Label = s.Translate("wordsearch.found", word.Text)
		node.Value = "found " + word.Text
		node.Language = ""
		finish = ui.TileStyle{Face: penOf(index), Side: penOf(index).Mix(ui.Ink, 0.2), Text: ui.Ink}
		bounce += 0.07 * math.Sin(math.Pi*s.ProgressSince(word.foundAt, ui.Slow))
	}
	s.Move(ui.Scale(box.Middle(), bounce, bounce), func() {
		face := s.Tile(box, node.Radius, finish, ui.Resting)
		if !p.paintClue(s, face, shown) {
			whole := game.Text{ID: "whole-clue", Title: s.Translate("wordsearch.title"), Text: shown.text}
			node.Press = func() { view.Show(whole) }
		}
		paintBadge(s, face, word)
	})
	s.Add(node)
}

// paintClue reports whether all of the text had room. The text comes first, so a picture gives way to a long one.
func (p *puzzle) paintClue(s *ui.Screen, face ui.Rect, shown clue) (isWhole bool) {
	const smallestBesidePicture = 13
	inner := face.Inset(min(8, face.H/12))
	if shown.text == "" {
		s.WholePicture(inner, 8, p.table.Pictures().Get(shown.picture))
		return true
	}
	textBox := inner.Pad(6, 0)
	if shown.picture != nil {
		beside, side := inner, min(inner.H, inner.W*0.3)
		pictureBox := beside.CutLeft(side, side/6).Square()
		if (ui.TextStyle{Size: smallestBesidePicture, Bold: true}).Height(shown.text, beside.W) <= beside.H {
			s.Picture(pictureBox, 8, p.table.Pictures().Get(shown.picture))
			textBox = beside
		}
	}
	style := ui.TextStyle{Size: math.Floor(min(26, face.H*0.42, face.W/8)), Bold: true}
	s.DrawTruncated(textBox, shown.text, style)
	return style.Fits(shown.text, textBox)
}

// paintBadge puts a tick on a word that is found, and a bulb on one whose first letter is marked.
func paintBadge(s *ui.Screen, face ui.Rect, word entry) {
	const side = 20
	badge := ui.Rect{X: face.Right() - side + 1, Y: face.Y - 2, W: side, H: side}
	switch {
	case word.Found:
		s.Fill(badge, side/2, ui.Green)
		s.DrawPart(badge.Inset(4), ui.IconTick, ui.White, tick.EaseOut(s.ProgressSince(word.foundAt, ui.Slow)))
	case word.Marked:
		s.Fill(badge, side/2, ui.Orange)
		s.Draw(badge.Inset(3), ui.IconBulb, ui.Ink)
	}
}

// describeFoot adds Hint, and beside it how to play or how many words are found. Gentle play counts nothing.
func (p *puzzle) describeFoot(s *ui.Screen, foot ui.Rect, view game.View) {
	s.Button(foot.CutRight(min(190, foot.W*0.44), 8), ui.Button{
		ID:    "hint",
		Label: s.Translate("wordsearch.hint"),
		Icon:  ui.IconBulb,
		Press: func() { view.Send(askForHint{}) },
	})
	found := p.foundCount()
	style := ui.TextStyle{Size: s.Spacing(15, 18), Color: ui.SoftInk, Align: ui.Centre, Direction: ui.ByInterface}
	var text string
	switch {
	case p.isChosen:
		text = s.Translate("wordsearch.how-to-end")
	case found == 0 && s.UsesKeys:
		text = s.Translate("wordsearch.how-to-press")
	case found == 0:
		text = s.Translate("wordsearch.how-to-drag")
	case p.table.Gentle():
		return
	default:
		text = s.Translate("wordsearch.count-found", found, len(p.grid().Words))
	}
	s.Label("status", foot, text, style)
}
