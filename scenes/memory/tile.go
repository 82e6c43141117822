package memory

import (
	"slices"

	"parlour/engine/game"
	"parlour/engine/pixels"
	"parlour/engine/ui"
)

// The demonstration: a small board, and the cards that lie face up after each move.
var (
	shownBoard    = []int{0, 1, 2, 2, 0, 1}
	usualPictures = []string{"fox", "rocket", "whale"}
	shownMoves    = [][]int{{}, {1}, {1, 3}, {0}, {0, 4}, {0, 4, 2}, {0, 4, 2, 3}, {0, 4, 2, 3, 5}, {0, 4, 2, 3, 5, 1}}
)

func illustrate(s *ui.Screen, box ui.Rect, pose game.Pose) {
	move, moved := pose.Move, pose.Moved
	faceUp := func(move, place int) bool {
		return (!pose.IsOwn || pose.Set != nil) &&
			slices.Contains(shownMoves[max(0, min(move, len(shownMoves)-1))], place)
	}
	rows, columns, gap := 2, 3, s.Spacing(6, 12)
	if box.W > 3.4*box.H {
		rows, columns = 1, 5
	}
	side := float64(int(min(ui.Share(box.W, columns, gap), ui.Share(box.H, rows, gap))))
	for place, card := range box.Centre(ui.Span(side, columns, gap), ui.Span(side, rows, gap)).Grid(rows, columns, gap) {
		from, to := func() { paintShown(s, card, pose, place) }, func() { s.CardBack(card, ui.Resting, "") }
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

// paintShown paints a card of the set that will be played.
func paintShown(s *ui.Screen, box ui.Rect, pose game.Pose, place int) {
	pair := shownBoard[place]
	if pose.Set == nil {
		s.CardFront(box, pixels.Drawing(usualPictures[pair]))
		return
	}
	card := pose.Set.Cards[(len(usualPictures)*pose.Round+pair)%len(pose.Set.Cards)]
	if asked, _ := pose.Set.Sides(s.Language); pose.Set.Ref.Deck && card.Picture != nil {
		s.CardFront(box, pose.Pixels(card.Picture))
	} else {
		s.CardText(box, card.Label(asked), ui.WordTint)
	}
}
