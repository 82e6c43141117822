package session

import (
	"parlour/engine/prefs"
	"parlour/engine/records/saves"
)

// isGentle reports whether the game on the screen is gentle. Before the next one is dealt, the seats decide.
func (sc *scene) isGentle() bool {
	if sc.match != nil && !sc.isChoosing {
		return sc.match.table.Gentle()
	}
	return sc.isGentleFor(sc.seats)
}

// isGentleFor reports whether any of the seated players has gentle play. If nobody is named, the device decides.
func (sc *scene) isGentleFor(seats []saves.Seat) bool {
	onDevice := prefs.Gentle.Get(sc.shell.Prefs)
	isAnyoneNamed := false
	for _, seat := range seats {
		player := sc.records.Players.WithID(seat.Player)
		if player.ID != "" && player.PlaysGently(onDevice) {
			return true
		}
		isAnyoneNamed = isAnyoneNamed || player.ID != ""
	}
	return onDevice && !isAnyoneNamed
}
