package memory

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/engine/widget"
	"parlour/scenes/memory/rules"
)

// earlierScoresShown is how many of the best results stand beside a single player's guesses.
const earlierScoresShown = 5

func (b *board) describePlayers(s *ui.Screen, parts layout) {
	turn := b.whoseTurn()
	if b.Game.Over() {
		turn = s.Translate("memory.all-found")
	} else if b.isAlone() {
		turn = s.Translate("memory.pairs-left", b.Game.Size.Pairs()-len(b.Game.Won[0]))
	}
	s.Add(ui.Node{ID: "turn", Label: turn, Value: strconv.Itoa(b.Game.Turn + 1), Box: parts.turn})
	s.DrawText(parts.turn, turn, ui.TextStyle{
		Size:      s.Spacing(15, 20),
		Bold:      true,
		Align:     ui.Centre,
		Direction: ui.ByInterface,
	})
	for index, seat := range b.table.Seats() {
		b.describePlate(s, parts.plates[index], index, seat)
	}
	if b.isAlone() {
		b.describeGuesses(s, parts.plates[1])
	}
}

// paintPlate returns the plate's first line, and the room below that, which may be none.
func paintPlate(s *ui.Screen, box ui.Rect, style ui.TileStyle) (line, below ui.Rect) {
	face := s.Tile(box, s.Spacing(10, 16), style, ui.Resting).Pad(s.Spacing(7, 14), min(box.H/14, 10))
	if face.H < 42 {
		return face, ui.Rect{}
	}
	line = face.CutTop(min(44, face.H*0.5), 2)
	return line, face
}

// describePlate marks whose turn it is, and at the end who has won.
func (b *board) describePlate(s *ui.Screen, box ui.Rect, index int, seat game.Seat) {
	won := b.Game.Won[index]
	count := strconv.Itoa(len(won))
	s.Add(ui.Node{ID: "player-" + strconv.Itoa(index+1), Label: b.standing(index), Value: count, Box: box})

	isMarked := index == b.Game.Turn
	mark := ui.IconPlay
	if b.Game.Over() {
		isMarked = slices.Contains(b.Game.Winners(), index)
		mark = ui.IconTrophy
	}
	style := ui.Plain
	if isMarked {
		style = ui.Chosen
	}
	line, pile := paintPlate(s, box, style)
	widget.Avatar(s, line.CutLeft(min(line.H, line.W/4), s.Spacing(3, 8)), seat.Picture)
	countType := ui.TextStyle{Size: math.Floor(min(s.Spacing(22, 34), line.H*0.9)), Bold: true, Align: ui.Right}
	s.DrawText(line.CutRight(countType.Width(count), 4+8*(s.TextGrowth-1)), count, countType)
	if isMarked {
		side := s.Spacing(12, 18)
		s.Draw(line.CutLeft(side, side/3), mark, ui.Ink)
	}
	if line.W > 24 {
		s.DrawTruncated(line, seat.Name, ui.TextStyle{Size: s.Spacing(15, 21), Bold: true})
	}
	switch {
	case pile.H == 0:
	case b.Kind == wordHint:
		b.paintWords(s, pile, won)
	default:
		b.paintPile(s, pile, won, style)
	}
}

// hasLanded reports whether a won pair's flight to its owner is over.
func (b *board) hasLanded(s *ui.Screen, pair int) bool {
	place := slices.IndexFunc(b.Game.Cards, func(card rules.Card) bool { return card.Picture == pair && !card.Second })
	return place >= 0 && s.ProgressSince(b.movedAt[place], ui.Slow) == 1
}

// paintWords lays out as many of a player's words as can be read, the latest first.
func (b *board) paintWords(s *ui.Screen, box ui.Rect, won []int) {
	const gap = 3
	style := ui.TextStyle{Size: s.Spacing(13, 15), Bold: true, Align: ui.Centre}
	lines := box.Grid(ui.CountThatFits(box.H, 23, gap), 1, gap)
	for _, pair := range slices.Backward(won) {
		word := b.Pairs[pair].Word
		width := min(box.W, style.Width(word)+14)
		if lines[0].W < width {
			lines = lines[1:]
		}
		if len(lines) == 0 {
			return
		}
		chip := lines[0].CutLeft(width, gap).Centre(width, 28)
		if b.hasLanded(s, pair) {
			s.Fill(chip, 6, ui.HintTint)
			s.DrawTruncated(chip.Pad(4, 0), word, style)
		}
	}
}

// paintPile fans a player's pairs out. Only the latest show when there are many.
func (b *board) paintPile(s *ui.Screen, box ui.Rect, won []int, plate ui.TileStyle) {
	side := math.Floor(min(box.H, 56))
	tileAt := func(offset float64) ui.Rect {
		return ui.Rect{X: math.Floor(box.X + offset), Y: box.Middle().Y - side/2, W: side, H: side}
	}
	s.Fill(tileAt(0), side/6, plate.Face.Mix(plate.Side, 0.3))

	room := ui.CountThatFits(box.W-side*0.7, side*0.3, 0)
	won = won[max(0, len(won)-room):]
	step := min(side+4, (box.W-side)/float64(max(1, len(won)-1)))
	for i, pair := range won {
		if b.hasLanded(s, pair) {
			b.paintWonPair(s, tileAt(float64(i)*step), b.Pairs[pair])
		}
	}
}

func (b *board) paintWonPair(s *ui.Screen, tile ui.Rect, won pair) {
	s.Fill(tile, tile.W/6, ui.White)
	if won.picture() != nil {
		s.Picture(tile.Inset(2), tile.W/8, b.table.Pictures().Get(won.picture()))
		return
	}
	s.Fill(tile.Inset(2), tile.W/8, ui.HintTint)
	s.DrawTruncated(tile.Inset(3), won.Word, ui.TextStyle{Size: 12, Bold: true, Align: ui.Centre})
}

// describeGuesses shows a single player's guesses, beside the best earlier results on this board.
func (b *board) describeGuesses(s *ui.Screen, box ui.Rect) {
	scores := b.table.EarlierScores(tableOf(b.Game.Size))
	var earlier []string
	for _, value := range scores[:min(len(scores), earlierScoresShown)] {
		earlier = append(earlier, strconv.Itoa(value))
	}
	results := s.Translate("memory.no-results")
	if len(earlier) > 0 {
		results = s.Translate("memory.results", strings.Join(earlier, ", "))
	}
	line, below := paintPlate(s, box, ui.Plain)
	if below.H == 0 {
		below = line.CutBottom(line.H/2, 0)
	}
	guesses := s.Translate("memory.guess-count", b.Game.Guesses)
	s.Add(ui.Node{ID: "guesses", Label: guesses, Value: strconv.Itoa(b.Game.Guesses), Box: line})
	s.DrawText(line, guesses, ui.TextStyle{Size: math.Floor(min(s.Spacing(18, 26), line.H*0.9)), Bold: true})
	s.Add(ui.Node{ID: "results", Label: results, Value: strings.Join(earlier, " "), Box: below})
	s.DrawText(below, results, ui.TextStyle{Size: s.Spacing(13, 17), Color: ui.SoftInk})
}
