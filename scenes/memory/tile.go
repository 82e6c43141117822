package memory

import (
	"slices"

	"parlour/engine/game"
	"parlour/engine/pixels"
	"parlour/engine/ui"
)

// The demonstration: a small board, and the cards that lie face up after each move.
var (
	shownBoard = []string{"fox", "rocket", "whale", "whale", "fox", "rocket"}
	shownMoves = [][]int{{}, {1}, {1, 3}, {0}, {0, 4}, {0, 4, 2}, {0, 4, 2, 3}, {0, 4, 2, 3, 5}, {0, 4, 2, 3, 5, 1}}
)

func illustrate(s *ui.Screen, box ui.Rect, pose game.Pose) {
	move, moved := pose.Move, pose.Moved
	faceUp := func(move, place int) bool {
		return slices.Contains(shownMoves[max(0, min(move, len(shownMoves)-1))], place)
	}
	rows, columns, gap := 2, 3, s.Spacing(6, 12)
	if box.W > 3.4*box.H {
		rows, columns = 1, 5
	}
	side := float64(int(min(ui.Share(box.W, columns, gap), ui.Share(box.H, rows, gap))))
	for place, card := range box.Centre(ui.Span(side, columns, gap), ui.Span(side, rows, gap)).Grid(rows, columns, gap) {
		from, to := func() { s.CardFront(card, pixels.Drawing(shownBoard[place])) }, func() { s.CardBack(card, ui.Resting, "") }
		if faceUp(move, place) {
			from, to = to, from
		}
		progress := 1.0
		if faceUp(move, place) != faceUp(move-1, place) {
			progress = s.Since(moved, ui.Slow)
		}
		s.Flip(card, progress, from, to)
	}
}
