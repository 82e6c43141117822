package ui

// Sheet is a dialog that fills the window, for work that needs the room.
type Sheet struct {
	ID, Title string
	Back      Button   // at the bar's start; Esc presses it too
	End       []Button // at the bar's end
	// NamesBack keeps the word on Back in a narrow window, where an arrow alone might seem to throw work away.
	NamesBack bool
}

// ShowSheet adds a sheet's ground and bar, and returns the rest of the window.
func (s *Screen) ShowSheet(sheet Sheet) Rect {
	s.Dialog, s.Back, s.IsSheet = sheet.ID, sheet.Back.Press, true
	s.Shapes = s.Shapes[:0]
	s.Fill(s.Area, 0, Table)
	if sheet.Back.Icon == nil {
		sheet.Back.Icon = IconLeft
	}
	sheet.Back.IconOnly = s.Narrow() && !sheet.NamesBack
	for i := range sheet.End {
		sheet.End[i].IconOnly = sheet.End[i].IconOnly || s.Narrow()
	}
	return s.bar("dialog-title", sheet.Title, []Button{sheet.Back}, sheet.End)
}

// Backdrop paints a sheet that lies under another dialog, and lists none of its nodes.
func (s *Screen) Backdrop(describe func(*Screen)) {
	nodes, cut, focused := len(s.Nodes), s.Overflowing, s.Focused
	s.Focused = ""
	describe(s)
	s.Nodes, s.Overflowing, s.Focused = s.Nodes[:nodes], cut, focused
}

// Slot adds a button that looks like an empty place, for something to be added.
func (s *Screen) Slot(box Rect, b Button) {
	radius := min(16, box.H/4)
	touch := s.Add(Node{ID: b.ID, Label: b.Label, Box: box, Radius: radius, Press: b.Press, Gesture: b.Gesture})
	s.PaintSlot(box, touch)
	s.SlotLabel(box, b)
}

// PaintSlot paints the dashed edge of an empty place.
func (s *Screen) PaintSlot(box Rect, touch Touch) {
	radius := min(16, box.H/4)
	if touch != Resting {
		s.Fill(box, radius, Table.Mix(Yellow, 0.15*float64(touch+1)))
	}
	s.Shapes = append(s.Shapes, Shape{Box: box, Radius: radius, Border: 2.5, Dashed: true, Color: Edge.Mix(Wood, 0.4)})
}

// SlotLabel paints a button's icon above its label, or beside it in a low box.
func (s *Screen) SlotLabel(box Rect, b Button) {
	label := s.buttonType()
	switch {
	case b.IconOnly:
		s.Draw(box.Centre(18, 18), b.Icon, Ink)
	case box.H < 84:
		box = box.Pad(6, 1).Centre(label.Width(b.Label)*max(1, s.TextGrowth)+18+iconGap, box.H)
		s.Draw(box.CutLeft(18, iconGap), b.Icon, Ink)
		s.DrawText(box, b.Label, label)
	default:
		box = box.Pad(8, 0).Centre(box.W, 76)
		s.Draw(box.CutTop(32, 2), b.Icon, Ink)
		s.DrawText(box, b.Label, label)
	}
}
