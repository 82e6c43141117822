package game

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/pixels"
	"parlour/engine/records"
	"parlour/engine/ui"
)

// ComputerPicture is the drawing that stands for a computer.
const ComputerPicture = "rocket"

// Avatar paints a player's picture.
func Avatar(s *ui.Screen, box ui.Rect, drawing string) {
	box = box.Square()
	s.Picture(box, box.W/2, pixels.Drawing(drawing))
}

// PictureOf is the drawing of the player with a name. Someone who is not known gets their seat's.
func (sv Services) PictureOf(name string, seat int) string {
	if player := sv.Players.Named(name); player.ID != "" && !sv.Kiosk.On() {
		return player.Picture
	}
	if i := slices.IndexFunc(Nicknames, func(drawing string) bool { return Nickname(sv.Prefs.Language(), drawing) == name }); i >= 0 {
		return Nicknames[i]
	}
	return Nicknames[len(Nicknames)-1-seat%len(Nicknames)] // From the end, since the known players have the first.
}

// Enter notes who plays, and returns those who are remembered. That is nobody on a kiosk, nor anyone with no name.
func (sv Services) Enter(names ...string) (players []records.Player) {
	for _, name := range slices.Backward(names) { // So the first is the latest.
		if name != "" && !sv.Kiosk.On() {
			players = slices.Insert(players, 0, sv.Players.Enter(name))
		}
	}
	return players
}

// Tally is the running count of wins between the same players. It is stored if all of them are remembered.
type Tally struct {
	game    string
	stored  *records.Tallies
	passing []records.Tally
	visit   int
}

// Rival is one of those who play against each other.
type Rival struct {
	Name       string
	IsComputer bool
}

func (sv Services) tallyKeys(rivals []Rival) (keys []string, isStored bool) {
	if sv.tally.visit != sv.Kiosk.Visit() {
		sv.tally.passing, sv.tally.visit = nil, sv.Kiosk.Visit()
	}
	isStored = !sv.Kiosk.On()
	for i, rival := range rivals {
		key := sv.Players.Named(rival.Name).ID
		if rival.IsComputer {
			key = "computer " + strconv.Itoa(i+1)
		} else if key == "" {
			key, isStored = rival.Name, false
		}
		keys = append(keys, key)
	}
	return keys, isStored
}

// CountWin adds to the tally of some rivals.
func (sv Services) CountWin(rivals []Rival, winner int) {
	if keys, isStored := sv.tallyKeys(rivals); isStored {
		sv.tally.stored.Add(sv.tally.game, keys, keys[winner])
	} else {
		sv.tally.passing = records.WithWin(sv.tally.passing, sv.tally.game, keys, keys[winner])
	}
}

// Standings is the tally of some rivals as a sentence, or "" before anyone has won.
func (sv Services) Standings(rivals []Rival) string {
	keys, isStored := sv.tallyKeys(rivals)
	all := sv.tally.passing
	if isStored {
		all = sv.tally.stored.All()
	}
	wins := records.WinsIn(all, sv.tally.game, keys)
	if wins == nil {
		return ""
	}
	var parts []string
	for i, rival := range rivals {
		parts = append(parts, rival.Name+"\u00a0"+strconv.Itoa(wins[keys[i]]))
	}
	return sv.Prefs.Translate("together.wins", strings.Join(parts, " · "))
}
