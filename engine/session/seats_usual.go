package session

import (
	"slices"

	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/ranking"
	"parlour/engine/records/saves"
)

// This file decides who is seated before anyone has chosen.

// usualSeats is who plays if nobody chooses otherwise.
func (sc *scene) usualSeats() []saves.Seat {
	g := sc.game
	name := g.services.PlayerName
	var seats []saves.Seat
	switch {
	case g.Seating.SeatsKey != nil:
		seats = sc.seatsInSettings()
	case g.seatsByFlag() > 1:
		seats = make([]saves.Seat, g.seatsByFlag())
	case name != "":
		seats = make([]saves.Seat, 1)
	case g.seatsByFlag() == 1 && !sc.shell.Kiosk.On():
		seats = []saves.Seat{sc.latestPlayer()}
	case len(sc.partyOfThisVisit()) > 1:
		seats = sc.identify(sc.partyOfThisVisit())
	case sc.shell.Kiosk.On():
		seats = []saves.Seat{{Name: sc.visitorsName()}}
	default:
		seats = sc.lastPlayers()
	}
	if name != "" && !isComputer(seats[0]) {
		seats[0] = sc.seatFor(name)
	}
	return sc.withoutUnchosenSeats(sc.withoutRepeatedNames(sc.withPupil(seats)))
}

// seatsByFlag is how many seats -players asks for, as far as the game has them. It is 0 without the flag.
func (g *Game) seatsByFlag() int {
	switch {
	case g.Seating.IgnoresPlayersFlag:
		return 0
	case g.Seating.Together:
		return g.services.PlayerCount
	}
	return min(g.services.PlayerCount, 1)
}

func (sc *scene) partyOfThisVisit() []saves.Seat {
	if sc.game.party.visit != sc.shell.Kiosk.VisitNumber() {
		return nil
	}
	return sc.game.party.seats
}

// withoutUnchosenSeats lets gentle play begin with one player, in a game that usually seats more.
func (sc *scene) withoutUnchosenSeats(seats []saves.Seat) []saves.Seat {
	if sc.game.Seating.CountKey == nil || !sc.isGentleFor(seats) || sc.isChosenCount(len(seats)) {
		return seats
	}
	chosen := peopleFirst(slices.DeleteFunc(slices.Clone(seats), isEmpty))
	if len(chosen) == 0 {
		return make([]saves.Seat, 1)
	}
	return chosen
}

// isChosenCount reports whether someone has asked for so many seats. The settings.json that comes with Parlour
// spells out the default, so that number is a choice only in a file that also speaks of gentle play.
func (sc *scene) isChosenCount(count int) bool {
	key, settings := sc.game.Seating.CountKey, sc.shell.Prefs
	isByHand := len(sc.partyOfThisVisit()) == count
	isInFile := key.WithoutSessionValue(settings) != key.Default || key.IsSetBeside(settings, prefs.Gentle.Setting)
	return isByHand || isInFile || key.IsFlag(settings)
}

// lastPlayers is those who last played this game together, or else the one who played last.
func (sc *scene) lastPlayers() []saves.Seat {
	seats := slices.DeleteFunc(sc.lastSeats(), func(seat saves.Seat) bool {
		return !isEmpty(seat) && !sc.isKnown(seat)
	})
	if sc.game.Seating.Together && len(seats) > 1 && slices.ContainsFunc(seats, sc.isKnown) {
		return sc.identify(seats)
	}
	return []saves.Seat{sc.latestPlayer()}
}

func (sc *scene) isKnown(seat saves.Seat) bool {
	return sc.records.Players.WithID(seat.Player).ID != ""
}

// lastSeats is who last started this game. The first time, it is players who have played another game together.
func (sc *scene) lastSeats() []saves.Seat {
	if own := sc.game.recent.seats(); len(own) > 0 {
		return own
	}
	for _, other := range sc.game.all {
		known := slices.DeleteFunc(other.recent.seats(), func(seat saves.Seat) bool { return !sc.isKnown(seat) })
		if len(known) > 1 {
			return known
		}
	}
	return nil
}

// latestPlayer is the one who played last. Release 1 remembered nobody, so a game
// that asks for a name then offers the last one that it stored.
func (sc *scene) latestPlayer() saves.Seat {
	latest := sc.records.Players.Latest()
	if latest.ID != "" || !sc.game.Seating.AsksName {
		return saves.Seat{Player: latest.ID}
	}
	if saved := sc.game.setupOf(sc.game.Saves().Latest()).Seats; len(saved) == 1 && saved[0].Name != "" {
		return saved[0]
	}
	score := ranking.Latest(sc.records.Scores.All(), sc.game.Name)
	if score.Player != "" || isStandInName(score.Name) {
		return saves.Seat{}
	}
	return saves.Seat{Name: score.Name}
}

// standInNames is what scores and older saves call someone with no name, in whatever language was on then.
// They are listed here because a page may not have fetched the other languages.
var standInNames = []string{
	"Player", "Spelare", "Spiller", "Spieler", "Jugador", "Joueur", "Pelaaja", "Gracz", "Oyuncu", "Гравець", "لاعب",
}

func isStandInName(name string) bool { return slices.Contains(standInNames, name) }

// recallSeats puts the last game's players into the settings for this visit. Seats in settings.json win.
func (sc *scene) recallSeats() {
	key := sc.game.Seating.SeatsKey
	var settings game.SeatSettings
	last := sc.lastSeats()
	if key == nil || key.WithoutSessionValue(sc.shell.Prefs) != settings || len(last) == 0 {
		return
	}
	for i, seat := range last {
		settings[i] = game.SeatSetting{Player: seat.Player, Name: sc.nameOf(seat), Computer: seat.Computer}
	}
	key.SetIfDifferent(sc.shell.Prefs, settings)
}

// recallPlayers brings back who played last, and how many they were, for a game that is dealt with no opening screen.
func (sc *scene) recallPlayers() {
	if key := sc.game.Seating.CountKey; key != nil && !sc.game.recent.recalled {
		sc.shell.Prefs.Recall([]*prefs.Setting{key.Setting}, sc.game.recent.choices().Settings)
		sc.recallSeats()
	}
}
