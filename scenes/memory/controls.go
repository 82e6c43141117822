package memory

import (
	"math"
	"slices"
	"strconv"

	"parlour/engine/alphabet"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ui"
	"parlour/engine/widget"
	"parlour/scenes/memory/rules"
)

// usualSizes are offered as pictures.
var usualSizes = []rules.Size{
	{Rows: 2, Columns: 3},
	{Rows: 4, Columns: 4},
	{Rows: 4, Columns: 6},
	{Rows: 6, Columns: 6},
}

// offeredSizes is the usual sizes and one more: the board that will be dealt if it is none of them, or else
// the largest that a small set fills.
func (k *stock) offeredSizes(form game.Form) []rules.Size {
	count := len(k.usable(form))
	extra := rules.Size{Rows: 3, Columns: 4}
	largest := rules.Size{Rows: defaultSide, Columns: defaultSide}.Shrunk(count)
	for _, size := range []rules.Size{largest, k.nextSize(form)} {
		if size.Works(count) && !slices.Contains(usualSizes, size) {
			extra = size
		}
	}
	sizes := append(slices.Clone(usualSizes), extra)
	slices.SortStableFunc(sizes, func(a, b rules.Size) int { return a.Cards() - b.Cards() })
	return sizes
}

// Controls adds the board's size and the kind of pairs to the opening screen.
func (k *stock) Controls(s *ui.Screen, form game.Form) game.Controls {
	options := game.Dialog(func(s *ui.Screen, view game.View) { describeOptions(s, view, form.Settings()) })
	more := ui.QuietButton{ID: "options", Label: s.Translate("button.more"), Press: func() { form.Show(options) }}
	return game.Controls{
		Rows:    append(k.sizeRows(s, form), k.messageRow(s, form)),
		Choices: []ui.QuietButton{k.pairsChoice(s, form)},
		More:    []ui.QuietButton{more},
	}
}

func (k *stock) sizeRows(s *ui.Screen, form game.Form) []ui.Row {
	gap := s.Spacing(5, 14)
	addSizes := func(box ui.Rect) {
		offered := k.offeredSizes(form)
		for i, tile := range box.Grid(1, len(offered), gap) {
			k.describeSize(s, form, tile, offered[i])
		}
	}
	sizes := ui.Row{
		Heading:   s.Translate("memory.ask-size"),
		MinHeight: ui.MinTouchSize,
		MaxHeight: s.Spacing(72, 96),
		Add:       addSizes,
	}
	if s.Narrow() {
		addSteppers := func(box ui.Rect) { k.describeSteppers(s, form, box.Grid(1, 2, gap)) }
		return []ui.Row{sizes, {MinHeight: ui.MinTouchSize, MaxHeight: 48, Add: addSteppers}}
	}
	sizes.Add = func(box ui.Rect) {
		var steppers []ui.Rect
		if box.H >= 2*ui.MinTouchSize {
			steppers = box.CutRight(230, gap).Grid(2, 1, 0)
		} else {
			steppers = box.CutRight(min(400, box.W*0.5), gap).Centre(400, 56).Grid(1, 2, gap)
		}
		addSizes(box)
		k.describeSteppers(s, form, steppers)
	}
	return []ui.Row{sizes}
}

// setSize takes a size as it is, also one that the set cannot fill. The message then says what would work.
func (k *stock) setSize(form game.Form, size rules.Size) {
	k.shrinksBoard = false
	rowsKey.Set(form.Settings(), size.Rows)
	columnsKey.Set(form.Settings(), size.Columns)
}

func (k *stock) describeSize(s *ui.Screen, form game.Form, box ui.Rect, size rules.Size) {
	name := s.Translate("memory.board", size.Rows, size.Columns)
	works := size.Works(len(k.usable(form)))
	isChosen := works && size == k.nextSize(form)
	node := ui.Node{ID: "board-" + tableOf(size), Label: name, Box: box, Disabled: !works}
	node.Press = func() { k.setSize(form, size) }
	face := widget.ChoiceTile(s, node, isChosen).Inset(6)

	style := ui.TextStyle{Size: s.Spacing(14, 22), Bold: true, Align: ui.Centre}
	color := ui.Blue.Fixed()
	if !works {
		style.Color = ui.Edge.Mix(ui.Ink, 0.3)
		color = ui.Edge.Mix(ui.SoftInk, 0.2).Fixed()
	}
	count := strconv.Itoa(size.Cards())
	if face.W > 130 {
		face = face.Centre(130, face.H)
		s.DrawText(face.CutRight(40, 0), count, style)
	} else {
		s.DrawText(face.CutBottom(min(face.H/2, style.Size*1.2), 0), count, style)
	}
	step := min(13, face.W/float64(max(6, size.Columns)), face.H/float64(max(4, size.Rows)))
	if step > 4 {
		step = math.Floor(step)
	}
	grid := face.Centre(step*float64(size.Columns), step*float64(size.Rows))
	for _, cell := range grid.Grid(size.Rows, size.Columns, 0) {
		s.Fill(cell.Inset(step/9), step/5, color)
	}
	widget.MarkChosen(s, box, isChosen)
}

func (k *stock) describeSteppers(s *ui.Screen, form game.Form, boxes []ui.Rect) {
	size := k.nextSize(form)
	change := func(rows, columns int) {
		k.setSize(form, rules.Size{Rows: rows, Columns: columns})
		language := form.Language()
		form.Show(game.Say(language.Sentences(language.Translate("memory.say-size", rows, columns), k.Objection(form))))
	}
	for i, box := range boxes {
		if box.W < 210 { // With the label on top, the two buttons keep close to their own number.
			boxes[i] = box.Centre(min(box.W, 152), box.H)
		}
	}
	s.QuietStepper(boxes[0], sideStepper("rows", s.Translate("memory.rows"), size.Rows, func(by int) {
		change(size.Rows+by, size.Columns)
	}))
	s.QuietStepper(boxes[1], sideStepper("columns", s.Translate("memory.columns"), size.Columns, func(by int) {
		change(size.Rows, size.Columns+by)
	}))
}

func sideStepper(id, label string, value int, step func(by int)) ui.Stepper {
	return ui.Stepper{
		ID:    id,
		Label: label,
		Value: strconv.Itoa(value),
		AtMin: value == 1,
		AtMax: value == rules.MaxSide,
		Step:  step,
	}
}

// messageRow tells what the board holds, or why it cannot be dealt.
func (k *stock) messageRow(s *ui.Screen, form game.Form) ui.Row {
	message := k.Objection(form)
	style := ui.TextStyle{Size: s.Spacing(15, 17), Color: ui.Red, Direction: ui.ByInterface}
	if message == "" {
		size := k.nextSize(form)
		message = s.Translate("memory.summary", size.Cards(), s.Translate("memory.pair-count", size.Pairs()))
		style.Color = ui.SoftInk
	}
	// The row has the same height for both texts, so that no button moves under the pointer.
	height := 22.0
	if s.Area.W < 900 {
		height = 40
	}
	return ui.Row{
		MinHeight: height,
		MaxHeight: height,
		Add:       func(box ui.Rect) { s.Label("message", box, message, style) },
	}
}

func (k *stock) pairsChoice(s *ui.Screen, form game.Form) ui.QuietButton {
	kinds := []ui.Option{
		{ID: picturePicture, Label: s.Translate("memory.picture-picture")},
		{ID: pictureWord, Label: s.Translate("memory.picture-word")},
		{ID: wordHint, Label: k.textPairsName(s.Language)},
	}
	pick := game.Pick{ID: "pairs", Title: s.Translate("memory.pick-pairs"), Options: kinds, Current: k.kind}
	pick.Picked = func(kind string) {
		pairsKey.Set(form.Settings(), kind)
		form.Reload()
	}
	return s.QuietChoice("pairs", s.Translate("memory.pairs"), ui.LabelOf(kinds, k.kind), func() { form.Show(pick) })
}

// textPairsName says what the two cards of a pair of texts have on them.
func (k *stock) textPairsName(language locale.Language) string {
	if k.kind != wordHint { // The list has not been read.
		return language.Translate("memory.word-hint")
	}
	asked, shown := k.set.Language(k.asked), k.set.Language(k.shown)
	switch {
	case k.set.Kind() == catalog.Sums:
		return language.Translate("memory.sum-answer")
	case k.set.Kind() == catalog.Letters:
		return language.Translate("memory.big-small")
	case k.set.Kind() == catalog.Capitals:
		return language.Translate("memory.country-capital")
	case asked != shown && alphabet.Known(asked) && alphabet.Known(shown):
		return language.Translate("memory.two-languages", alphabet.For(asked).Name, alphabet.For(shown).Name)
	}
	return language.Translate("memory.word-hint")
}

func describeOptions(s *ui.Screen, view game.View, settings *prefs.Prefs) {
	var cells []func(ui.Rect)
	addSwitch := func(id, title string, on bool, flip func()) {
		cells = append(cells, func(box ui.Rect) { s.Switch(box, id, s.Translate(title), on, flip) })
	}
	for _, each := range switches {
		on := each.Key.Get(settings)
		addSwitch(each.ID, each.Title, on, func() { each.Key.Set(settings, !on) })
	}
	stays := foundKey.Get(settings) == stay
	other := stay
	if stays {
		other = leave
	}
	addSwitch("pairs-stay", "memory.pairs-stay", stays, func() { foundKey.Set(settings, other) })
	showPlainDialog(s, view, "options", s.Translate("opening.more-choices"), s.Cells(400, cells...))
}
