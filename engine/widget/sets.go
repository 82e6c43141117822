package widget

import (
	"math"
	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/pixels"
	"parlour/engine/ui"
)

// SetTile is a set as a choice.
type SetTile struct {
	Entry    catalog.Entry
	Title    string
	Note     string // what it holds, or why it cannot be chosen
	Chosen   bool
	Pictures *pixels.Loader
}

// Add adds the tile as a node. A tall tile has its cards above its name, and a low one has them beside it.
func (t SetTile) Add(s *ui.Screen, node ui.Node) {
	face := ChoiceTile(s, node, t.Chosen).Pad(s.Spacing(7, 10), min(10, node.Box.H/12))
	title := ui.TextStyle{Size: s.Spacing(15, 18), Bold: true}
	note := ui.TextStyle{Size: s.Spacing(13, 15), Color: ui.SoftInk, Direction: ui.ByInterface}
	if t.Chosen {
		note.Color = ui.Ink
	}
	if node.Disabled {
		title.Color = ui.SoftInk
	}
	var cardsBox ui.Rect
	if face.H >= 60 && face.W < 2.8*face.H {
		title.Size = s.Spacing(15, 20)
		title.Align = ui.Centre
		note.Align = ui.Centre
		if face.H >= 84 {
			s.DrawTruncated(face.CutBottom(note.Size*1.3, 0), t.Note, note)
		}
		s.DrawTruncated(face.CutBottom(title.Size*1.3, 4), t.Title, title)
		cardsBox = face
	} else {
		cardsBox = face.CutLeft(min(face.H*1.6, face.W*0.34), 8)
		if face.H >= 32 {
			face = face.Centre(face.W, min(face.H, 48*max(1, s.TextGrowth)))
			s.DrawTruncated(face.CutBottom(face.H*0.44, 0), t.Note, note)
		}
		s.DrawTruncated(face, t.Title, title)
	}
	if t.Entry.Ref.Deck {
		t.paintPictures(s, cardsBox)
	} else {
		t.paintWords(s, cardsBox)
	}
	MarkChosen(s, node.Box, t.Chosen)
}

// paintPictures shows a deck as a hand of picture cards.
func (t SetTile) paintPictures(s *ui.Screen, box ui.Rect) {
	faces := Faces(t.Pictures, t.Entry.Sample)
	if len(t.Entry.Sample) == 0 { // Its pictures are not known until it is read.
		faces = []ui.Face{
			{HasPicture: true, Picture: pixels.Drawing("house")},
			{HasPicture: true, Picture: pixels.Drawing("tree")},
		}
	}
	if box.W < 100 {
		faces = faces[:2]
	}
	s.Fan(box, faces)
}

// paintWords shows a list as slips of paper with its first words. A child who cannot read yet
// knows a built-in list by the cover beside them.
func (t SetTile) paintWords(s *ui.Screen, box ui.Rect) {
	const slips = 3
	box = box.Centre(min(box.W, box.H*2.1), min(box.H*0.92, box.W*0.7))
	if t.Entry.Cover != "" {
		cover := box.CutLeft(min(box.H, box.W*0.5), box.W/24).Square()
		s.Picture(cover, cover.W/8, pixels.Drawing(t.Entry.Cover))
	} else {
		box = box.Centre(min(box.W, box.H*1.6), box.H)
	}
	for i, slip := range box.Grid(slips, 1, box.H/16) {
		s.Fill(slip, slip.H/4, ui.HintTint)
		if i < len(t.Entry.Sample) && slip.H >= 16 && slip.W >= 56 {
			style := ui.TextStyle{Size: max(12, math.Floor(slip.H*0.58)), Bold: true, Align: ui.Centre}
			s.DrawTruncated(slip.Pad(4, 0), t.sampleText(i), style)
		} else {
			line := slip.Centre(slip.W*[slips]float64{0.7, 0.45, 0.6}[i], max(2, slip.H/5))
			s.Fill(line, line.H/2, ui.SoftInk)
		}
	}
}

func (t SetTile) sampleText(index int) string {
	card := t.Entry.Sample[index]
	if t.Entry.Kind() == catalog.Sums {
		return card.Text(cards.HintSide)
	}
	return card.Label(cards.WordSide)
}
