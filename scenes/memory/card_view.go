package memory

import (
	"slices"
	"strconv"

	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/engine/widget"
	"parlour/scenes/memory/rules"
)

const (
	turnTicks = 12
	// A card that is wider than this, in pixels, needs its photo at the sharp size.
	sharpFrom = 400
)

func (b *board) describeCard(s *ui.Screen, place int, box ui.Rect, view game.View) {
	card, columns := b.Game.Cards[place], b.Game.Size.Columns
	value, shows := b.cardInWords(s, card)
	node := ui.Node{
		ID:       cardID(place),
		Label:    s.Translate("memory.card", place/columns+1, place%columns+1, shows),
		Value:    value,
		Box:      box,
		Radius:   ui.CardRadius(box),
		Instant:  true,
		Disabled: card.Status == rules.Missing || b.isComputersTurn(),
		Press:    func() { view.Send(pressCard{place}) },
	}
	number := ""
	if numbersKey.Get(b.table.Settings()) {
		number = strconv.Itoa(place + 1)
		node.Label = number + ". " + node.Label
	}
	if value != "hidden" && value != "missing" { // A hidden card's language would tell a word from its hint.
		node.Language = b.utterance(card).Language
	}
	touch := s.Add(node)
	if slices.Contains(b.waiting, place) || b.number.value == place+1 {
		touch = ui.Held
	}
	b.paintCard(s, place, box, func() { s.CardBack(box, touch, number) })
}

func (b *board) isFaceUp() bool { return faceUpKey.Get(b.table.Settings()) }

// cardInWords is a card's value for scripts, and what it shows for a screen reader.
func (b *board) cardInWords(s *ui.Screen, card rules.Card) (value, shows string) {
	name := b.cardName(card)
	switch {
	case card.Status == rules.Missing && b.pairsStay():
		return "found " + name, s.Translate("memory.found-by", name, b.ownerOf(card).Name)
	case card.Status == rules.Missing:
		return "missing", s.Translate("memory.missing")
	case card.Status == rules.Visible && b.isFaceUp():
		return "visible " + name, s.Translate("gallery.selected", name)
	case card.Status == rules.Visible || b.isFaceUp():
		return "visible " + name, name
	}
	return "hidden", s.Translate("memory.hidden")
}

func (b *board) ownerOf(card rules.Card) game.Seat {
	seat := slices.IndexFunc(b.Game.Won, func(won []int) bool { return slices.Contains(won, card.Picture) })
	return b.table.Seats()[max(0, seat)]
}

func (b *board) paintCard(s *ui.Screen, place int, box ui.Rect, paintBack func()) {
	card, radius := b.Game.Cards[place], ui.CardRadius(box)
	paintFront := func() { b.paintFront(s, box, card) }
	switch {
	case card.Status == rules.Missing && b.pairsStay():
		paintFront()
		b.markOwner(s, box, card)
	case card.Status == rules.Missing:
		s.Fill(box, radius, ui.Blank)
		s.Outline(box, radius, max(1, box.W/64), ui.Recess)
	case b.isFaceUp():
		paintFront()
		if card.Status == rules.Visible {
			b.markSelected(s, box)
		}
	case card.Status == rules.Hidden:
		s.Flip(box, s.ProgressSince(b.movedAt[place], turnTicks), paintFront, paintBack)
	default:
		s.Flip(box, s.ProgressSince(b.movedAt[place], turnTicks), paintBack, func() {
			paintFront()
			if b.showsPair() {
				markPair(s, box, max(2, box.W/22))
			}
		})
	}
}

func (b *board) showsPair() bool {
	open := b.Game.Open()
	return len(open) == 2 && b.Game.Cards[open[0]].SamePicture(b.Game.Cards[open[1]])
}

func markPair(s *ui.Screen, box ui.Rect, thickness float64) {
	s.Outline(box, ui.CardRadius(box), thickness, ui.Green)
	s.TickBadge(box)
}

// markSelected marks a card that has been pressed while all lie face up.
func (b *board) markSelected(s *ui.Screen, box ui.Rect) {
	if b.showsPair() {
		markPair(s, box, max(3, box.W/16))
		return
	}
	s.Outline(box, ui.CardRadius(box), max(4, box.W/12), ui.Yellow)
	s.Outline(box, ui.CardRadius(box), max(2, box.W/36), ui.Ink)
}

// markOwner marks a card that has been won, and stays on the board.
func (b *board) markOwner(s *ui.Screen, box ui.Rect, card rules.Card) {
	thickness := max(2, box.W/30)
	if b.isAlone() {
		markPair(s, box, thickness)
		return
	}
	s.Outline(box, ui.CardRadius(box), thickness, ui.Green)
	side := max(16, box.W*0.3)
	badge := ui.Rect{X: box.Right() - side*0.9, Y: box.Y - side*0.1, W: side, H: side}
	s.Fill(badge, side/2, ui.Green)
	widget.Avatar(s, badge.Inset(side/14), b.ownerOf(card).Picture)
}

func (b *board) paintFront(s *ui.Screen, box ui.Rect, card rules.Card) {
	picture := b.pictureOn(card)
	switch {
	case picture != nil && box.W*s.Viewport.Scale() > sharpFrom:
		s.CardFront(box, b.table.Pictures().Sharp(picture))
	case picture != nil:
		s.CardFront(box, b.table.Pictures().Get(picture))
	case card.Second && b.Kind == wordHint:
		s.CardText(box, b.cardName(card), ui.HintTint)
	default:
		s.CardText(box, b.cardName(card), ui.WordTint)
	}
}
