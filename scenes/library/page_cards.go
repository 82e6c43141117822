package library

import (
	"cmp"
	"parlour/engine/cards"
	"parlour/engine/ui"
	"strconv"
)

// longestSample is the most characters of a text that a card on a set's page shows.
const longestSample = 60

// cardsRow shows as many of a set's first cards as fit. If some do not, the last place says how many.
func (l *scene) cardsRow(s *ui.Screen, set loadedSet, area ui.Rect) ui.Row {
	gap := s.Spacing(6, 12)
	columns := ui.CountThatFits(area.W, s.Spacing(84, 118), gap)
	lowest, highest := s.Spacing(62, 96), s.Spacing(84, 180)
	if set.item.Summary.Pictures > 0 {
		lowest, highest = s.Spacing(88, 136), s.Spacing(130, 200)
	}
	neededRows := max(1, ui.LineCount(len(set.Cards), columns))
	add := func(box ui.Rect) {
		if len(set.Cards) == 0 {
			s.PaintSlot(box, ui.Resting)
			return
		}
		rows := min(neededRows, ui.CountThatFits(box.H, lowest, gap))
		cells := box.Grid(rows, columns, gap)
		shown := len(set.Cards)
		if shown > len(cells) {
			shown = len(cells) - 1
		}
		for i, cell := range cells[:shown] {
			l.describeSample(s, cell, set, i)
		}
		if rest := len(set.Cards) - shown; rest > 0 {
			s.Fill(cells[shown], 16, ui.Recess)
			style := ui.TextStyle{Size: s.Spacing(15, 20), Align: ui.Centre, Direction: ui.ByInterface}
			s.Label("more-cards", cells[shown].Inset(6), s.Translate("set.more-cards", rest), style)
		}
	}
	return ui.Row{MinHeight: lowest, MaxHeight: min(area.H, ui.TotalLength(highest, neededRows, gap)), Add: add}
}

// describeSample shows a card's picture above its word and its hint.
func (l *scene) describeSample(s *ui.Screen, box ui.Rect, set loadedSet, index int) {
	card := set.Cards[index]
	word, hint := card.Label(cards.WordSide), card.Text(cards.HintSide)
	if set.Deck {
		word, hint = card.Label(set.SideIn(string(s.Language))), ""
	}
	word, hint = truncate(word, longestSample), truncate(hint, longestSample)
	label := cmp.Or(word, s.Translate("editor.row", index+1))
	if hint != "" {
		label = s.Language.Labelled(label, hint)
	}
	s.Add(ui.Node{ID: "sample-" + strconv.Itoa(index+1), Label: label, Box: box})

	face := s.Tile(box, 16, ui.Plain, ui.Resting).Inset(s.Spacing(5, 9))
	wordHeight, hintHeight := s.Spacing(20, 28), s.Spacing(16, 22)
	if card.Picture == nil {
		wordHeight, hintHeight = 1.2*wordHeight, 1.5*hintHeight
	}
	if hint == "" {
		hintHeight = 0
	}
	textHeight := min(face.H, (wordHeight+hintHeight)*max(1, s.TextGrowth))
	if card.Picture == nil {
		face = face.Centre(face.W, textHeight)
	} else {
		side := max(face.H/2, min(face.W, face.H-textHeight))
		face = face.Centre(face.W, side+textHeight)
		s.Picture(face.CutTop(side, 0).Square(), 10, l.Pictures.Get(card.Picture))
	}
	wordBox := face.CutTop(face.H*wordHeight/(wordHeight+hintHeight), 0)
	s.DrawTruncated(wordBox, word, ui.TextStyle{Size: s.Spacing(15, 20), Bold: true, Align: ui.Centre})
	s.DrawTruncated(face, hint, ui.TextStyle{Size: s.Spacing(12, 16), Color: ui.SoftInk, Align: ui.Centre})
}

// paintCover shows what a set is like: a fan of its pictures, or a ruled sheet with its first words.
func (l *scene) paintCover(s *ui.Screen, box ui.Rect, first []cards.Card) {
	var faces []ui.Face
	for _, card := range first {
		if card.Picture != nil {
			faces = append(faces, ui.Face{HasPicture: true, Picture: l.Pictures.Get(card.Picture)})
		}
	}
	if len(faces) > 0 {
		s.Fan(box, faces)
		return
	}
	sheet := box.Centre(box.H*1.9, box.H-4)
	s.Fill(sheet, 8, ui.WordTint)
	sheet = sheet.Pad(10, 3)
	lines := min(3, ui.CountThatFits(sheet.H, 20, 0))
	for i, line := range sheet.Grid(lines, 1, 0) {
		if i < lines-1 {
			s.Fill(ui.Rect{X: line.X, Y: line.Bottom(), W: line.W, H: 1}, 0, ui.DeepGold.Fixed())
		}
		if i < len(first) {
			word := truncate(first[i].Label(cards.WordSide), longestSample)
			s.DrawTruncated(line, word, ui.TextStyle{Size: s.Spacing(14, 17), Bold: true})
		}
	}
}
