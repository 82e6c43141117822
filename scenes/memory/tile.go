package memory

import (
	"slices"

	"parlour/engine/game"
	"parlour/engine/pixels"
	"parlour/engine/ui"
)

// The menu's tile plays a demonstration on a small board. demoMoves holds the places of the cards
// that lie face up after each move.
var (
	demoBoard    = []int{0, 1, 2, 2, 0, 1}
	demoPictures = []string{"fox", "rocket", "whale"}
	demoMoves    = [][]int{{}, {1}, {1, 3}, {0}, {0, 4}, {0, 4, 2}, {0, 4, 2, 3}, {0, 4, 2, 3, 5}, {0, 4, 2, 3, 5, 1}}
)

func illustrate(s *ui.Screen, box ui.Rect, pose game.Pose) {
	move, moved := pose.Move, pose.Moved
	faceUp := func(move, place int) bool {
		if pose.IsOwn && pose.Set == nil {
			return false
		}
		move = max(0, min(move, len(demoMoves)-1))
		return slices.Contains(demoMoves[move], place)
	}
	rows, columns := 2, 3
	gap := s.Spacing(6, 12)
	if box.W > 3.4*box.H {
		rows, columns = 1, 5
	}
	side := float64(int(min(ui.PartLength(box.W, columns, gap), ui.PartLength(box.H, rows, gap))))
	board := box.Centre(ui.TotalLength(side, columns, gap), ui.TotalLength(side, rows, gap))
	for place, card := range board.Grid(rows, columns, gap) {
		from := func() { paintDemoCard(s, card, pose, place) }
		to := func() { s.CardBack(card, ui.Resting, "") }
		if faceUp(move, place) {
			from, to = to, from
		}
		progress := 1.0
		if faceUp(move, place) != faceUp(move-1, place) {
			progress = s.ProgressSince(moved, ui.Slow)
		}
		s.Flip(card, progress, from, to)
	}
}

// paintDemoCard paints a card of the set that will be played.
func paintDemoCard(s *ui.Screen, box ui.Rect, pose game.Pose, place int) {
	pair := demoBoard[place]
	if pose.Set == nil {
		s.CardFront(box, pixels.Drawing(demoPictures[pair]))
		return
	}
	card := pose.Set.Cards[(len(demoPictures)*pose.Round+pair)%len(pose.Set.Cards)]
	asked, _ := pose.Set.Sides(s.Language)
	if pose.Set.Ref.Deck && card.Picture != nil {
		s.CardFront(box, pose.Pixels(card.Picture))
	} else {
		s.CardText(box, card.Label(asked), ui.WordTint)
	}
}
