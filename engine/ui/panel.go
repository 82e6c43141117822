package ui

// flat is the style of the controls on a panel.
var flat = TileStyle{Paper, Paper, Ink}

// Panel adds rows of controls that belong together. They lie flat on one sheet of paper, with a line between them.
func (s *Screen) Panel(box Rect, rows ...func(Rect)) {
	const radius = 12
	s.Fill(box, radius, Paper)
	s.isOnPanel = true
	for i, row := range box.Grid(len(rows), 1, 0) {
		rows[i](row)
		if i > 0 {
			s.Fill(Rect{row.X + radius, row.Y, row.W - 2*radius, 1}, 0, Paper.Mix(Edge, 0.5))
		}
	}
	s.isOnPanel = false
	s.themeOutline(box, radius)
}

// Link adds a row that opens something. The button's caption, if it has one, says what its label is the choice of.
func (s *Screen) Link(box Rect, b Button) {
	touch := s.Add(Node{ID: b.ID, Label: s.spokenLabel(b), Value: b.Value, Box: box, Radius: 12, Press: b.Press})
	face := s.Tile(box, 12, s.defaultStyle(), touch).Pad(12, 0)
	s.Draw(face.CutRight(16, 8), IconRight, SoftInk)
	title := b.Label
	if b.Caption != "" {
		title = b.Caption
		choice := TextStyle{Size: 16, Color: SoftInk, Align: Right}
		s.DrawText(face.CutRight(min(face.W/2, s.Grown(choice.Width(b.Label))+1), 8), b.Label, choice)
	}
	s.DrawText(face, title, TextStyle{Size: 17, Bold: true})
}
