package rules

import (
	"math/rand/v2"
	"slices"
)

// Strength is how well a computer remembers. Settings and saves hold the names.
type Strength string

// The strengths. Human marks a seat that no computer plays.
const (
	Human  Strength = ""
	Easy   Strength = "easy"
	Medium Strength = "medium"
	Hard   Strength = "hard"
)

// Strengths lists the computer's strengths, weakest first.
var Strengths = []Strength{Easy, Medium, Hard}

// memoryLimits returns how many cards the computer can remember, and the chance that it forgets each of them
// whenever another is shown. As with people, the oldest cards are the likeliest to be gone.
func (s Strength) memoryLimits() (capacity int, forgetChance float64) {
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
	capacity, forgetChance := c.Strength.memoryLimits()
	c.Seen = slices.DeleteFunc(c.Seen, func(old Sighting) bool {
		return old.Place == shown.Place || random.Float64() < forgetChance
	})
	c.Seen = append(c.Seen, shown)
	c.Seen = c.Seen[max(0, len(c.Seen)-capacity):]
}

// Revise updates the pictures that the computer remembers, after Game.Exchange has swapped two cards.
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
	hidden := placesWith(table, Hidden)
	open := placesWith(table, Visible)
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
