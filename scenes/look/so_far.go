package look

import (
	"strconv"

	"parlour/engine/game"
	"parlour/engine/ui"
)

// soFarDialog shows the cards that have come, the latest first, so that a bingo can be checked.
func (v *viewing) soFarDialog() game.Dialog {
	pager := &ui.Pager{}
	return func(s *ui.Screen, view game.View) {
		dismiss := func() { view.Show(game.CloseDialog{}) }
		count := len(v.Pile.Seen)
		items := ui.Items{
			ID:     "page",
			Count:  count,
			Width:  s.Grown(s.Spacing(150, 220)),
			Height: s.Spacing(52, 76),
			Add:    func(i int, box ui.Rect) { v.describeSeen(s, box, count-1-i, view) },
		}
		s.ShowDialog(ui.Dialog{
			ID:      "so-far",
			Title:   s.Translate("look.so-far-title", count, v.Pile.Count()),
			Width:   min(1040, 280*float64(max(2, count))),
			Back:    dismiss,
			Body:    []ui.Block{s.Paged(pager, items)},
			Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: dismiss}},
		})
	}
}

// describeSeen adds one of the cards so far, which leads back to that card.
func (v *viewing) describeSeen(s *ui.Screen, box ui.Rect, index int, view game.View) {
	const radius = 12
	id := v.Pile.Seen[index]
	shown, style := v.album.answer(v.album.card(id)), ui.OnPaper
	if id == v.Pile.Card { // Its word may still be hidden.
		shown, style = v.face(), ui.Chosen
	}
	touch := s.Add(ui.Node{
		ID:       "seen-" + strconv.Itoa(index+1),
		Label:    shown.title(s.Language),
		Value:    shown.text,
		Language: shown.language(),
		Box:      box,
		Radius:   radius,
		Press:    func() { view.Send(goTo{id}) },
	})
	tile := s.Tile(box, radius, style, touch).Inset(4)
	if v.showsPicture(shown) {
		s.Picture(tile.CutLeft(tile.H, 2), radius-4, v.table.Pictures().Get(shown.picture))
	}
	words := ui.TextStyle{Size: s.Spacing(17, 24), Bold: true, Align: ui.Centre}
	s.DrawTruncated(tile.Pad(4, 0), shown.title(s.Language), words)
}
