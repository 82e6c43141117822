package widget

import (
	"slices"
	"strconv"

	"parlour/engine/ui"
)

// AnswerTile is one of the answers that a player chooses among.
type AnswerTile struct {
	// Number is the key that presses it, from 1.
	Number int
	Finish ui.TileStyle
	// Mark takes the number's place, once the answer is known to be right or wrong. It may be nil.
	Mark *ui.Drawing
}

// AnswerMargin is the room that an AnswerTile's number takes, beside its content.
func AnswerMargin(s *ui.Screen) float64 { return s.Spacing(26, 40) }

// Add adds the tile as the node choice-NUMBER, and returns its face.
func (t AnswerTile) Add(s *ui.Screen, node ui.Node) ui.Rect {
	number, margin := strconv.Itoa(t.Number), AnswerMargin(s)
	node.ID = "choice-" + number
	node.Radius = 14
	face := s.Tile(node.Box, node.Radius, t.Finish, s.Add(node))
	corner := ui.Rect{X: face.X, Y: face.Y, W: margin, H: face.H}
	if face.H > 3.5*margin {
		corner.H = 1.3 * margin
	}
	if t.Mark != nil {
		s.Draw(corner.Centre(18, 18), t.Mark, t.Finish.Text)
	} else {
		style := ui.TextStyle{Size: s.Spacing(16, 24), Bold: true, Color: ui.SoftInk, Align: ui.Centre}
		s.DrawText(corner, number, style)
	}
	return face
}

// LargestType is the largest type, up to a size, in which each of the texts fits a box.
func LargestType(size float64, box ui.Rect, texts ...string) ui.TextStyle {
	style := ui.TextStyle{Size: size, Bold: true, Align: ui.Centre}
	isTooLarge := func(text string) bool { return !style.Fits(text, box) || style.Height(text, box.W) > box.H }
	for style.Size > 16 && slices.ContainsFunc(texts, isTooLarge) {
		style.Size -= 4
	}
	return style
}
