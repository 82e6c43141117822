package hangman

import (
	"encoding/json"

	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/records/saves"
)

// retiredWords were in release 1's lists, so a saved run may be in the middle of one.
var retiredWords = []string{"faucet", "touchdown", "quarterback", "cheerleader"}

// releasedKeys holds the JSON keys in which releases 1 and 2 keep a run's setup. They are still written, with the
// names left empty, so that an open window of such a release can resume the run.
type releasedKeys struct {
	List     string   `json:"list"`
	Language string   `json:"language"`
	Player   string   `json:"player,omitempty"`
	Names    []string `json:"names,omitempty"` // of a party
}

func newReleasedKeys(words *list, seats []game.Seat, language locale.Language) releasedKeys {
	keys := releasedKeys{List: words.set.Ref.String(), Language: string(language)}
	if len(seats) == 1 {
		keys.Player = seats[0].Player
	} else {
		keys.Names = make([]string, len(seats))
	}
	return keys
}

func releasedSetup(saved json.RawMessage) saves.Setup {
	var keys struct {
		releasedKeys
		Run   struct{ Name string }
		Party struct{ Secret bool }
	}
	_ = json.Unmarshal(saved, &keys) // Restore finds out what is damaged.
	setup := saves.Setup{Language: keys.Language}
	if !keys.Party.Secret {
		setup.Set = &keys.List
	}
	for _, name := range keys.Names {
		setup.Seats = append(setup.Seats, saves.Seat{Name: name})
	}
	switch {
	case len(keys.Names) > 0:
	case keys.Player != "":
		setup.Seats = []saves.Seat{{Player: keys.Player}}
	default:
		setup.Seats = []saves.Seat{{Name: keys.Run.Name}}
	}
	return setup
}
