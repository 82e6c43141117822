package session

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/records/saves"
	"parlour/engine/ui"
)

// seatsDialog sets the number of players, and who has each seat.
type seatsDialog struct {
	scene *scene
	pager ui.Pager
	start func() // nil if the dialog does not offer to start a game
}

func (sc *scene) showSeats(start func()) {
	dialog := &seatsDialog{scene: sc, start: start}
	sc.shell.Stage.Open(dialog.describe)
}

func (d *seatsDialog) describe(s *ui.Screen) {
	stage := d.scene.shell.Stage
	count := ui.Fixed(s.ButtonHeight(), func(box ui.Rect) {
		s.Stepper(box.Centre(320, box.H), d.scene.seatsStepper(s.Translate("seats.title"), d.scene.resizeSeats))
	})
	seats := s.Paged(&d.pager, ui.Items{
		ID:     "page",
		Count:  game.MaxSeats,
		Width:  295,
		Height: s.ButtonHeight(),
		Add:    func(index int, box ui.Rect) { d.describeSeat(s, box, index) },
	})
	buttons := []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: stage.Close}}
	if d.start != nil {
		buttons = []ui.Button{
			{ID: "start", Label: s.Translate("button.start"), Icon: ui.IconPlay, Press: d.start},
			{ID: "ok", Label: s.Translate("opening.later"), Press: stage.Close},
		}
	}
	s.ShowDialog(ui.Dialog{
		ID:      "players",
		Title:   s.Translate("opening.who"),
		Width:   760,
		Back:    stage.Close,
		Body:    []ui.Block{count, seats},
		Buttons: buttons,
	})
}

func (sc *scene) seatsStepper(label string, resize func(count int)) ui.Stepper {
	count := len(sc.seats)
	return ui.Stepper{
		ID:    "players",
		Label: label,
		Value: strconv.Itoa(count),
		AtMin: count == 1,
		AtMax: count == game.MaxSeats,
		Step:  func(by int) { resize(count + by) },
	}
}

// resizeSeats adds or removes seats at the end. A seat that comes back has whoever the settings have there.
func (sc *scene) resizeSeats(count int) {
	seats := make([]saves.Seat, count)
	if key := sc.game.Seating.CountKey; key != nil {
		key.Set(sc.shell.Prefs, count)
		seats = sc.seatsInSettings()
	}
	copy(seats, sc.seats)
	sc.setSeats(sc.withoutRepeatedNames(seats))
	sc.noteParty()
	sc.shell.Voice.AnnounceText("unit.players", count)
}

// describeSeat adds a seat's name and its kind. An empty seat keeps its room, so that no button moves.
func (d *seatsDialog) describeSeat(s *ui.Screen, box ui.Rect, index int) {
	sc := d.scene
	if index >= len(sc.seats) {
		s.Outline(box, 12, 2, ui.Cream)
		return
	}
	id := "seat-" + strconv.Itoa(index+1)
	name := sc.shownSeats(sc.seats)[index].Name
	nameBox := box
	if sc.game.Seating.Computers {
		nameBox = box.CutLeft(box.W*0.46, 4)
	}
	if sc.shell.Kiosk.IsVisitor() { // Nobody types on a public screen.
		s.Label(id+"-name", nameBox, name, ui.TextStyle{Size: 17, Bold: true, Align: ui.Centre})
	} else {
		s.Button(nameBox, ui.Button{
			ID:      id + "-name",
			Caption: s.Translate("seats.name"),
			Label:   name,
			Icon:    ui.IconRight,
			Press:   func() { d.askName(index) },
		})
	}
	if !sc.game.Seating.Computers {
		return
	}

	kinds := []ui.Option{
		{ID: "", Label: s.Translate("seats.person")},
		{ID: "easy", Label: s.Translate("seats.easy")},
		{ID: "medium", Label: s.Translate("seats.medium")},
		{ID: "hard", Label: s.Translate("seats.hard")},
	}
	caption, kind := s.Translate("seats.seat", index+1), sc.seats[index].Computer
	pick := func() {
		ui.Pick(sc.shell.Stage, "seat", caption, kinds, kind, func(picked string) {
			d.change(index, sc.nameOf(sc.seats[index]), picked)
		})
	}
	s.Button(box, ui.Button{ID: id, Caption: caption, Label: ui.LabelOf(kinds, kind), Value: kind, Press: pick})
}

func (d *seatsDialog) askName(index int) {
	sc := d.scene
	seat := sc.seats[index]
	ui.Ask(sc.shell.Stage, ui.Prompt{
		ID:    "seat-name",
		Title: sc.shell.Prefs.Translate("seats.player", index+1),
		Label: sc.shell.Prefs.Translate("seats.name"),
		Field: nameField(sc.nameOf(seat)),
		Done: func(name string) error {
			for i, other := range sc.shownSeats(sc.seats) {
				if i != index && strings.EqualFold(other.Name, name) {
					return locale.NewMessage("seats.name-taken", other.Name)
				}
			}
			d.change(index, name, seat.Computer)
			return nil
		},
	})
}

func (d *seatsDialog) change(index int, name, strength string) {
	seats := slices.Clone(d.scene.seats)
	seats[index] = saves.Seat{Name: name, Computer: strength}
	d.scene.setSeats(d.scene.identify(seats))
}

// nameField offers a name, which typing replaces.
func nameField(offered string) ui.Field {
	return ui.Field{Text: offered, Limit: ui.LongestName, IsSuggestion: true, Capitals: true}
}
