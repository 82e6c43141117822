package memory

import (
	"strconv"

	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/ui"
	"parlour/scenes/memory/rules"
)

// sizeDialog chooses the board, and leads to every other choice for the next game.
type sizeDialog struct {
	*scene
	size rules.Size
}

func (m *scene) askSize() {
	m.Stage.CloseAll()
	m.Stage.Open((&sizeDialog{m, m.nextSize()}).describe)
}

// objection is why a size does not work, or "".
func (m *scene) objection(language locale.Language, size rules.Size) string {
	count := len(m.usable(m.stock))
	switch {
	case size.Works(count):
		return ""
	case count == 0 && m.stock.kind == wordHint:
		return language.Translate("memory.no-hints")
	case count == 0:
		return language.Translate("memory.no-pictures")
	}
	nearest := size.Nearest(count)
	advice := language.Translate("memory.nearest", nearest.Rows, nearest.Columns)
	switch {
	case size.Odd():
		return language.Translate("memory.odd", size.Cards(), size.Rows, size.Columns) + " " + advice
	case m.stock.kind == wordHint:
		return language.Translate("memory.few-words", count, size.Rows, size.Columns, size.Pairs()) + " " + advice
	default:
		return language.Translate("memory.few-pictures", count, size.Rows, size.Columns, size.Pairs()) + " " + advice
	}
}

// accept makes the size the current setting and goes on, if it works.
func (d *sizeDialog) accept(then func()) func() {
	return func() {
		if objection := d.objection(d.Prefs.Language(), d.size); objection != "" {
			d.Voice.Announce(objection)
			return
		}
		if d.size != d.nextSize() {
			rowsKey.Set(d.Prefs, d.size.Rows)
			columnsKey.Set(d.Prefs, d.size.Columns)
		}
		then()
	}
}

func (d *sizeDialog) describe(s *ui.Screen) {
	back, others := d.GoToMenu, []ui.Button{{ID: "cancel", Label: s.Translate("bar.main-menu"), Press: d.GoToMenu}}
	if d.Game != nil && !d.Game.Over() {
		back, others = d.Stage.Close, []ui.Button{
			{ID: "ok", Label: s.Translate("memory.later"), Press: d.accept(d.Stage.Close)},
			{ID: "cancel", Label: s.Translate("button.cancel"), Press: d.Stage.Close},
		}
	}
	message, style := d.objection(s.Language, d.size), s.Prose()
	if style.Color = ui.Red; message == "" {
		message, style.Color = s.Translate("memory.summary", d.size.Cards(), s.Translate("unit.pairs", d.size.Pairs())), ui.SoftInk
	}
	// The message keeps its height, so that no button moves under the pointer.
	lines := 2.0
	if s.Narrow() {
		lines = 3
	}
	s.ShowDialog(ui.Dialog{
		ID: "size", Title: s.Translate("memory.ask-size"), Width: 680, Back: back,
		Body: []ui.Block{
			s.Cells(220, d.stepper(s, "rows", s.Translate("memory.rows"), &d.size.Rows), d.stepper(s, "columns", s.Translate("memory.columns"), &d.size.Columns)),
			ui.Fixed(lines*style.Size*1.25+2, func(box ui.Rect) { s.Label("message", box, message, style) }),
			s.Cells(180, d.choices(s)...),
		},
		Buttons: append([]ui.Button{{ID: "start", Label: s.Translate("button.start"), Icon: ui.IconPlay, Press: d.accept(d.deal)}}, others...),
	})
}

func (d *sizeDialog) stepper(s *ui.Screen, id, label string, side *int) func(ui.Rect) {
	return func(box ui.Rect) {
		s.Stepper(box, ui.Stepper{
			ID: id, Label: label, Value: strconv.Itoa(*side), AtLeast: *side == 1, AtTop: *side == rules.MaxSide,
			Step: func(by int) {
				*side += by
				d.Voice.Announce(d.Prefs.Translate("memory.say-size", d.size.Rows, d.size.Columns) + " " + d.objection(d.Prefs.Language(), d.size))
			},
		})
	}
}

func (d *sizeDialog) choices(s *ui.Screen) []func(ui.Rect) {
	kinds := []ui.Option{
		{ID: picturePicture, Label: s.Translate("memory.picture-picture")},
		{ID: pictureWord, Label: s.Translate("memory.picture-word")},
		{ID: wordHint, Label: s.Translate("memory.word-hint")},
	}
	restock := func(ref catalog.Ref, kind string) {
		d.load(ref, kind, nil, func(loaded stock) {
			d.stock = loaded
			d.chooseSet(loaded.Ref, kind)
		})
	}
	cells := []func(ui.Rect){
		s.Cell(ui.Button{
			ID: "seats", Caption: s.Translate("memory.players"), Label: s.Translate("unit.players", playersKey.Get(d.Prefs)),
			Press: func() { d.askPlayers(false) },
		}),
		s.Cell(ui.Button{
			ID: "pairs", Caption: s.Translate("memory.pairs"), Label: ui.LabelOf(kinds, d.stock.kind),
			Press: func() {
				ui.Pick(d.Stage, "pairs", s.Translate("memory.pick-pairs"), kinds, d.stock.kind, func(kind string) { restock(d.chosenSet(kind), kind) })
			},
		}),
	}
	sides := game.SideChoice{
		Set: d.stock.Set, Asked: d.stock.asked, Shown: d.stock.shown, OnlyAsked: d.stock.kind != wordHint, OnlyTexts: true,
		Chosen: func(ref catalog.Ref) { restock(ref, d.stock.kind) },
	}
	id, key, caption, question := "deck", deckKey, s.Translate("choice.deck"), s.Translate("choice.pick-deck")
	entries, write, parse := d.Catalog.Decks, catalog.Ref.Bare, catalog.ParseDeck
	if d.stock.kind == wordHint {
		id, key, caption, question = "list", wordsKey, s.Translate("choice.words"), s.Translate("choice.pick-words")
		entries, write, parse = func() []catalog.Entry { return d.Catalog.All(s.Language) }, catalog.Ref.String, catalog.Parse
	}
	if d.Kiosk.Locks(key) {
		return cells
	}
	cells = append(cells, s.Cell(ui.Button{ID: id, Caption: caption, Label: d.stock.Title.In(s.Language), Press: func() {
		ui.Pick(d.Stage, id, question, catalog.Options(entries(), write, s.Language), write(d.stock.Ref.Plain()), func(picked string) {
			sides.Chosen(sides.Next(parse(picked)))
		})
	}}))
	for _, button := range sides.Buttons(s, d.Stage) {
		cells = append(cells, s.Cell(button))
	}
	return cells
}
