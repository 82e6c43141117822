package ui

import (
	"math"
	"strings"
	"unicode"

	"parlour/engine/typeface"
)

// Align is where lines stand in their box.
type Align int

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Type is how a text is set.
type Type struct {
	Size  float64
	Bold  bool
	Color Color // Ink by default
	Align Align
}

const (
	leading      = 1.25
	smallestSize = 11
	// tiniestSize is still better than a word that is broken in two.
	tiniestSize = 7
)

func (t Type) weight() typeface.Weight {
	if t.Bold {
		return typeface.Bold
	}
	return typeface.Medium
}

// Width is how wide text is on one line.
func (t Type) Width(text string) float64 { return typeface.Width(text, t.weight()) * t.Size }

// Height is how high text is when wrapped to a width.
func (t Type) Height(text string, width float64) float64 {
	lines, _ := t.wrap(text, width)
	return math.Ceil(float64(len(lines)) * t.Size * leading)
}

// Fits reports whether DrawText would show all of text in box, with no word broken.
func (t Type) Fits(text string, box Rect) bool {
	_, _, whole := t.fit(text, box)
	return whole
}

// fit wraps text, and shrinks it as far as needed and still readable.
func (t Type) fit(text string, box Rect) (fitted Type, lines []string, whole bool) {
	least := min(t.Size, max(smallestSize, math.Round(t.Size/2)))
	for ; ; t.Size = max(least, math.Floor(t.Size*0.94)) {
		lines, broken := t.wrap(text, box.W)
		whole := !broken && len(lines) <= t.linesIn(box)
		if whole || t.Size <= least && !broken {
			return t, lines, whole
		}
		if t.Size <= least {
			return t.unbroken(text, box)
		}
	}
}

// unbroken shrinks text past what is easily read, if that keeps its words whole.
func (t Type) unbroken(text string, box Rect) (fitted Type, lines []string, whole bool) {
	for tiny := t; tiny.Size >= tiniestSize; tiny.Size -= 0.5 {
		if lines, broken := tiny.wrap(text, box.W); !broken {
			return tiny, lines, false
		}
	}
	lines, _ = t.wrap(text, box.W)
	return t, lines, false
}

func (t Type) linesIn(box Rect) int { return max(1, int(box.H/(t.Size*leading)+0.01)) }

// wrap breaks text between words, and inside a word only where it must.
func (t Type) wrap(text string, width float64) (lines []string, brokeWord bool) {
	width += 0.01
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for word := range strings.FieldsFuncSeq(paragraph, separates) {
			if line != "" && t.Width(line+" "+word) <= width {
				line += " " + word
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			line = word
			for head := t.head(line, width); head != line; head = t.head(line, width) {
				lines, line, brokeWord = append(lines, head), line[len(head):], true
			}
		}
		lines = append(lines, line)
	}
	return lines, brokeWord
}

// separates is true of spaces that a line may break at, and of control
// characters, which have no shape to show.
func separates(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' || unicode.IsControl(r) }

// head is as much of the start of text as fits a width; at least one character.
func (t Type) head(text string, width float64) string {
	if t.Width(text) <= width {
		return text
	}
	fitting := 0
	for end := range text {
		if fitting > 0 && t.Width(text[:end]) > width {
			break
		}
		fitting = end
	}
	if fitting == 0 {
		return text
	}
	return text[:fitting]
}

// DrawText paints text in box, centred from top to bottom. What still has no room
// after shrinking ends in an ellipsis.
func (s *Screen) DrawText(box Rect, text string, t Type) {
	if text == "" {
		return
	}
	t, lines, whole := t.fit(text, box)
	if !whole {
		s.Cut = append(s.Cut, text)
	}
	if room := t.linesIn(box); len(lines) > room {
		lines = lines[:room]
		lines[room-1] = t.head(lines[room-1], box.W-t.Width("…")) + "…"
	}
	if t.Color == 0 {
		t.Color = Ink
	}
	height := t.Size * leading
	y := box.Middle().Y - height*float64(len(lines))/2
	for i, line := range lines {
		width := t.Width(line)
		s.Shapes = append(s.Shapes, Shape{
			Box:  Rect{box.X + (box.W-width)*float64(t.Align)/2, y + float64(i)*height, width, height},
			Text: line, Size: t.Size, Weight: t.weight(), Color: t.Color,
		})
	}
}

// DrawStart is DrawText for a text that can be read in full elsewhere, so that it may be cut short.
func (s *Screen) DrawStart(box Rect, text string, t Type) {
	cut := s.Cut
	s.DrawText(box, text, t)
	s.Cut = cut
}

// Label paints text and lists it as a node.
func (s *Screen) Label(id string, box Rect, text string, t Type) {
	s.Add(Node{ID: id, Label: text, Box: box})
	s.DrawText(box, text, t)
}

// Heading paints a title and lists it as a node.
func (s *Screen) Heading(id string, box Rect, text string, t Type) {
	s.Add(Node{ID: id, Role: RoleHeading, Label: text, Box: box})
	s.DrawText(box, text, t)
}
