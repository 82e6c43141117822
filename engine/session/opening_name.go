package session

import (
	"strings"

	"parlour/engine/ui"
)

// This file is the opening screen's part for a game that asks for a name.

// nameRow has the field for a single player's name, and the number of players or teams.
func (o *opening) nameRow(s *ui.Screen) ui.Row {
	gap := s.Spacing(5, 14)
	if s.Narrow() {
		height := s.ButtonHeight() + gap + ui.MinTouchSize
		return ui.Row{MinHeight: height, MaxHeight: height, Add: func(box ui.Rect) {
			o.describeName(s, box.CutTop(s.ButtonHeight(), gap))
			o.describeCount(s, box.Centre(min(box.W, 280), box.H))
		}}
	}
	return ui.Row{MinHeight: ui.MinTouchSize, MaxHeight: s.ButtonHeight(), Add: func(box ui.Rect) {
		o.describeName(s, box.CutLeft(ui.PartLength(box.W, 2, gap), gap))
		o.describeCount(s, box)
	}}
}

// describeName adds the field, or the names of all who play together.
func (o *opening) describeName(s *ui.Screen, box ui.Rect) {
	if o.hasNameField() {
		s.FieldWithKeys(box, "name", s.Translate("opening.your-name"), &o.name, o.start)
		return
	}
	var names []string
	for _, seat := range o.scene.shownSeats(o.seats()) {
		names = append(names, seat.Name)
	}
	text := strings.Join(names, ", ")
	s.Add(ui.Node{ID: "name", Label: text, Value: text, Box: box})
	style := ui.TextStyle{Size: 18, Color: ui.SoftInk, Direction: ui.ByInterface}
	if s.Narrow() {
		style.Align = ui.Centre
	}
	s.DrawTruncated(box, text, style)
}

func (o *opening) describeCount(s *ui.Screen, box ui.Rect) {
	if !o.scene.game.Seating.Together {
		return
	}
	s.QuietStepper(box, o.scene.seatsStepper(s.Translate("seats.count"), func(count int) {
		o.scene.seats = o.seats()
		o.scene.resizeSeats(count)
		o.setSeats(o.scene.seats)
		o.keepsEmptySeats = true
	}))
}

// needsKeys reports whether the name is typed by keys on the screen.
func (o *opening) needsKeys(s *ui.Screen) bool {
	return o.hasNameField() && !o.scene.shell.Kiosk.On() && s.NeedsKeys(&o.name)
}

func (o *opening) rowsWithKeys(s *ui.Screen, width float64) []ui.Row {
	field := ui.Row{MinHeight: ui.MinTouchSize, MaxHeight: s.ButtonHeight(), Add: func(box ui.Rect) {
		o.describeName(s, box.Centre(min(width, 620), box.H))
	}}
	keys := ui.Row{MinHeight: 3*ui.MinTouchSize + 8, MaxHeight: 300, Add: func(box ui.Rect) {
		ui.Show(box, s.FieldKeys("name", &o.name))
	}}
	if s.Short() {
		return []ui.Row{field, keys}
	}
	return []ui.Row{o.playersRow(s, width), field, keys}
}

// choicesBesideKeys stands in for the row of sets.
func (o *opening) choicesBesideKeys(s *ui.Screen) []ui.QuietButton {
	if !o.canChooseSet() {
		return nil
	}
	id, caption := o.allSetsButton(s)
	choices := []ui.QuietButton{s.QuietChoice(id, caption, o.setTitle(s), o.pickSet)}
	if s.Short() || s.Narrow() {
		return choices
	}
	return append(choices, o.sideChoices(s)...)
}

// nicknameRows stands in for the name in a kiosk.
func (o *opening) nicknameRows(s *ui.Screen) []ui.Row {
	lines := 2
	if s.Narrow() {
		lines = 3
	}
	animals := ui.Row{
		Heading:   s.Translate("opening.ask-animal"),
		MinHeight: ui.TotalLength(ui.MinTouchSize, lines, s.Spacing(6, 10)),
		MaxHeight: 280,
		Add: func(box ui.Rect) {
			ui.Show(box, nicknamePicker(s, o.name.Text, func(name string) { o.name.Text = name }))
		},
	}
	chosen := ui.Row{MinHeight: ui.MinTouchSize, MaxHeight: ui.MinTouchSize, Add: func(box ui.Rect) {
		text := s.Translate("opening.playing-as", o.name.Text)
		s.Add(ui.Node{ID: "name", Label: text, Value: o.name.Text, Box: box, Radius: 12, Press: o.start})
		s.DrawText(box, text, ui.TextStyle{Size: 22, Bold: true, Align: ui.Centre})
	}}
	return []ui.Row{animals, chosen}
}
