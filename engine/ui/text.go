package ui

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"parlour/engine/typeface"
)

// Align is where lines stand in their box.
type Align int

// The alignments. Left and Right change sides on a Mirrored screen.
const (
	Left Align = iota
	Centre
	Right
)

// Direction is the side that a paragraph is read from.
type Direction int

// The directions.
const (
	// ByText takes the direction from the paragraph's first letter. On a Mirrored screen, a paragraph with any
	// right-to-left letter is right-to-left.
	ByText Direction = iota
	// ByInterface is for the program's own sentences, which may begin with a name in another script.
	ByInterface
	LeftToRight
	RightToLeft
)

// TextStyle says how a text is set.
type TextStyle struct {
	Size  float64
	Bold  bool
	Color Color // Ink by default
	Align Align

	Direction Direction
	mirrored  bool
}

const (
	leading = 1.25
	// Lines of a tall script stand this far apart, up to widestLeading.
	lineGap, widestLeading = 0.15, 2.2
	smallestSize           = 11
	// tiniestSize is used only to avoid breaking a word in two.
	tiniestSize = 7
)

func (t TextStyle) weight() typeface.Weight {
	if t.Bold {
		return typeface.Bold
	}
	return typeface.Medium
}

func (t TextStyle) rightToLeft(paragraph string) bool {
	switch {
	case t.Direction == LeftToRight || t.Direction == RightToLeft:
		return t.Direction == RightToLeft
	case t.mirrored:
		return typeface.HasRightToLeft(paragraph)
	}
	return t.Direction == ByText && typeface.RightToLeft(paragraph)
}

// leadingOf returns the distance between baselines of text, as a multiple of the font size.
func (t TextStyle) leadingOf(text string) float64 {
	if typeface.InRoboto(text) {
		return leading
	}
	return max(leading, min(widestLeading, typeface.Line{Text: text, Weight: t.weight()}.Measure().Height+lineGap))
}

// Width is how wide text is on one line.
func (t TextStyle) Width(text string) float64 { return typeface.Width(text, t.weight()) * t.Size }

// Height is how high text is when wrapped to a width.
func (t TextStyle) Height(text string, width float64) float64 {
	lines, _ := t.wrap(text, width, allLines)
	return math.Ceil(float64(len(lines)) * t.Size * t.leadingOf(text))
}

// Fits reports whether DrawText would show all of text in box, with no word broken.
func (t TextStyle) Fits(text string, box Rect) bool {
	_, _, whole := t.fit(text, box)
	return whole
}

// fit wraps text, and shrinks it as far as needed and still readable.
func (t TextStyle) fit(text string, box Rect) (fitted TextStyle, lines []line, whole bool) {
	least := min(t.Size, max(smallestSize, math.Round(t.Size/2)))
	leading := t.leadingOf(text)
	for ; ; t.Size = max(least, math.Floor(t.Size*0.94)) {
		lines, broken := t.wrap(text, box.W, t.linesIn(box, leading))
		whole := !broken && len(lines) <= t.linesIn(box, leading)
		if whole || t.Size <= least && !broken {
			return t, lines, whole
		}
		if t.Size <= least {
			return t.shrinkToKeepWords(text, box, leading)
		}
	}
}

// grown returns the style enlarged by growth, or by as much of it as still lets all of text fit in box.
func (t TextStyle) grown(text string, box Rect, growth float64) TextStyle {
	// A label of so few words looks better on one line than slightly larger on two.
	const fewWords = 3
	if growth > 1 && strings.Count(text, " ") < fewWords && t.Width(text) <= box.W {
		growth = min(growth, box.W/t.Width(text))
	}
	for larger := t; growth > 1.04; growth *= 0.92 {
		larger.Size = math.Floor(t.Size * growth)
		leading := larger.leadingOf(text)
		lines, broken := larger.wrap(text, box.W, larger.linesIn(box, leading))
		if !broken && float64(len(lines))*larger.Size*leading*0.92 <= box.H {
			return larger
		}
	}
	return t
}

// shrinkToKeepWords shrinks text below the comfortable size, if that avoids breaking a word.
func (t TextStyle) shrinkToKeepWords(
	text string,
	box Rect,
	leading float64,
) (fitted TextStyle, lines []line, whole bool) {
	for tiny := t; tiny.Size >= tiniestSize; tiny.Size -= 0.5 {
		if lines, broken := tiny.wrap(text, box.W, tiny.linesIn(box, leading)); !broken {
			return tiny, lines, false
		}
	}
	lines, _ = t.wrap(text, box.W, t.linesIn(box, leading))
	return t, lines, false
}

func (t TextStyle) linesIn(box Rect, leading float64) int {
	return max(1, int(box.H/(t.Size*leading)+0.01))
}

// DrawText paints text in box, centred from top to bottom. What still has no room
// after shrinking ends in an ellipsis.
func (s *Screen) DrawText(box Rect, text string, t TextStyle) {
	if text == "" {
		return
	}
	t.mirrored = s.Mirrored
	t, lines, whole := t.grown(text, box, s.TextGrowth).fit(text, box)
	if !whole {
		s.Overflowing = append(s.Overflowing, text)
	}
	leading := t.leadingOf(text)
	if room := t.linesIn(box, leading); len(lines) > room {
		lines = lines[:room]
		lines[room-1].text = t.fittingPrefix(lines[room-1].text, box.W-t.Width("…")) + "…"
	}
	height, first := t.Size*leading, len(s.Shapes)
	y := box.Middle().Y - height*float64(len(lines))/2
	for i, line := range lines {
		s.paintLine(Rect{box.X, y + float64(i)*height, box.W, height}, line, t)
	}
	hasLeftToRight := slices.ContainsFunc(lines, func(l line) bool { return !l.rightToLeft })
	if len(lines) > 1 && t.Align == Left && !s.Mirrored && !hasLeftToRight {
		flushRight(s.Shapes[first:])
	}
}

// flushRight lines up the starts of lines that run from the right, and leaves the widest where it is.
func flushRight(lines []Shape) {
	right := math.Inf(-1)
	for _, line := range lines {
		right = max(right, line.Box.Right())
	}
	for i := range lines {
		lines[i].Box.X = right - lines[i].Box.W
	}
}

// paintLine paints a line as it is, aligned in box. One whose fonts are loading is left out.
func (s *Screen) paintLine(box Rect, l line, t TextStyle) {
	set := typeface.Line{Text: l.text, Weight: t.weight(), RightToLeft: l.rightToLeft}
	metrics := set.Measure()
	if l.text == "" || metrics.Loading {
		return
	}
	s.Missing = append(s.Missing, metrics.Missing...)
	width := metrics.Width * t.Size
	s.Shapes = append(s.Shapes, Shape{
		Box:         Rect{box.X + (box.W-width)*float64(t.Align)/2, box.Y, width, box.H},
		Text:        l.text,
		Size:        t.Size,
		Weight:      set.Weight,
		RightToLeft: l.rightToLeft,
		Shaped:      set.Shaped(),
		Color:       cmp.Or(t.Color, Ink),
	})
}

// DrawTruncated is DrawText for a text that can be read in full elsewhere, so that it may be cut short.
func (s *Screen) DrawTruncated(box Rect, text string, t TextStyle) {
	cut := s.Overflowing
	s.DrawText(box, text, t)
	s.Overflowing = cut
}

// Label paints text and lists it as a node.
func (s *Screen) Label(id string, box Rect, text string, t TextStyle) {
	s.Add(Node{ID: id, Label: text, Box: box})
	s.DrawText(box, text, t)
}

// Heading paints a title and lists it as a node.
func (s *Screen) Heading(id string, box Rect, text string, t TextStyle) {
	s.Add(Node{ID: id, Role: RoleHeading, Label: text, Box: box})
	s.DrawText(box, text, t)
}
