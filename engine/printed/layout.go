package printed

import (
	"slices"

	"parlour/engine/cards"
)

// The printed area of a sheet, in millimetres. It fits both A4 and Letter, so there is no paper to choose.
const (
	SheetWidth  = 180.0
	SheetHeight = 250.0
)

// Box is a place on a sheet, in millimetres from the top left. A sheet that is read from the right is mirrored already.
type Box struct{ X, Y, W, H float64 }

// Shape is what a mark is.
type Shape int

// The shapes.
const (
	Text    Shape = iota // Mark.Text, wrapped in the box and centred from top to bottom
	Picture              // the picture of Mark.Card, whole
	Frame                // the box's outline
	Rule                 // a line along the bottom of the box
	Dot                  // a disc that fills the box
	Loop                 // a stroke of a marker pen, from the box's X, Y to X+W, Y+H, either of which may be negative
	Cut                  // the box's outline, dashed
)

// Align is where a text stands in its box.
type Align string

// The alignments.
const (
	Left   Align = "left"
	Centre Align = "center"
	Right  Align = "right"
)

// Mark is one thing on a sheet.
type Mark struct {
	Shape Shape
	Box   Box
	Card  cards.Card // of a picture

	Text     string
	Language string
	Size     float64 // of the font, or a loop's thickness, in millimetres
	Align    Align
	IsBold   bool

	bingoCard int // the number of the one that it is on, or 0
}

// Sheet is one side of paper. Both the page and its preview are drawn from it.
type Sheet struct {
	Marks []Mark
	IsKey bool // it has the answers
}

func (s *Sheet) add(marks ...Mark) { s.Marks = append(s.Marks, marks...) }

func (b Box) inset(by float64) Box { return Box{b.X + by, b.Y + by, b.W - 2*by, b.H - 2*by} }

// mirrored is the sheet for those who read from the right.
func (s Sheet) mirrored() Sheet {
	s.Marks = slices.Clone(s.Marks)
	for i := range s.Marks {
		mark := &s.Marks[i]
		mark.Box.X = SheetWidth - mark.Box.X
		if mark.Shape == Loop {
			mark.Box.W = -mark.Box.W
		} else {
			mark.Box.X -= mark.Box.W
		}
		switch mark.Align {
		case Left:
			mark.Align = Right
		case Right:
			mark.Align = Left
		}
	}
	return s
}
