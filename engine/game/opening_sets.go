package game

import (
	"slices"
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/pixels"
	"parlour/engine/ui"
)

// Shelf is the sets that a game offers.
type Shelf struct {
	Entries []catalog.Entry
	Current *catalog.Set
	Pick    func(catalog.Entry)
	All     ui.Button // leads to every one of them; its label is the present set's title
}

// SetsRow offers the latest sets as the nodes set-1 and so on, and the way to all the others.
func (sv Services) SetsRow(s *ui.Screen, shelf Shelf) Row {
	return Row{Heading: s.Translate("opening.with-what"), Least: ui.Finger, Most: s.Spacing(124, 164), Add: func(box ui.Rect) {
		gap := s.Spacing(5, 12)
		all := box.CutRight(s.Spacing(78, 170), gap)
		count := ui.Fit(box.W, s.Spacing(130, 200), gap)
		entries := sv.Recent.first(shelf.Entries)
		isCurrent := func(e catalog.Entry) bool { return e.Ref.String() == shelf.Current.Ref.Plain().String() }
		if entries = entries[:min(len(entries), count)]; !slices.ContainsFunc(entries, isCurrent) {
			current := shelf.Current.Entry
			current.Ref = current.Ref.Plain()
			entries = append(entries[:min(len(entries), count-1)], current)
		}
		for i, entry := range entries {
			if isCurrent(entry) {
				entry.Sample, entry.Size = shelf.Current.Cards[:min(3, len(shelf.Current.Cards))], len(shelf.Current.Cards)
			}
			node := ui.Node{ID: "set-" + strconv.Itoa(i+1), Label: entry.Title.In(s.Language), Box: box.Grid(1, count, gap)[i], Press: func() { shelf.Pick(entry) }}
			sv.setTile(s, node, entry, isCurrent(entry))
		}
		s.PaintSlot(all, s.Add(ui.Node{ID: shelf.All.ID, Label: shelf.All.Caption + ": " + shelf.All.Label, Box: all, Radius: 12, Press: shelf.All.Press}))
		s.SlotLabel(all, ui.Button{Label: s.Translate("opening.all-sets"), Icon: ui.IconDots, IconOnly: all.H < 84 && all.W < 150})
	}}
}

func (sv Services) setTile(s *ui.Screen, node ui.Node, entry catalog.Entry, chosen bool) {
	face, title := ChoiceTile(s, node, chosen).Pad(s.Spacing(8, 14), min(10, node.Box.H/14)), ui.Type{Size: s.Spacing(15, 20), Bold: true}
	faces := Faces(sv.Pictures, entry.Sample)
	if len(entry.Sample) == 0 && entry.Cover != "" {
		faces = []ui.Face{{HasPicture: true, Picture: pixels.Drawing(entry.Cover)}}
	}
	if face.H < 70 {
		if entry.Cover != "" {
			s.Picture(face.CutLeft(face.H, 6), 8, pixels.Drawing(entry.Cover))
		} else if faces[0].HasPicture {
			s.Picture(face.CutLeft(face.H, 6), 8, faces[0].Picture)
		}
		s.DrawStart(face, node.Label, title)
	} else {
		if unit := map[bool]string{true: "unit.pictures", false: "unit.words"}[entry.Ref.Deck]; face.H > 96 {
			if line := face.CutBottom(s.Spacing(16, 20), 0); entry.Size > 0 {
				s.DrawStart(line, s.Translate(unit, entry.Size), ui.Type{Size: s.Spacing(13, 16), Color: ui.SoftInk})
			}
		}
		s.DrawStart(face.CutBottom(title.Size*1.3, 2), node.Label, title)
		s.Fan(face, faces)
	}
	MarkChosen(s, node.Box, chosen)
}

// Faces is a set's first pictures, or else the two sides of its first card.
func Faces(pictures *pixels.Loader, first []cards.Card) (faces []ui.Face) {
	for _, card := range first {
		if card.Picture != nil {
			faces = append(faces, ui.Face{HasPicture: true, Picture: pictures.Get(card.Picture)})
		}
	}
	switch {
	case len(faces) > 1:
		return faces
	case len(first) == 0:
		return make([]ui.Face, 2)
	}
	const longest = 16 // A longer hint cannot be read on so small a card.
	other := first[0].Text(cards.HintSide)
	if (other == "" || len([]rune(other)) > longest) && len(first) > 1 {
		other = first[1].Label(cards.WordSide)
	}
	return append(faces, ui.Face{Text: first[0].Label(cards.WordSide)}, ui.Face{Text: string([]rune(other)[:min(len([]rune(other)), 4*longest)])})[:2]
}
