package ui

import "testing"

func phoneScreen(textSize float64) *Screen {
	s := &Screen{Viewport: Viewport{Width: 375, Height: 667, Density: 1}, Pointer: NoPointer}
	s.SetTextSize(textSize)
	return s
}

func TestABarGrowsWithTheTextOnAPhone(t *testing.T) {
	s := phoneScreen(2)
	s.Bar("Settings", []Button{{ID: "menu", Label: "Menu", Icon: IconLeft}}, nil)
	for _, shape := range s.Shapes {
		if shape.Text != "" && shape.Size < 30 {
			t.Errorf("%q has the size %v", shape.Text, shape.Size)
		}
	}
}

func TestTheFocusRingKeepsClearOfAHeading(t *testing.T) {
	s := phoneScreen(2)
	s.DrawText(Rect{10, 76, 300, 24}, "Language", TextStyle{Size: 15})
	heading := s.Shapes[0]
	s.Button(Rect{10, 100, 120, 48}, Button{ID: "a", Label: "English", Press: func() {}})
	s.SettleFocus("a", true)
	if ring := s.Shapes[len(s.Shapes)-1]; ring.Box.Y < heading.Box.Middle().Y+heading.Size/2 {
		t.Errorf("the ring at %v cuts the heading at %v", ring.Box, heading.Box)
	}
}

func TestARedAccentLeavesDangerALookOfItsOwn(t *testing.T) {
	for _, accent := range []Color{0xA3262AFF, 0xC4263BFF, 0xD9662BFF, 0xFF0000FF} {
		face := func(style TileStyle) Color {
			s := phoneScreen(1)
			s.Theme = s.Theme.With(Blue, accent)
			s.Button(Rect{0, 0, 200, 48}, Button{Label: "Leave", Style: style})
			s.ApplyTheme()
			return s.BackgroundOf(len(s.Shapes) - 1)
		}
		if ratio := Contrast(face(Primary), face(Danger)); ratio < 3 {
			t.Errorf("%x: the two buttons have a contrast of only %.1f", accent, ratio)
		}
	}
}

func TestAYellowTintStaysDarkInTheDarkTheme(t *testing.T) {
	theme := DarkTheme()
	for _, share := range []float64{0.2, 0.35, 0.5} {
		if ratio := Contrast(theme.background(Paper.Mix(Yellow, share)), white); ratio < 7 {
			t.Errorf("a tint of %v has a contrast of %.1f with white", share, ratio)
		}
	}
}

func TestTheFocusRingIsBolderForSwitches(t *testing.T) {
	ringWidth := func(usesSwitches bool) float64 {
		s := phoneScreen(1)
		s.UsesSwitches = usesSwitches
		s.Button(Rect{10, 100, 120, 48}, Button{ID: "a", Label: "Start", Press: func() {}})
		s.SettleFocus("a", true)
		return s.Shapes[len(s.Shapes)-1].Border
	}
	if bold, usual := ringWidth(true), ringWidth(false); bold <= usual {
		t.Errorf("it is %v wide, and %v for keys", bold, usual)
	}
}

func TestAnIconInAFooterStaysNearItsLabel(t *testing.T) {
	s := phoneScreen(1)
	quit := QuietButton{ID: "quit", Label: "Quit", Icon: IconStop, Press: func() {}}
	Show(s.Area, s.QuietFooter([]QuietButton{quit}, 1))
	if box := s.Node("quit").Box; box.W > 100 {
		t.Errorf("the label and the icon are spread over %v", box.W)
	}
}
