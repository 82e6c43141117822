package ui

import (
	"cmp"
	"fmt"
	"math"
)

const caretWidth, fieldBorder = 2, 2

// TextBox says how a Field is shown and which callbacks it has. The callbacks may be nil.
type TextBox struct {
	ID    string
	Label string // also shown while it is empty
	Field *Field
	Type  TextStyle // only its Size, Bold and Direction are used
	Bare  bool      // it has no frame until it has the focus
	Main  bool      // it takes the typing wherever the focus is; a screen has one at most

	Changed func(text string)
	Done    func() // called on Enter; if it is nil, Enter moves the focus as Tab does
	// PasteCells takes a paste that has several lines, or tabs, whole. Without it they become spaces.
	PasteCells func(text string)
}

// textBox is a TextBox on a screen.
type textBox struct {
	TextBox
	frame, line Rect
	radius      float64
	whole, view editLine  // all of the text, and the part in view
	first       caretStop // of whole, where the view begins
}

// Field adds a screen's main field. Enter in it calls done.
func (s *Screen) Field(box Rect, id, label string, f *Field, done func()) {
	s.TextBox(
		box,
		TextBox{ID: id, Label: label, Field: f, Type: TextStyle{Size: 22, Bold: true}, Main: true, Done: done},
	)
}

// TextBox adds a text field.
func (s *Screen) TextBox(frame Rect, t TextBox) {
	size := cmp.Or(t.Type.Size, 18)
	t.Type = TextStyle{
		Size:      max(size, min(math.Floor(size*s.TextGrowth), frame.H*0.6, frame.W/7)),
		Bold:      t.Type.Bold,
		Direction: t.Type.Direction,
	}
	b := &textBox{TextBox: t, frame: frame, radius: min(12, frame.H/4)}
	b.whole = t.Type.editLine(t.Field.shown(), 0, t.Type.rightToLeft(cmp.Or(t.Field.shown(), t.Label)))
	b.line = frame.Pad(math.Round(t.Type.Size*0.64), 0).Centre(frame.W, t.Type.Size*1.36)
	b.scroll()
	touch := s.Add(Node{
		ID:     t.ID,
		Role:   RoleField,
		Label:  t.Label,
		Value:  t.Field.shown(),
		Box:    frame,
		Radius: b.radius,
		Press:  func() { call(t.Done) },
		box:    b,
	})
	s.SetNodeLanguage(t.ID, t.Field.Alphabet)
	s.Unmirrored(frame, func() { b.paint(s, touch) })
}

func (b *textBox) paint(s *Screen, touch Touch) {
	t, frame := b.TextBox, b.frame
	if t.Main && !s.Covered {
		b.paintEditing(s)
		return
	}
	if !t.Bare || touch != Resting {
		s.Fill(frame, b.radius, Blank)
		s.Outline(frame, b.radius, fieldBorder, Edge)
	}
	text, style := t.Field.shown(), t.Type
	if text == "" {
		text, style = t.Label, b.promptType()
	}
	b.paintLine(s, 0, style.shorten(text, b.line.W), style)
}

// field is the text box with an ID, if it takes input, or nil.
func (s *Screen) field(id string) *textBox {
	if node := s.Node(id); node != nil && !node.Disabled {
		return node.box
	}
	return nil
}

// scroll moves the view no more than it takes to show the caret, and to leave no room unused.
func (b *textBox) scroll() {
	stops := b.whole.stops
	fits := func(first, last int) bool { return stops[last].read-stops[first].read <= b.line.W }
	caret, end := b.whole.stop(b.Field.selection().Caret), len(stops)-1
	first := min(b.whole.stop(b.Field.first), max(0, caret-1)) // What Backspace would erase is in view too.
	for first < caret && !fits(first, caret) {
		first++
	}
	for first > 0 && fits(first-1, end) {
		first--
	}
	last := caret
	for last < end && fits(first, last+1) {
		last++
	}
	b.view, b.first = b.whole, stops[first]
	if first > 0 || last < end {
		visible := string([]rune(b.whole.text)[b.first.at:stops[last].at])
		b.view = b.Type.editLine(visible, b.first.at, b.whole.rightToLeft)
	}
}

// left is where on the screen the text in view has its left edge.
func (b *textBox) left() float64 {
	if b.whole.rightToLeft {
		return b.line.Right() - b.view.width()
	}
	return b.line.X
}

// runeAt is the caret's place nearest to a point of the screen, in view or not.
func (b *textBox) runeAt(x float64) int {
	x -= b.left()
	if 0 <= x && x <= b.view.width() {
		return b.view.nearest(func(stop caretStop) float64 { return stop.x - x })
	}
	if b.whole.rightToLeft {
		x = b.view.width() - x
	}
	return b.whole.nearest(func(stop caretStop) float64 { return stop.read - b.first.read - x })
}

// forward returns the direction in which the right arrow moves through the text: -1 or 1.
func (b *textBox) forward() int {
	if b.whole.rightToLeft {
		return -1
	}
	return 1
}

func (b *textBox) promptType() TextStyle {
	return TextStyle{Size: min(18, b.Type.Size), Color: SoftInk}
}

// paintFocus paints over the resting field, since the focus is settled only when all nodes are known.
func (b *textBox) paintFocus(s *Screen) {
	if !b.Main {
		b.paintEditing(s)
	}
}

func (b *textBox) paintEditing(s *Screen) {
	s.Fill(b.frame, b.radius, Blank)
	s.Outline(b.frame, b.radius, fieldBorder, Blue)
	from, to := b.Field.span()
	for _, selected := range b.view.selectionSpans(from, to) {
		s.Fill(Rect{b.left() + selected.Left, b.line.Y, selected.Right - selected.Left, b.line.H}, 2, PaleBlue)
	}
	if b.whole.text != "" {
		b.paintLine(s, 0, b.view.text, b.Type)
	} else {
		b.paintLine(s, caretWidth, b.promptType().shorten(b.Label, b.line.W), b.promptType())
	}
	if from == to { // The caret does not blink, so the loop can sleep.
		x := b.left() + b.view.stops[b.view.stop(to)].x
		caret := Rect{x - caretWidth/2, b.line.Y + 2, caretWidth, b.line.H - 4}
		s.Fill(caret, 1, readable(Blue, s.Theme.background(Blank), 3))
	}
}

// paintLine keeps every space and never shrinks, unlike DrawText.
func (b *textBox) paintLine(s *Screen, indent float64, text string, t TextStyle) {
	if b.whole.rightToLeft {
		t.Align = Right
	}
	s.paintLine(b.line.Pad(indent, 0), line{text: text, rightToLeft: b.whole.rightToLeft}, t)
}

func (b *textBox) described(s *Screen) FieldDescription {
	scale, ground := s.Viewport.Scale(), s.Theme.background(Blank)
	css := func(c Color) string { return fmt.Sprintf("#%06x", uint32(c)>>8) }
	pixels := func(units float64) float64 { return math.Round(units*scale*4) / 4 }
	f, selection := b.Field, b.Field.selection()
	return FieldDescription{
		Limit: f.Limit, Offered: f.IsSuggestion, Secret: f.Secret, Anchor: selection.Anchor, Caret: selection.Caret,
		IsAnswer: f.IsAnswer, HasKeys: f.IsAnswer && f.keys.requested,
		Look: FieldLook{
			Size:        pixels(b.Type.Size),
			PromptSize:  pixels(b.promptType().Size),
			Bold:        b.Type.Bold,
			Padding:     pixels(b.line.X - b.frame.X),
			Border:      math.Round(fieldBorder * scale),
			Radius:      pixels(b.radius),
			Scroll:      pixels(b.first.read),
			RightToLeft: b.whole.rightToLeft,
			Ground:      css(ground),
			Ink:         css(readable(Ink, ground, 7)),
		},
	}
}
