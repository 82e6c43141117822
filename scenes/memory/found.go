package memory

import (
	"strings"

	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/scenes/memory/rules"
)

// showFound shows a won pair large, until it is dismissed.
func (b *board) showFound(card rules.Card) []game.Effect {
	card.Second = false
	pager := &ui.Pager{}
	effects := []game.Effect{game.Dialog(func(s *ui.Screen, view game.View) { b.describeFound(s, view, card, pager) })}
	spoken := b.utterance(card)
	if fact := b.factOf(card); fact != "" && spoken.Recording == nil && spoken.Text != "" {
		spoken.Text += ". " + fact
	}
	if spoken.IsEmpty() {
		return effects
	}
	return append(effects, game.Speak{Word: spoken})
}

func (b *board) describeFound(s *ui.Screen, view game.View, card rules.Card, pager *ui.Pager) {
	name := b.cardName(card)
	text := strings.TrimSpace(b.Pairs[card.Picture].Hint + "\n" + b.factOf(card))
	body := s.LongText(pager, "fact", text, ui.TextStyle{Size: s.Spacing(18, 24), Align: ui.Centre})
	if text == "" { // The node then has the name, for those who cannot see the picture.
		body = ui.Fixed(2, func(box ui.Rect) { s.Add(ui.Node{ID: "fact", Label: name, Box: box}) })
	}
	if picture := b.pictureOn(card); picture != nil {
		paint := func(box ui.Rect) { s.WholePicture(box, 14, b.table.Pictures().Sharp(picture)) }
		body = withPicture(s, body, text != "", paint)
	}
	dismiss := func() { view.Send(closeFound{}) }
	s.ShowDialog(ui.Dialog{
		ID:    "found",
		Title: name,
		Width: 980,
		Back:  dismiss,
		Body:  []ui.Block{body},
		Buttons: []ui.Button{
			{ID: "ok", Label: s.Translate("button.ok"), Press: dismiss},
			view.ListenButton(s, b.utterance(card)),
		},
	})
}

// withPicture gives a picture all the room that some words leave, beside them or above them.
func withPicture(s *ui.Screen, words ui.Block, hasWords bool, paint func(ui.Rect)) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		gap := s.Spacing(8, 20)
		if hasWords && width > 1.3*room {
			side := min(width*0.55, room*1.4)
			height, addWords := words(width-side-gap, room)
			return room, func(box ui.Rect) {
				paint(box.CutLeft(side, gap))
				addWords(box.Centre(box.W, height))
			}
		}
		height, addWords := words(width, room/2)
		return min(room, width+gap+height), func(box ui.Rect) {
			addWords(box.CutBottom(height, gap))
			paint(box)
		}
	}
}
