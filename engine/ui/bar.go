package ui

import (
	"cmp"
	"math"
	"slices"
)

// Bar adds the dark bar along the top, with buttons at its ends and a title,
// and returns the rest of the window.
func (s *Screen) Bar(title string, left, right []Button) Rect {
	return s.bar("title", title, left, right)
}

func (s *Screen) bar(titleID, title string, left, right []Button) Rect {
	rest := s.Area
	bar := rest.CutTop(s.BarHeight(), 0)
	s.Fill(bar, 0, Ink)
	free := bar.Pad(s.Spacing(0, 14), 0)
	// The logo is drawn on white, since most logos are designed for a white background.
	if logo := s.Sign.Logo; logo != nil && len(right) < 2 {
		size := logo.Bounds().Size()
		logoWidth := min(s.Spacing(56, 160), (bar.H-12)*float64(size.X)/float64(size.Y))
		plate := free.CutRight(logoWidth+16, 0).Pad(4, 4)
		s.Fill(plate, 8, white)
		s.WholePicture(plate.Inset(3), 0, logo)
	}
	style := TextStyle{Size: s.Spacing(18, 22), Bold: true, Color: White, Align: Centre}
	growth := s.barGrowth(free.W-2*s.Spacing(6, 12), style.Width(title), slices.Concat(left, right))
	for _, button := range left {
		s.barButton(free.CutLeft(s.barButtonWidth(button, growth), 0), button)
	}
	for _, button := range right {
		s.barButton(free.CutRight(s.barButtonWidth(button, growth), 0), button)
	}
	s.titleRoom = free
	free = free.Pad(s.Spacing(6, 12), 0)
	box := bar.Centre(s.Grown(style.Width(title)), bar.H)
	if box.X < free.X || box.Right() > free.Right() {
		box = free
	}
	// The buttons may leave no room for the title, as when one of them offers to undo.
	if free.W < MinTouchSize || title == "" {
		return rest
	}
	s.Add(Node{ID: titleID, Role: RoleHeading, Label: title, Box: box})
	if titleID == "title" {
		s.DrawText(box, title, style)
	} else { // A sheet's title may be a long name that a user typed, so it may be cut short.
		s.DrawTruncated(box, title, style)
	}
	return rest
}

// BarHeight is the height of the bar in this window.
func (s *Screen) BarHeight() float64 {
	if s.Short() {
		return MinTouchSize
	}
	return s.Spacing(MinTouchSize, 56) + math.Floor(8*min(1, s.Grown(1)-1))
}

// barGrowth returns how much the labels of a bar's buttons can be enlarged, if its title is to grow as much.
func (s *Screen) barGrowth(width, titleWidth float64, buttons []Button) float64 {
	texts := titleWidth
	for _, button := range buttons {
		frame := s.barButtonWidth(button, 0)
		width -= frame
		texts += s.barButtonWidth(button, 1) - frame
	}
	return max(1, min(s.TextGrowth, width/max(1, texts)))
}

func (s *Screen) barType() TextStyle { return TextStyle{Size: s.Spacing(16, 19), Color: White} }

func (s *Screen) barButtonWidth(b Button, growth float64) float64 {
	if b.IconOnly {
		return MinTouchSize
	}
	if s.showsCaption(b) {
		return 240 // It is the same for any label, so the button stays under the pointer.
	}
	return max(MinTouchSize, growth*s.barType().Width(cmp.Or(b.Caption, b.Label))+20+2*s.Spacing(9, 14))
}

// showsCaption reports whether a bar has room for both lines of a button. If not, the caption stands alone.
func (s *Screen) showsCaption(b Button) bool {
	return b.Caption != "" && s.Area.W >= 1000 && !s.Short() && s.TextGrowth <= 1
}

func (s *Screen) barButton(box Rect, b Button) {
	touch := s.Add(Node{
		ID:       b.ID,
		Label:    s.spokenLabel(b),
		Box:      box,
		Radius:   10,
		Disabled: b.Disabled,
		Press:    b.Press,
		Gesture:  b.Gesture,
	})
	b = s.distinguished(b)
	style := s.barType()
	if b.Disabled {
		style.Color = Ink.Mix(White, 0.35)
	}
	if b.Style != (TileStyle{}) {
		s.Fill(box.Pad(2, 6), 10, b.Style.Face.Mix(White, 0.15*float64(touch)))
		style.Color = b.Style.Text
	} else if touch != Resting {
		s.Fill(box.Pad(2, 5), 10, Ink.Mix(White, 0.1*float64(touch+1)))
	}
	if b.IconOnly {
		side := min(28, s.Grown(20))
		s.Draw(box.Centre(side, side), b.Icon, style.Color)
		return
	}
	box = box.Pad(s.Spacing(9, 14), 0)
	if b.Icon == IconDown {
		s.Draw(box.CutRight(16, 4), b.Icon, White)
	} else {
		s.Draw(box.CutLeft(16, 4), b.Icon, style.Color)
	}
	if !s.showsCaption(b) {
		s.DrawText(box, cmp.Or(b.Caption, b.Label), style)
		return
	}
	box.CutLeft(6, 0)
	box = box.Centre(box.W, 38)
	s.DrawText(box.CutTop(19, 0), b.Caption, TextStyle{Size: 15, Bold: true, Color: style.Color})
	s.DrawTruncated(box, b.Label, TextStyle{Size: 14, Color: style.Color, Direction: ByInterface})
}

// DropDown adds an open menu under the bar button with an ID. An item whose
// value is on or off shows a switch.
func (s *Screen) DropDown(under string, items []Button, dismiss func()) {
	const padding = 6
	anchor := s.Node(under).Box
	height := s.Spacing(MinTouchSize, 48)
	sheet := Rect{
		Y: anchor.Bottom() + 2,
		W: min(s.Grown(260), s.Area.W-8),
		H: TotalLength(height, len(items), 0) + 2*padding,
	}
	sheet.X = max(4, min(anchor.X, s.Area.W-sheet.W-4))
	s.Fill(sheet.Inset(-2).Shift(0, 3), 16, Overlay.Mix(Ink&^0xFF, 0.5).Fixed())
	s.Fill(sheet, 14, Paper)
	s.themeOutline(sheet, 14)

	s.Back, s.Focus = dismiss, items[0].ID
	s.Outside = func(at Point) {
		if sheet.Contains(at) {
			return
		}
		dismiss()
		for _, other := range s.Nodes { // A click on the next menu opens it at once.
			isOtherMenu := other.ID != under && other.Box.Y == anchor.Y && other.Press != nil
			if isOtherMenu && other.Gesture == (Gesture{}) && other.Box.Contains(s.mirrorPoint(at)) {
				other.Press()
			}
		}
	}
	for i, box := range sheet.Inset(padding).Grid(len(items), 1, 0) {
		item := items[i]
		press := func() {
			dismiss()
			item.Press()
		}
		touch := s.Add(Node{
			ID:      item.ID,
			Label:   item.Label,
			Value:   item.Value,
			Box:     box,
			Radius:  9,
			Gesture: item.Gesture,
			Press:   press,
		})
		if touch != Resting {
			s.Fill(box, 9, Paper.Mix(Edge, 0.25*float64(touch)))
		}
		box = box.Pad(12, 0)
		if item.Value != "" {
			s.paintSwitch(box.CutRight(48, 8), item.Value == OnOff(true))
		}
		s.DrawText(box, item.Label, TextStyle{Size: 18})
	}
}
