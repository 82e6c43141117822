package session

import (
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/records/players"
	"parlour/engine/records/saves"
	"parlour/engine/ui"
	"parlour/engine/widget"
	"slices"
	"strings"
)

// This file has what pressing the opening screen's players does.

// togglePlayer gives a player a seat, or takes it from them. In a game for one, they take that one's place.
func (o *opening) togglePlayer(id string) {
	seat := saves.Seat{Player: id}
	if !o.scene.game.Seating.Together {
		o.setSeats([]saves.Seat{seat})
		o.scene.shell.Stage.Focus("start")
		return
	}
	player := o.scene.records.Players.WithID(id)
	o.toggleSeat(seat, func(other saves.Seat) bool { return player.HasID(other.Player) })
}

func (o *opening) toggleComputer() {
	o.toggleSeat(saves.Seat{Computer: game.Strengths[0]}, isComputer)
}

// toggleSeat removes the seats that match, or adds the seat if none does.
func (o *opening) toggleSeat(seat saves.Seat, matches func(saves.Seat) bool) {
	seats := o.scene.identify(o.seats())
	if !o.keepsEmptySeats {
		seats = slices.DeleteFunc(seats, isEmpty)
	}
	free := slices.IndexFunc(seats, isEmpty)
	switch {
	case slices.ContainsFunc(seats, matches):
		seats = slices.DeleteFunc(seats, matches)
	case free >= 0:
		seats[free] = seat
	case len(seats) < game.MaxSeats:
		seats = append(seats, seat)
	}
	seats = peopleFirst(seats)
	if len(seats) == 0 {
		seats = o.scene.withoutUnchosenSeats(make([]saves.Seat, o.usualCount()))
	}
	o.setSeats(o.scene.withoutRepeatedNames(seats))
	o.scene.shell.Voice.AnnounceText("unit.players", len(seats))
}

// peopleFirst also gives the computers someone to play against.
func peopleFirst(seats []saves.Seat) []saves.Seat {
	var people, computers []saves.Seat
	for _, seat := range seats {
		if isComputer(seat) {
			computers = append(computers, seat)
		} else {
			people = append(people, seat)
		}
	}
	if len(people) == 0 && len(computers) > 0 {
		people = make([]saves.Seat, 1)
	}
	seats = append(people, computers...)
	return seats[:min(len(seats), game.MaxSeats)]
}

// usualCount is how many play when nobody is chosen.
func (o *opening) usualCount() int {
	if key := o.scene.game.Seating.CountKey; key != nil {
		return key.WithoutSessionValue(o.scene.shell.Prefs)
	}
	return 1
}

func (o *opening) pickPlayer() {
	sc := o.scene
	var options []ui.Option
	for _, player := range sc.records.Players.All() {
		options = append(options, ui.Option{ID: player.ID, Label: player.Name})
	}
	slices.SortFunc(options, func(a, b ui.Option) int { return strings.Compare(a.Label, b.Label) })
	ui.Pick(sc.shell.Stage, "all-players", sc.shell.Prefs.Translate("opening.who"), options, "", func(id string) {
		sc.records.Players.Enter(sc.records.Players.WithID(id).Name) // So they get one of the tiles.
		o.togglePlayer(id)
	})
}

// askNewPlayer asks for a name, and then for a picture.
func (o *opening) askNewPlayer() {
	settings := o.scene.shell.Prefs
	ui.Ask(o.scene.shell.Stage, ui.Prompt{
		ID:    "new-player",
		Title: settings.Translate("opening.new-player"),
		Label: settings.Translate("library.name"),
		Field: nameField(""),
		Done:  o.addPlayer,
	})
}

func (o *opening) addPlayer(name string) error {
	everyone, shell := o.scene.records.Players, o.scene.shell
	if name == "" {
		return locale.NewMessage("library.needs-name")
	}
	if known := everyone.Named(name); known.ID != "" {
		return locale.NewMessage("opening.name-taken", known.Name)
	}
	player := everyone.Enter(name)
	o.togglePlayer(player.ID)

	offered := []string{shell.Prefs.Translate("picture." + player.Picture)}
	shell.Stage.Open(widget.DrawingPicker(shell.Stage, "player-picture", offered, func(drawing string) {
		everyone.Change(player.ID, func(changed players.Player) players.Player {
			changed.Picture = drawing
			return changed
		})
	}))
	return nil
}
