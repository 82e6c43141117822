package memory

import (
	"slices"
	"strconv"

	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/ui"
	"parlour/scenes/memory/rules"
)

// usualSizes are offered as pictures.
var usualSizes = []rules.Size{{Rows: 2, Columns: 3}, {Rows: 4, Columns: 4}, {Rows: 4, Columns: 6}, {Rows: 6, Columns: 6}}

// sizeDialog is the opening sheet. It chooses the board, and leads to every other choice for the next game.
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
		return language.Sentences(language.Translate("memory.odd", size.Cards(), size.Rows, size.Columns), advice)
	case m.stock.kind == wordHint:
		return language.Sentences(language.Translate("memory.few-words", count, size.Rows, size.Columns, size.Pairs()), advice)
	default:
		return language.Sentences(language.Translate("memory.few-pictures", count, size.Rows, size.Columns, size.Pairs()), advice)
	}
}

// keepSize leaves the setting alone if the board has only shrunk, so that it grows again with a larger set.
func (d *sizeDialog) keepSize() {
	if d.size != d.nextSize() {
		rowsKey.Set(d.Prefs, d.size.Rows)
		columnsKey.Set(d.Prefs, d.size.Columns)
	}
}

// accept makes the size the current setting and goes on, if it works.
func (d *sizeDialog) accept(then func()) func() {
	return func() {
		if objection := d.objection(d.Prefs.Language(), d.size); objection != "" {
			d.Voice.Announce(objection)
			return
		}
		if d.keepSize(); d.Game == nil { // What the Settings menu changes is kept only by Save.
			d.remember()
		}
		then()
	}
}

func (d *sizeDialog) describe(s *ui.Screen) {
	sheet := game.Opening{
		ID: "size", Title: s.Translate("memory.title"), Leave: ui.Button{ID: "cancel", Label: s.Translate("bar.back"), Press: d.GoToMenu},
		Buttons: []ui.Button{{ID: "start", Label: s.Translate("button.start"), Press: d.accept(d.deal)}},
	}
	if d.Game != nil && !d.Game.Over() {
		sheet.Leave.Label, sheet.Leave.Press = s.Translate("button.cancel"), d.Stage.Close
		sheet.Buttons = append(sheet.Buttons, ui.Button{ID: "ok", Label: s.Translate("memory.later"), Press: d.accept(d.Stage.Close)})
	}
	message, style := d.objection(s.Language, d.size), ui.Type{Size: s.Spacing(15, 17), Color: ui.Red, Align: ui.Centre, Direction: ui.ByInterface}
	if message == "" {
		message, style.Color = s.Translate("memory.summary", d.size.Cards(), s.Translate("unit.pairs", d.size.Pairs())), ui.SoftInk
	}
	// The message keeps its height, so that no button moves under the pointer.
	height := 22.0
	if s.Area.W < 900 {
		height = 40
	}
	sheet.Rows = slices.Concat([]game.Row{d.PlayersRow(s, d.lineup()), d.setsRow(s)}, d.boardRows(s), []game.Row{
		{Least: height, Most: height, Add: func(box ui.Rect) { s.Label("message", box, message, style) }},
		{Least: d.choicesHeight(s), Most: d.choicesHeight(s) + s.Spacing(0, 8), Add: func(box ui.Rect) { d.describeChoices(s, box) }},
	})
	sheet.Show(s)
}

func (d *sizeDialog) boardRows(s *ui.Screen) []game.Row {
	gap := s.Spacing(5, 12)
	steppers := func(boxes []ui.Rect) {
		d.stepper(s, boxes[0], "rows", s.Translate("memory.rows"), &d.size.Rows)
		d.stepper(s, boxes[1], "columns", s.Translate("memory.columns"), &d.size.Columns)
	}
	boards := func(box ui.Rect) {
		for i, tile := range box.Grid(1, len(usualSizes), gap) {
			d.describeBoard(s, tile, usualSizes[i])
		}
	}
	row := game.Row{Heading: s.Translate("memory.ask-size"), Least: ui.Finger, Most: s.Spacing(72, 2*ui.Finger+6), Add: boards}
	if s.Narrow() {
		return []game.Row{row, {Least: ui.Finger, Most: 48, Add: func(box ui.Rect) { steppers(box.Grid(1, 2, gap)) }}}
	}
	row.Add = func(box ui.Rect) {
		if box.H >= 2*ui.Finger+2 {
			defer steppers(box.CutRight(220, gap).Grid(2, 1, min(6, box.H-2*ui.Finger)))
		} else {
			defer steppers(box.CutRight(min(400, box.W*0.56), gap).Centre(400, 56).Grid(1, 2, gap))
		}
		boards(box)
	}
	return []game.Row{row}
}

func (d *sizeDialog) describeBoard(s *ui.Screen, box ui.Rect, size rules.Size) {
	name, works := s.Translate("memory.board", size.Rows, size.Columns), size.Works(len(d.usable(d.stock)))
	face := game.ChoiceTile(s, ui.Node{ID: "board-" + tableOf(size), Label: name, Box: box, Disabled: !works, Press: func() { d.size = size }}, size == d.size).Inset(6)
	style, color := ui.Type{Size: s.Spacing(14, 20), Bold: true, Align: ui.Centre}, ui.Blue.Fixed()
	if !works {
		style.Color, color = ui.Edge.Mix(ui.Ink, 0.3), ui.Edge.Mix(ui.SoftInk, 0.2).Fixed()
	}
	if face.W > 130 {
		s.DrawText(face.CutRight(style.Width(name)+8, 0), name, style)
	} else if face.H > 50 {
		s.DrawText(face.CutBottom(18, 0), name, style)
	}
	step := float64(int(min(13, face.Square().W/6)))
	for _, cell := range face.Centre(step*float64(size.Columns), step*float64(size.Rows)).Grid(size.Rows, size.Columns, 0) {
		s.Fill(cell.Inset(step/9), step/5, color)
	}
	game.MarkChosen(s, box, size == d.size)
}

func (d *sizeDialog) stepper(s *ui.Screen, box ui.Rect, id, label string, side *int) {
	s.Stepper(box, ui.Stepper{
		ID: id, Label: label, Value: strconv.Itoa(*side), AtLeast: *side == 1, AtTop: *side == rules.MaxSide,
		Step: func(by int) {
			*side += by
			d.Voice.Announce(d.Prefs.Language().Sentences(d.Prefs.Translate("memory.say-size", d.size.Rows, d.size.Columns), d.objection(d.Prefs.Language(), d.size)))
		},
	})
}

// choicesPerRow leaves each choice room for its caption.
func (d *sizeDialog) choicesPerRow(s *ui.Screen) int {
	count := len(d.choices(s))
	return ui.Lines(count, ui.Lines(count, ui.Fit(game.Opening{}.Width(s), 112, 8)))
}

func (d *sizeDialog) choicesHeight(s *ui.Screen) float64 {
	return ui.Span(ui.Finger+2, ui.Lines(len(d.choices(s)), d.choicesPerRow(s)), s.Spacing(8, 12))
}

func (d *sizeDialog) describeChoices(s *ui.Screen, box ui.Rect) {
	s.Buttons(box, d.choicesPerRow(s), d.choices(s)...)
}

func (d *sizeDialog) choices(s *ui.Screen) []ui.Button {
	kinds := []ui.Option{
		{ID: picturePicture, Label: s.Translate("memory.picture-picture")},
		{ID: pictureWord, Label: s.Translate("memory.picture-word")},
		{ID: wordHint, Label: s.Translate("memory.word-hint")},
	}
	buttons := []ui.Button{
		{ID: "seats", Caption: s.Translate("memory.players"), Label: s.Translate("unit.players", playersKey.Get(d.Prefs)), Press: func() { d.askPlayers(false) }},
		{ID: "pairs", Caption: s.Translate("memory.pairs"), Label: ui.LabelOf(kinds, d.stock.kind), Press: func() {
			ui.Pick(d.Stage, "pairs", s.Translate("memory.pick-pairs"), kinds, d.stock.kind, func(kind string) { d.restock(d.chosenSet(kind), kind, false) })
		}},
	}
	if !d.Kiosk.Locks(keyOf(d.stock.kind)) {
		buttons = append(buttons, d.sides().Buttons(s, d.Stage)...)
	}
	return append(buttons, ui.Button{ID: "options", Label: s.Translate("editor.more"), Icon: ui.IconDots, Press: func() { d.Stage.Open(d.describeOptions) }})
}
