package memory

import (
	"strconv"

	"parlour/engine/config"
	"parlour/engine/locale"
	"parlour/engine/rules/memory"
	"parlour/engine/ui"
)

// sizeDialog chooses the board, and leads to every other choice for the next game.
type sizeDialog struct {
	*scene
	size memory.Size
}

func (m *scene) askSize() {
	m.stage.CloseAll()
	m.stage.Open((&sizeDialog{m, m.stage.Settings().Memory.Size}).describe)
}

// objection is why a size does not work, or "".
func (m *scene) objection(language locale.Language, size memory.Size) string {
	count := m.stock.count()
	switch {
	case size.Works(count):
		return ""
	case count == 0 && m.stock.deck == nil:
		return language.Text("memory.no-hints")
	case count == 0:
		return language.Text("memory.no-pictures")
	}
	nearest := size.Nearest(count)
	advice := language.Text("memory.nearest", nearest.Rows, nearest.Columns)
	switch {
	case size.Odd():
		return language.Text("memory.odd", size.Cards(), size.Rows, size.Columns) + " " + advice
	case m.stock.deck == nil:
		return language.Text("memory.few-words", count, size.Rows, size.Columns, size.Pairs()) + " " + advice
	default:
		return language.Text("memory.few-pictures", count, size.Rows, size.Columns, size.Pairs()) + " " + advice
	}
}

// accept makes the size the current setting and goes on, if it works.
func (d *sizeDialog) accept(then func()) func() {
	return func() {
		if objection := d.objection(d.stage.Language(), d.size); objection != "" {
			d.stage.Say(objection)
			return
		}
		d.stage.Change(func(s *config.Settings) { s.Memory.Size = d.size })
		then()
	}
}

func (d *sizeDialog) describe(s *ui.Screen) {
	back, other := d.stage.GoToMenu, ui.Button{ID: "cancel", Label: s.Say("bar.main-menu"), Press: d.stage.GoToMenu}
	if d.Game != nil && !d.Game.Over() {
		back, other = d.stage.Close, ui.Button{ID: "ok", Label: s.Say("memory.later"), Press: d.accept(d.stage.Close)}
	}
	message, style := d.objection(s.Language, d.size), s.Prose()
	if style.Color = ui.Red; message == "" {
		message, style.Color = s.Say("memory.summary", d.size.Cards(), s.Say("unit.pairs", d.size.Pairs())), ui.SoftInk
	}
	// The message keeps its height, so that no button moves under the pointer.
	lines := 2.0
	if s.Narrow() {
		lines = 3
	}
	s.ShowDialog(ui.Dialog{
		ID: "size", Title: s.Say("memory.ask-size"), Width: 680, Back: back,
		Body: []ui.Block{
			s.Cells(220, d.stepper(s, "rows", s.Say("memory.rows"), &d.size.Rows), d.stepper(s, "columns", s.Say("memory.columns"), &d.size.Columns)),
			ui.Fixed(lines*style.Size*1.25+2, func(box ui.Rect) { s.Label("message", box, message, style) }),
			s.Cells(180, d.choices(s)...),
		},
		Buttons: []ui.Button{{ID: "start", Label: s.Say("button.start"), Icon: ui.IconPlay, Press: d.accept(d.deal)}, other},
	})
}

func (d *sizeDialog) stepper(s *ui.Screen, id, label string, side *int) func(ui.Rect) {
	return func(box ui.Rect) {
		s.Stepper(box, ui.Stepper{
			ID: id, Label: label, Value: strconv.Itoa(*side), AtLeast: *side == 1, AtTop: *side == memory.MaxSide,
			Step: func(by int) {
				*side += by
				d.stage.Say(d.stage.Text("memory.say-size", d.size.Rows, d.size.Columns) + " " + d.objection(d.stage.Language(), d.size))
			},
		})
	}
}

func (d *sizeDialog) choices(s *ui.Screen) []func(ui.Rect) {
	kinds := []ui.Option{
		{ID: config.PicturePicture, Label: s.Say("memory.picture-picture")},
		{ID: config.PictureWord, Label: s.Say("memory.picture-word")},
		{ID: config.WordHint, Label: s.Say("memory.word-hint")},
	}
	pick := func(id, title string, options func(locale.Language) []ui.Option, current string, set func(*config.Memory, string)) func() {
		return func() {
			d.stage.Pick(id, title, options(d.stage.Language()), current, func(picked string) {
				before := d.stage.Settings().Memory
				d.stage.Change(func(s *config.Settings) { set(&s.Memory, picked) })
				d.restock(func() {
					d.stage.Change(func(s *config.Settings) {
						s.Memory.Pairs, s.Memory.Deck, s.Memory.Words = before.Pairs, before.Deck, before.Words
					})
				}, func() {})
			})
		}
	}
	cells := []func(ui.Rect){
		s.Cell(ui.Button{
			ID: "seats", Caption: s.Say("memory.players"), Label: s.Say("unit.players", d.stage.Settings().Memory.Players),
			Press: func() { d.askPlayers(false) },
		}),
		s.Cell(ui.Button{
			ID: "pairs", Caption: s.Say("memory.pairs"), Label: ui.LabelOf(kinds, d.stock.kind),
			Press: pick("pairs", s.Say("memory.pick-pairs"), func(locale.Language) []ui.Option { return kinds }, d.stock.kind,
				func(m *config.Memory, id string) { m.Pairs = id }),
		}),
	}
	fixed, title := d.stage.Fixed().Memory, d.stock.title.In(s.Language)
	switch {
	case d.stock.deck != nil && fixed.Deck == "":
		return append(cells, s.Cell(ui.Button{
			ID: "deck", Caption: s.Say("choice.deck"), Label: title,
			Press: pick("deck", s.Say("choice.pick-deck"), d.shelf.Decks, d.stock.id, func(m *config.Memory, id string) { m.Deck = id }),
		}))
	case d.stock.deck == nil && fixed.Words == "":
		return append(cells, s.Cell(ui.Button{
			ID: "list", Caption: s.Say("choice.words"), Label: title,
			Press: pick("list", s.Say("choice.pick-words"), d.shelf.Lists, d.stock.id, func(m *config.Memory, id string) { m.Words = id }),
		}))
	}
	return cells
}
