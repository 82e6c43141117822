package memory

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/game"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/engine/widget"
	"parlour/scenes/memory/rules"
)

func (b *board) Describe(s *ui.Screen, area ui.Rect, view game.View) {
	s.Locked = b.Game.Revealing()
	s.Focus = cardID(0)
	if numbersKey.Get(b.table.Settings()) {
		s.Typed = func(digit rune) { view.Send(typeDigit{digit}) }
	}
	needs := plan{
		size:    b.Game.Size,
		plates:  max(2, b.SeatCount()),
		caption: func(width float64) float64 { return b.captionHeight(s, width) },
	}
	if b.table.Gentle() {
		b.describeGentleLayout(s, area, needs, view)
		return
	}
	parts := needs.lay(s, area)
	boxes := b.describeCards(s, parts, view)
	b.describePlayers(s, parts)
	s.Buttons(parts.buttons, parts.buttonsPerRow, view.NewGameButton(s), view.LeaveButton(s))
	if !b.pairsStay() {
		b.paintFlights(s, boxes, parts.plates[b.Game.Turn])
	}
}

// describeGentleLayout adds the board with nothing beside it but whose turn it is.
func (b *board) describeGentleLayout(s *ui.Screen, area ui.Rect, needs plan, view game.View) {
	area = area.Inset(s.Spacing(6, 16))
	if !b.isAlone() {
		turn := b.whoseTurn()
		style := ui.TextStyle{Size: 22, Bold: true, Align: ui.Centre, Direction: ui.ByInterface}
		line := area.CutTop(s.Spacing(36, 52), 6)
		line = line.Centre(line.H+8+style.Width(turn)*s.TextGrowth, line.H)
		s.Add(ui.Node{ID: "turn", Label: turn, Value: strconv.Itoa(b.Game.Turn + 1), Box: line})
		widget.Avatar(s, line.CutLeft(line.H, 6), b.table.Seats()[b.Game.Turn].Picture)
		s.DrawText(line, turn, style)
	}
	var parts layout
	needs.layBoard(s, &parts, area)
	b.describeCards(s, parts, view)
}

// describeCards adds the cards and their caption, and returns each card's box.
func (b *board) describeCards(s *ui.Screen, parts layout, view game.View) []ui.Rect {
	boxes := parts.board.Grid(b.Game.Size.Rows, b.Game.Size.Columns, parts.gap)
	for place, box := range boxes {
		b.describeCard(s, place, box, view)
	}
	b.describeCaption(s, parts.caption, boxes[0])
	return boxes
}

// paintFlights paints the pair that is on its way to its owner.
func (b *board) paintFlights(s *ui.Screen, boxes []ui.Rect, plate ui.Rect) {
	for place, card := range b.Game.Cards {
		if card.Status != rules.Missing {
			continue
		}
		progress := s.ProgressSince(b.movedAt[place], ui.Slow)
		if progress >= 1 {
			continue
		}
		from, to := boxes[place].Middle(), plate.Middle()
		eased := tick.EaseInOut(progress)
		scale := tick.Mix(1, min(1, plate.H*0.5/boxes[place].H), eased)
		flight := ui.Scale(from, scale, scale).Then(ui.Motion{X: (to.X - from.X) * eased, Y: (to.Y - from.Y) * eased})
		s.Move(flight, func() { b.paintFront(s, boxes[place], card) })
	}
}

func captionType(s *ui.Screen) ui.TextStyle {
	return ui.TextStyle{Size: s.Spacing(15, 19) * min(1.4, s.TextGrowth), Align: ui.Centre}
}

// captionHeight has room for the longest caption of this game, so that the board never moves.
func (b *board) captionHeight(s *ui.Screen, width float64) float64 {
	var texts []string
	longestFact := ""
	for _, card := range b.Game.Cards {
		if b.pictureOn(card) == nil {
			texts = append(texts, b.cardName(card))
		}
		if fact := b.factOf(card); len(fact) > len(longestFact) && !b.pairsStay() {
			longestFact = fact
		}
	}
	if len(texts) == 0 && longestFact == "" {
		return 0
	}
	slices.SortFunc(texts, func(one, other string) int { return cmp.Compare(len(other), len(one)) })
	twoLongest := strings.Join(texts[:min(2, len(texts))], "\n")
	style := captionType(s)
	return max(style.Height(twoLongest, width-24), style.Height(longestFact, width-24)) + 10
}

// describeCaption shows a found pair's fact, or else the text that has no room on the open cards.
func (b *board) describeCaption(s *ui.Screen, box, cardBox ui.Rect) {
	var lines []string
	room, style := ui.CardWords(cardBox)
	for _, place := range b.Game.Open() {
		card := b.Game.Cards[place]
		if text := b.cardName(card); b.pictureOn(card) == nil && !style.Fits(text, room) {
			lines = append(lines, text)
		}
	}
	text := strings.Join(lines, "\n")
	if b.fact != "" && !b.pairsStay() {
		text = b.fact
	}
	if text == "" || box.H == 0 {
		return
	}
	s.Add(ui.Node{ID: "caption", Label: text, Box: box})
	s.Fill(box, 12, ui.Paper)
	s.DrawText(box.Pad(12, 2), text, captionType(s))
}
