package ui

import (
	"cmp"
	"math"
	"slices"
)

const caretWidth, fieldBorder = 2, 2

// TextBox is how a Field is shown, and who hears of it. The functions may be nil.
type TextBox struct {
	ID    string
	Label string // also shown while it is empty
	Field *Field
	Type  Type // its Size and Bold count
	Bare  bool // it has no frame until it has the focus
	Main  bool // it takes the typing wherever the focus is; a screen has one at most

	Changed func(text string)
	Done    func() // at Enter, which otherwise moves on as Tab does
	// PasteCells takes a paste that has several lines, or tabs, whole. Without it they become spaces.
	PasteCells func(text string)
}

// textBox is a TextBox on a screen.
type textBox struct {
	TextBox
	frame, line Rect
	radius      float64
	stops       []caretStop
	first, last int // the stops in view
}

// Field adds a screen's main field. Enter in it calls done.
func (s *Screen) Field(box Rect, id, label string, f *Field, done func()) {
	s.TextBox(box, TextBox{ID: id, Label: label, Field: f, Type: Type{Size: 22, Bold: true}, Main: true, Done: done})
}

// TextBox adds a text field.
func (s *Screen) TextBox(frame Rect, t TextBox) {
	t.Type = Type{Size: cmp.Or(t.Type.Size, 18), Bold: t.Type.Bold}
	b := &textBox{TextBox: t, frame: frame, radius: min(12, frame.H/4), stops: t.Type.caretStops(t.Field.shown())}
	b.line = frame.Pad(math.Round(t.Type.Size*0.64), 0).Centre(frame.W, t.Type.Size*1.36)
	b.scroll()
	touch := s.Add(Node{
		ID: t.ID, Role: RoleField, Label: t.Label, Value: t.Field.shown(), Box: frame, Radius: b.radius, Press: func() { call(t.Done) }, box: b,
	})
	if t.Main && !s.Covered {
		b.paintEditing(s)
		return
	}
	if !t.Bare || touch != Resting {
		s.Fill(frame, b.radius, White)
		s.Outline(frame, b.radius, fieldBorder, Edge)
	}
	text, style := t.Field.shown(), t.Type
	if text == "" {
		text, style = t.Label, b.promptType()
	}
	b.paintLine(s, b.line.X, style.shorten(text, b.line.W), style)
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
	fits := func(first, last int) bool { return b.stops[last].x-b.stops[first].x <= b.line.W }
	caret, end := b.stop(b.Field.selection().Caret), len(b.stops)-1
	b.first = min(b.stop(b.Field.first), max(0, caret-1)) // What Backspace would erase is in view too.
	for b.first < caret && !fits(b.first, caret) {
		b.first++
	}
	for b.first > 0 && fits(b.first-1, end) {
		b.first--
	}
	b.last = caret
	for b.last < end && fits(b.first, b.last+1) {
		b.last++
	}
}

// stop is the index of the stop at a rune.
func (b *textBox) stop(at int) int {
	index, _ := slices.BinarySearchFunc(b.stops, at, func(stop caretStop, at int) int { return cmp.Compare(stop.at, at) })
	return min(index, len(b.stops)-1)
}

// left is where on the screen the text begins, in view or not.
func (b *textBox) left() float64 { return b.line.X - b.stops[b.first].x }

// x is where on the screen a rune begins, or the nearer edge of the view.
func (b *textBox) x(at int) float64 {
	return b.left() + b.stops[max(b.first, min(b.stop(at), b.last))].x
}

func (b *textBox) promptType() Type { return Type{Size: min(18, b.Type.Size), Color: SoftInk} }

// paintFocus paints over the resting field, since the focus is settled only when all nodes are known.
func (b *textBox) paintFocus(s *Screen) {
	if !b.Main {
		b.paintEditing(s)
	}
}

func (b *textBox) paintEditing(s *Screen) {
	s.Fill(b.frame, b.radius, White)
	s.Outline(b.frame, b.radius, fieldBorder, Blue)
	from, to := b.Field.span()
	if from != to {
		s.Fill(Rect{b.x(from), b.line.Y, b.x(to) - b.x(from), b.line.H}, 2, PaleBlue)
	}
	if text := []rune(b.Field.shown()); len(text) > 0 {
		b.paintLine(s, b.line.X, string(text[b.stops[b.first].at:b.stops[b.last].at]), b.Type)
	} else {
		b.paintLine(s, b.line.X+caretWidth, b.promptType().shorten(b.Label, b.line.W), b.promptType())
	}
	if from == to { // It does not blink, so the loop can sleep.
		s.Fill(Rect{b.x(to) - caretWidth/2, b.line.Y + 2, caretWidth, b.line.H - 4}, 1, Blue)
	}
}

// paintLine keeps every space and never shrinks, unlike DrawText.
func (b *textBox) paintLine(s *Screen, x float64, text string, t Type) {
	if text != "" {
		s.Shapes = append(s.Shapes, Shape{
			Box: Rect{x, b.line.Y, t.Width(text), b.line.H}, Text: text, Size: t.Size, Weight: t.weight(), Color: cmp.Or(t.Color, Ink),
		})
	}
}

// shorten ends a text in an ellipsis if it is wider than a width.
func (t Type) shorten(text string, width float64) string {
	if t.Width(text) <= width {
		return text
	}
	return t.head(text, width-t.Width("…")) + "…"
}

func (b *textBox) described(scale float64) DescribedField {
	pixels := func(units float64) float64 { return math.Round(units*scale*4) / 4 }
	f, selection := b.Field, b.Field.selection()
	return DescribedField{
		Limit: f.Limit, Offered: f.Offered, Secret: f.Secret, Anchor: selection.Anchor, Caret: selection.Caret,
		Look: FieldLook{
			Size: pixels(b.Type.Size), PromptSize: pixels(b.promptType().Size), Bold: b.Type.Bold, Padding: pixels(b.line.X - b.frame.X),
			Border: math.Round(fieldBorder * scale), Radius: pixels(b.radius), Scroll: pixels(b.stops[b.first].x),
		},
	}
}
