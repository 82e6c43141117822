package game

import (
	"slices"

	"parlour/engine/locale"
	"parlour/engine/prefs"
)

// MaxSeats is the most players that any game has.
const MaxSeats = 6

// Strengths lists how well a computer can play, the weakest first. Settings and saved games hold these names.
var Strengths = []string{"easy", "medium", "hard"}

// Seating says who can play a game. The zero value is a game for one person.
type Seating struct {
	// Together lets up to MaxSeats players or teams take part.
	Together bool
	// Computers lets a computer take a seat.
	Computers bool
	// AsksName gives the opening screen a field for a single player's name.
	AsksName bool
	// IgnoresPlayersFlag keeps -players from seating anyone, and from skipping the opening screen.
	IgnoresPlayersFlag bool
	// CountKey and SeatsKey are for a game whose seats can be set in settings.json.
	CountKey *prefs.Key[int]
	SeatsKey *prefs.Key[SeatSettings]
}

// Seat is one who plays, as they are shown now.
type Seat struct {
	Player   string // the ID of a player who is remembered, or ""
	Name     string // never empty
	Picture  string // a built-in drawing
	Strength string // one of Strengths, or "" for a person
	// IsAnonymous is true if the Name only stands in for one, as "Player 2" does.
	IsAnonymous bool
}

// IsComputer reports whether a computer has the seat.
func (s Seat) IsComputer() bool { return s.Strength != "" }

// SeatSetting is one seat in settings.json. People write that file, so it has names and no IDs.
type SeatSetting struct {
	Name     string `json:"name,omitempty"`
	Computer string `json:"computer,omitempty"`
	// Player follows someone who is renamed while the program runs.
	Player string `json:"-"`
}

// SeatSettings is every seat, also those that are not in use.
type SeatSettings [MaxSeats]SeatSetting

// NewSeatsKey makes the setting for Seating.SeatsKey.
func NewSeatsKey(path string) prefs.Key[SeatSettings] {
	allowed := locale.NewMessage("allowed.seats", `[{"name": "Ada"}, {"computer": "easy"}]`)
	return prefs.NewKey(path, SeatSettings{}, allowed, func(seats SeatSettings) bool {
		for _, seat := range seats {
			if seat.Computer != "" && !slices.Contains(Strengths, seat.Computer) {
				return false
			}
		}
		return true
	})
}
