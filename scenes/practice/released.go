package practice

import (
	"encoding/json"

	"parlour/engine/records/saves"
)

// releasedKeys is where release 2 keeps a round's setup. They are still written,
// so that a window of that release which is left open can resume the round.
type releasedKeys struct {
	Player   string `json:"player"`
	Set      string `json:"set"`
	Language string `json:"language"`
}

func releasedSetup(saved json.RawMessage) saves.Setup {
	var keys releasedKeys
	_ = json.Unmarshal(saved, &keys) // Restore finds out what is damaged.
	return saves.Setup{Set: &keys.Set, Language: keys.Language, Seats: []saves.Seat{{Player: keys.Player}}}
}
