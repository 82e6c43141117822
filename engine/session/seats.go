package session

import (
	"cmp"
	"slices"
	"strings"

	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/records/players"
	"parlour/engine/records/saves"
)

// computerPicture is the drawing that stands for a computer.
const computerPicture = "rocket"

// party is those who have sat down together. A kiosk's next visitor does not find them there.
type party struct {
	seats []saves.Seat
	visit int
}

func isEmpty(seat saves.Seat) bool    { return seat == saves.Seat{} }
func isComputer(seat saves.Seat) bool { return seat.Computer != "" }

// seatFor is a person's seat. It has their ID if they are remembered, and otherwise their name.
func (sc *scene) seatFor(name string) saves.Seat {
	if known := sc.records.Players.Named(name); known.ID != "" && !sc.shell.Kiosk.On() {
		return saves.Seat{Player: known.ID}
	}
	return saves.Seat{Name: name}
}

// identify gives their IDs to players who are known only by name, as in settings.json and in older saves.
func (sc *scene) identify(seats []saves.Seat) []saves.Seat {
	seats = slices.Clone(seats)
	for i, seat := range seats {
		if seat.Player == "" && !isComputer(seat) {
			seats[i] = sc.seatFor(seat.Name)
		}
	}
	return seats
}

// nameOf is what the one in a seat is called, or "" if they have no name.
func (sc *scene) nameOf(seat saves.Seat) string {
	return cmp.Or(sc.records.Players.WithID(seat.Player).Name, seat.Name)
}

// withoutRepeatedNames leaves a name to the first seat that has it. The later ones go by their numbers.
func (sc *scene) withoutRepeatedNames(seats []saves.Seat) []saves.Seat {
	seats = slices.Clone(seats)
	for i, seat := range seats {
		isNamesake := func(other saves.Seat) bool { return strings.EqualFold(sc.nameOf(other), sc.nameOf(seat)) }
		if slices.ContainsFunc(seats[:i], isNamesake) {
			seats[i] = saves.Seat{Computer: seat.Computer}
		}
	}
	return seats
}

// shownSeats gives every seat a name and a picture.
func (sc *scene) shownSeats(seats []saves.Seat) []game.Seat {
	language := sc.shell.Prefs.Language()
	shown := make([]game.Seat, len(seats))
	for i, seat := range seats {
		player := sc.records.Players.WithID(seat.Player)
		name := cmp.Or(player.Name, seat.Name)
		picture := player.Picture
		if picture == "" {
			picture = standInPicture(language, seat, i)
		}
		shown[i] = game.Seat{Player: player.ID, Name: name, Picture: picture, Strength: seat.Computer}
		if name == "" {
			shown[i].Name = sc.standInName(language, seats, i)
			shown[i].IsAnonymous = true
		}
		if name == "" && sc.game.KeepsProgress && !sc.shell.Kiosk.On() { // They will be remembered as this animal.
			shown[i].Name = sc.freeNickname()
			shown[i].Picture = sc.records.Players.NextPortrait()
		}
	}
	return shown
}

func (sc *scene) standInName(language locale.Language, seats []saves.Seat, index int) string {
	isOnlyComputer := !slices.ContainsFunc(seats[:index], isComputer) &&
		!slices.ContainsFunc(seats[index+1:], isComputer)
	switch {
	case isComputer(seats[index]) && isOnlyComputer:
		return language.Translate("opening.computer")
	case isComputer(seats[index]):
		return language.Translate("seats.computer", index+1)
	case len(seats) == 1 && sc.game.Seating.CountKey == nil:
		return language.Translate("seats.anonymous")
	}
	return language.Translate("seats.player", index+1)
}

func standInPicture(language locale.Language, seat saves.Seat, index int) string {
	if isComputer(seat) {
		return computerPicture
	}
	if seat.Name != "" {
		if drawing := drawingOfNickname(language, seat.Name); drawing != "" {
			return drawing
		}
	}
	return players.Portraits[len(players.Portraits)-1-index] // From the end, since known players have the first ones.
}

func (sc *scene) seatsInSettings() []saves.Seat {
	seating := sc.game.Seating
	settings := seating.SeatsKey.Get(sc.shell.Prefs)
	seats := make([]saves.Seat, seating.CountKey.Get(sc.shell.Prefs))
	for i := range seats {
		seats[i] = saves.Seat{Name: settings[i].Name}
		if seating.Computers {
			seats[i].Computer = settings[i].Computer
		}
		if settings[i].Player != "" {
			seats[i] = saves.Seat{Player: sc.records.Players.WithID(settings[i].Player).ID}
		}
		if settings[i].Player != "" && sc.shell.Kiosk.HidesOwner() {
			seats[i] = saves.Seat{}
		}
	}
	return sc.identify(seats)
}

// setSeats decides who plays the next game. If the game has settings for that, Save will keep them.
func (sc *scene) setSeats(seats []saves.Seat) {
	sc.seats = slices.Clone(seats)
	seating := sc.game.Seating
	if seating.SeatsKey == nil {
		sc.noteParty()
		return
	}
	settings := seating.SeatsKey.Get(sc.shell.Prefs)
	for i, seat := range seats {
		settings[i] = game.SeatSetting{Player: seat.Player, Name: sc.nameOf(seat), Computer: seat.Computer}
	}
	seating.SeatsKey.SetIfDifferent(sc.shell.Prefs, settings)
	seating.CountKey.SetIfDifferent(sc.shell.Prefs, len(seats))
}

func (sc *scene) noteParty() {
	sc.game.party = party{seats: slices.Clone(sc.seats), visit: sc.shell.Kiosk.VisitNumber()}
}

// enterPlayers notes who plays, and makes players of those who have typed a new name. A kiosk remembers nobody.
func (sc *scene) enterPlayers(seats []saves.Seat) []saves.Seat {
	if sc.shell.Kiosk.On() {
		return sc.enterVisitor(seats)
	}
	seats = slices.Clone(seats)
	for i, seat := range slices.Backward(seats) { // So the first seat has played last.
		name := sc.nameOf(seat)
		if name == "" && sc.game.KeepsProgress { // Progress has to belong to someone.
			name = sc.freeNickname()
		}
		if name != "" && !isComputer(seat) {
			seats[i] = saves.Seat{Player: sc.records.Players.Enter(name).ID}
		}
	}
	return seats
}

// freeNickname is the name of the animal that a new player would get as their picture.
func (sc *scene) freeNickname() string {
	return nickname(sc.shell.Prefs.Language(), sc.records.Players.NextPortrait())
}

// enterVisitor lets a visitor who plays alone keep their nickname from game to game.
func (sc *scene) enterVisitor(seats []saves.Seat) []saves.Seat {
	kiosk := sc.shell.Kiosk
	switch {
	case len(seats) > 1 || isComputer(seats[0]) || sc.game.services.PlayerName != "":
		return seats
	case sc.game.Seating.AsksName:
		kiosk.Nickname = seats[0].Name
		return seats
	}
	return []saves.Seat{{Name: cmp.Or(kiosk.Nickname, seats[0].Name)}}
}
