package rules

import (
	"math/rand/v2"
	"slices"
)

// Strength is how well a computer remembers. Settings and saves hold the names.
type Strength string

// The strengths, and the seat that has none.
const (
	Human  Strength = ""
	Easy   Strength = "easy"
	Medium Strength = "medium"
	Hard   Strength = "hard"
)

// Strengths lists the computer's strengths, weakest first.
var Strengths = []Strength{Easy, Medium, Hard}

// recall is how many cards fit in memory, and the chance that each of them slips
// out whenever another is shown. So, as with people, old cards go first.
func (s Strength) recall() (room int, slip float64) {
	switch s {
	case Easy:
		return 4, 0.22
	case Medium:
		return 10, 0.06
	default:
		return MaxSide * MaxSide, 0
	}
}

// Sighting is a card that was shown.
type Sighting struct {
	Place   int `json:"place"`
	Picture int `json:"picture"`
}

// Computer is a player that is never handed the cards. It is only told of
// those that are shown.
type Computer struct {
	Strength Strength   `json:"strength,omitempty"`
	Seen     []Sighting `json:"seen,omitempty"` // oldest first
}

// See tells the computer of a card that was just turned, by anyone.
func (c *Computer) See(shown Sighting, random *rand.Rand) {
	room, slip := c.Strength.recall()
	c.Seen = slices.DeleteFunc(c.Seen, func(old Sighting) bool {
		return old.Place == shown.Place || random.Float64() < slip
	})
	c.Seen = append(c.Seen, shown)
	c.Seen = c.Seen[max(0, len(c.Seen)-room):]
}

// Revise follows an Exchange of cards that the computer has seen.
func (c *Computer) Revise(cards []Card) {
	for i, seen := range c.Seen {
		if seen.Place >= 0 && seen.Place < len(cards) {
			c.Seen[i].Picture = cards[seen.Place].Picture
		}
	}
}

// Choose is the place to turn next: a remembered pair if there is one, and
// otherwise a card that it knows nothing about.
func (c *Computer) Choose(table []Status, random *rand.Rand) int {
	hidden, open := placesWith(table, Hidden), placesWith(table, Visible)
	c.Seen = slices.DeleteFunc(c.Seen, func(s Sighting) bool {
		return !slices.Contains(hidden, s.Place) && !slices.Contains(open, s.Place)
	})
	for _, first := range c.Seen {
		if len(open) > 0 && first.Place != open[0] {
			continue
		}
		for _, second := range c.Seen {
			if second.Picture == first.Picture && second.Place != first.Place {
				return second.Place
			}
		}
	}
	unknown := slices.DeleteFunc(slices.Clone(hidden), func(place int) bool {
		return slices.ContainsFunc(c.Seen, func(s Sighting) bool { return s.Place == place })
	})
	if len(unknown) == 0 {
		unknown = hidden
	}
	return unknown[random.IntN(len(unknown))]
}
