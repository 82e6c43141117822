package memory

import (
	"encoding/json"

	"parlour/engine/catalog"
	"parlour/engine/records/saves"
)

// releasedSetup finds the set and the seats where releases 1 and 2 keep them. The set is
// still written there, so that a window of such a release which is left open can resume the game.
func releasedSetup(saved json.RawMessage) saves.Setup {
	var keys struct {
		Kind, Deck string
		Setup      *struct{ Words string }
		Seats      []struct{ Name, Strength string }
	}
	_ = json.Unmarshal(saved, &keys) // Restore finds out what is damaged.
	var setup saves.Setup
	if keys.Kind != wordHint {
		setup.Set = new(catalog.ParseDeck(keys.Deck).String())
	} else if keys.Setup != nil { // Release 1 did not save which list it was.
		setup.Set = &keys.Setup.Words
	}
	for _, seat := range keys.Seats {
		setup.Seats = append(setup.Seats, saves.Seat{Name: seat.Name, Computer: seat.Strength})
	}
	return setup
}
