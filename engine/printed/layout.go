package printed

import "parlour/engine/cards"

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
	Loop                 // a line round a word, from the box's X, Y to X+W, Y+H, either of which may be negative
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
}

// Sheet is one side of paper. Both the page and its preview are drawn from it.
type Sheet struct {
	Marks []Mark
	IsKey bool // it has the answers
}
