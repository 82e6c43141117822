package ui

// MainButton adds the one large, blue button of a screen. It needs an icon.
func (s *Screen) MainButton(box Rect, b Button) {
	const radius = 16
	touch := s.Add(Node{ID: b.ID, Label: b.Label, Box: box, Radius: radius, Press: b.Press, Gesture: b.Gesture})
	face := s.Tile(box, radius, Primary, touch).Pad(10, 1)
	label := TextStyle{Size: s.Spacing(20, 28), Bold: true, Color: White, Align: Centre}
	face = face.Centre(label.Size+iconGap+label.Width(b.Label)*max(1, s.TextGrowth), face.H)
	s.Draw(face.CutLeft(label.Size, iconGap), b.Icon, White)
	s.DrawText(face, b.Label, label)
}
