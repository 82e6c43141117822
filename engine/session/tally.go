package session

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/engine/game"
	"parlour/engine/kiosk"
	"parlour/engine/records/saves"
	"parlour/engine/records/tallies"
	"parlour/engine/widget"
)

// tally counts the wins between the same players. It is stored if all of them are
// remembered. Otherwise it lasts until the program, or a kiosk's visit, ends.
type tally struct {
	game   string
	stored *tallies.Tallies
	kiosk  *kiosk.Kiosk

	unstored []tallies.Tally
	visit    int
}

// keys tells the seats apart: a player by their ID, and anyone else by their seat.
func (t *tally) keys(seats []saves.Seat) (keys []string, isStored bool) {
	isStored = !t.kiosk.On()
	for i, seat := range seats {
		number := strconv.Itoa(i + 1)
		switch {
		case isComputer(seat):
			keys = append(keys, "computer "+number)
		case seat.Player != "":
			keys = append(keys, seat.Player)
		default:
			keys = append(keys, "seat "+number+" "+seat.Name)
			isStored = false
		}
	}
	return keys, isStored
}

func (t *tally) ofThisVisit() []tallies.Tally {
	if t.visit != t.kiosk.VisitNumber() {
		return nil
	}
	return t.unstored
}

func (t *tally) addWin(seats []saves.Seat, id string, winner int) {
	keys, isStored := t.keys(seats)
	if isStored {
		t.stored.Add(t.game, keys, id, keys[winner])
		return
	}
	t.unstored = tallies.WithWin(t.ofThisVisit(), t.game, keys, id, keys[winner])
	t.visit = t.kiosk.VisitNumber()
}

// takeBack removes a win that was counted here before another window was heard of. If the game
// is over there too, the stored win is that window's, and stays.
func (t *tally) takeBack(id string, gameGoesOn bool) {
	t.unstored = tallies.WithoutWin(t.unstored, id)
	if gameGoesOn {
		t.stored.TakeBack(id)
	}
}

// wins lists each seat's wins. It is nil until one of them has won.
func (t *tally) wins(seats []saves.Seat) []int {
	keys, isStored := t.keys(seats)
	all := t.ofThisVisit()
	if isStored {
		all = t.stored.All()
	}
	byKey := tallies.WinsIn(all, t.game, keys)
	if byKey == nil {
		return nil
	}
	wins := make([]int, len(keys))
	for i, key := range keys {
		wins[i] = byKey[key]
	}
	return wins
}

// shownTally is the wins so far. There is none before the first win, or in gentle play.
func (t *table) shownTally() (tally widget.Tally, exists bool) {
	wins := t.scene.game.tally.wins(t.seats)
	if wins == nil || t.Gentle() {
		return widget.Tally{}, false
	}
	language, seats := t.Language(), t.Seats()
	tally = widget.Tally{Title: language.Translate("closing.wins-so-far"), Wins: wins}
	needsColons := slices.ContainsFunc(seats, endsInDigit) // "Player 1 1" would be read as one number.
	var parts []string
	for i, seat := range seats {
		tally.Pictures = append(tally.Pictures, seat.Picture)
		if needsColons {
			parts = append(parts, language.Labelled(seat.Name, strconv.Itoa(wins[i])))
		} else {
			parts = append(parts, seat.Name+"\u00a0"+strconv.Itoa(wins[i]))
		}
	}
	tally.Label = language.Translate("closing.tally", strings.Join(parts, " · "))
	return tally, true
}

func endsInDigit(seat game.Seat) bool {
	last, _ := utf8.DecodeLastRuneInString(seat.Name)
	return unicode.IsDigit(last)
}
