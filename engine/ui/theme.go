package ui

import "slices"

const (
	// MinTouchSize is the least width and height of anything that can be pressed.
	MinTouchSize = 44
	// Quick is the length of a small motion, in ticks.
	Quick = 10
	// Slow is the length of a motion that has to be followed.
	Slow = 18

	depth = 4 // how far a tile stands above the table
)

// Theme replaces the palette's colours on a finished screen, and then gives each text and icon a colour that is
// readable on its background. The zero value changes nothing.
type Theme struct {
	backgrounds [len(palette)]Color // the replacement for each palette colour, or 0 to keep it
	contrast    float64             // the minimum contrast ratio of text
	outlined    bool                // tiles and dialogs have an edge, since their colours are alike
}

func newTheme(contrast float64, backgrounds map[Color]Color) (t Theme) {
	t.contrast = contrast
	for original, replacement := range backgrounds {
		t.backgrounds[original/role] = replacement
	}
	return t
}

// DarkTheme is for a dim room.
func DarkTheme() Theme {
	return newTheme(4.5, map[Color]Color{
		Table:    0x1A2133FF,
		Recess:   0x0F1422FF,
		Edge:     0x111729FF,
		Paper:    0x2E3A57FF,
		Cream:    0x404E72FF,
		Blank:    0x252F48FF,
		Ink:      0x0B0F1AFF,
		PaleBlue: 0x35508CFF,
		Overlay:  0x03050BC0,
	})
}

// ContrastTheme is the high-contrast theme, for players with low vision.
func ContrastTheme() Theme {
	t := newTheme(7, map[Color]Color{
		Table:     black,
		Recess:    0x333333FF,
		Edge:      black,
		Paper:     black,
		Cream:     0x1C1C1CFF,
		Blank:     black,
		Ink:       0x262626FF,
		PaleBlue:  0x0B2C78FF,
		Overlay:   0x000000E0,
		Blue:      0x0037B8FF,
		BackFace:  0x0037B8FF,
		DeepBlue:  black,
		BackSide:  black,
		Yellow:    0xFFE600FF,
		DeepGold:  black,
		Green:     0x005226FF,
		DeepGreen: black,
		Red:       0x960018FF,
		DeepRed:   black,
	})
	t.outlined = true
	return t
}

// With returns the theme with a custom colour in place of Table, BackFace or Blue (the main buttons).
func (t Theme) With(original, own Color) Theme {
	t.backgrounds[original/role], t.contrast = own, max(t.contrast, 4.5)
	switch original {
	case Table:
		t.backgrounds[Recess/role], t.backgrounds[Edge/role] = own.Mix(black, 0.1), own.Mix(black, 0.2)
		if Contrast(own, black) < 1.4 {
			t.backgrounds[Recess/role] = own.Mix(white, 0.12)
		}
	case BackFace:
		t.backgrounds[BackSide/role] = own.Mix(black, 0.25)
	case Blue:
		t.backgrounds[DeepBlue/role] = own.Mix(black, 0.25)
	}
	return t
}

// background returns the colour that the theme gives to a background of colour c.
func (t *Theme) background(c Color) Color {
	replaced := func(part Color) Color {
		if own := t.backgrounds[part/role]; own != 0 {
			return own
		}
		return part.Fixed()
	}
	first, second, share := c.parts()
	switch {
	case first == 0:
		return c
	case second == 0:
		return replaced(first)
	}
	mixed := replaced(first).Mix(replaced(second), share)
	if uint8(c) != 0xFF {
		return mixed&^0xFF | c&0xFF
	}
	// A yellow tint on a dark ground would be an olive on which no text reads well, so it stays dark.
	const tintContrast = 7
	isDarkTint := second == Yellow && share <= 0.6 && replaced(first).luminance() < 0.1
	for isDarkTint && Contrast(mixed, white) < tintContrast {
		mixed = mixed.Mix(black, 0.1)
	}
	// Other mixtures may be too light for white text, and too dark for black.
	for t.contrast > max(Contrast(mixed, black), Contrast(mixed, white)) {
		mixed = mixed.Mix(black, 0.1)
	}
	return mixed
}

// readable returns a colour like c whose contrast ratio with the background reaches least.
func readable(c, ground Color, least float64) Color {
	if Contrast(c, ground) >= least {
		return c.Fixed()
	}
	toward := black
	if Contrast(white, ground) > Contrast(black, ground) {
		toward = white
	}
	switch first, second, _ := c.parts(); {
	case second != 0 && (first == Ink || second == Ink): // It is faint on purpose, as a disabled button's label is.
		c = ground.Mix(toward, 0.5)
	case first == SoftInk:
		c = toward.Mix(ground, 0.22)
	case first == Ink || first == White:
		c = toward.Mix(ground, 0.04)
	}
	for step := 0; step < 40 && Contrast(c, ground) < least; step++ {
		c = c.Mix(toward, 0.12)
	}
	return c.Fixed()
}

// ApplyTheme is the last thing that is done to a screen.
func (s *Screen) ApplyTheme() {
	t := &s.Theme
	if t.contrast == 0 {
		return
	}
	for i := range s.Shapes {
		shape := &s.Shapes[i]
		switch c := shape.Color; {
		case c.main() == 0 || shape.Picture != nil:
		case shape.Text != "":
			shape.Color = readable(c, s.BackgroundOf(i), t.contrast)
		case shape.Border > 0 && c == Blue:
			shape.Color = readable(t.background(c), s.BackgroundOf(i), 3)
		case shape.Border > 0 && (c == Recess || c == Edge):
			shape.Color = readable(t.background(c), s.BackgroundOf(i), (t.contrast-2.5)/1.4)
		case shape.Drawing != nil && isTextColor(c):
			shape.Color = readable(c, s.BackgroundOf(i), t.contrast)
		case shape.Drawing != nil && c != Yellow:
			shape.Color = readable(c, s.BackgroundOf(i), min(3, Contrast(c, Paper)))
		case shape.Border == 0 && shape.Drawing == nil:
			shape.Color = t.background(c)
		}
	}
}

// isTextColor reports whether an icon of this colour is to get as much contrast as text.
func isTextColor(c Color) bool {
	main := c.main()
	return c == Ink || c == SoftInk || c == White || main == Ink || main == Paper || main == Cream
}

// BackgroundOf returns the background colour behind the shape at an index.
func (s *Screen) BackgroundOf(index int) Color {
	middle := s.Shapes[index].Box.Middle()
	for _, below := range slices.Backward(s.Shapes[:index]) {
		isFill := below.Text == "" && below.Drawing == nil && below.Picture == nil && below.Border == 0
		isOpaque := uint8(below.Color) == 0xFF
		if isFill && isOpaque && below.Box.Contains(middle) {
			return below.Color
		}
	}
	return Table
}

// themeOutline outlines a tile or a dialog in a theme that needs it.
func (s *Screen) themeOutline(box Rect, radius float64) {
	if s.Theme.outlined {
		s.Outline(box, radius, 2, white)
	}
}

// SetTextSize makes text larger, by a factor. All of the screen grows as far as the
// smallest layout allows, and beyond that each text grows as far as its box does.
func (s *Screen) SetTextSize(factor float64) {
	before, wasRoomy := s.Viewport.Scale(), s.Spacing(0, 1) == 1
	s.Viewport.Zoom = factor
	s.Area = s.Viewport.Area()
	s.TextGrowth = factor * before / s.Viewport.Scale()
	if wasRoomy && s.Spacing(0, 1) == 0 {
		s.TextGrowth *= 1.15 // A tight layout has smaller type.
	}
}

// Grown returns the room that a text needs when it is enlarged, given the room that it needs at its own size.
func (s *Screen) Grown(length float64) float64 { return length * max(1, s.TextGrowth) }
