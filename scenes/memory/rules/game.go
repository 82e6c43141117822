// Package rules is the rules of Memory, as plain values.
package rules

import (
	"math/rand/v2"
	"slices"
)

// MaxPlayers is the most seats at the table.
const MaxPlayers = 6

// Status says whether a card is face down, face up or taken off the board.
type Status int

// The statuses. Saved games hold their numbers.
const (
	Hidden Status = iota
	Visible
	Missing
)

// Card is one half of a pair.
type Card struct {
	Picture int    `json:"picture"`
	Second  bool   `json:"second,omitempty"` // tells the halves apart, for pairs such as word and hint
	Status  Status `json:"status,omitempty"`
}

// SamePicture reports whether two cards are a pair.
func (c Card) SamePicture(other Card) bool { return c.Picture == other.Picture }

// Outcome is the result of turning a card, or of the end of a reveal.
type Outcome int

// The outcomes.
const (
	Nothing Outcome = iota
	FirstCard
	Pair
	NoPair
)

// Game is a dealt board and its players.
type Game struct {
	Size    Size    `json:"size"`
	Cards   []Card  `json:"cards"` // row by row
	Won     [][]int `json:"won"`   // each player's pictures, in the order found
	Turn    int     `json:"turn"`
	Guesses int     `json:"guesses"`
	Reveal  int     `json:"reveal"` // ticks until two visible cards are settled
}

// Deal lays out a board from pictures 0 to pictures-1. The size must work.
func Deal(size Size, pictures, players int, random *rand.Rand) *Game {
	g := &Game{Size: size, Won: make([][]int, players)}
	for _, picture := range random.Perm(pictures)[:size.Pairs()] {
		g.Cards = append(g.Cards, Card{Picture: picture}, Card{Picture: picture, Second: true})
	}
	random.Shuffle(len(g.Cards), func(i, j int) { g.Cards[i], g.Cards[j] = g.Cards[j], g.Cards[i] })
	return g
}

// Flip turns the card at a place. A second card starts a reveal of delay
// ticks, and its outcome says how that will end.
func (g *Game) Flip(place, delay int) Outcome {
	if g.Revealing() || g.Cards[place].Status != Hidden {
		return Nothing
	}
	g.Cards[place].Status = Visible
	open := g.Open()
	if len(open) == 1 {
		return FirstCard
	}
	g.Guesses++
	g.Reveal = max(delay, 1)
	return g.compare(open)
}

// Tick counts the reveal down, and settles the two cards when it ends.
func (g *Game) Tick() Outcome {
	if !g.Revealing() {
		return Nothing
	}
	g.Reveal--
	if g.Revealing() {
		return Nothing
	}
	open := g.Open()
	outcome := g.compare(open)
	status := Hidden
	if outcome == Pair {
		status = Missing
		g.Won[g.Turn] = append(g.Won[g.Turn], g.Cards[open[0]].Picture)
	} else {
		g.Turn = (g.Turn + 1) % len(g.Won)
	}
	g.Cards[open[0]].Status, g.Cards[open[1]].Status = status, status
	return outcome
}

func (g *Game) compare(open []int) Outcome {
	if g.Cards[open[0]].SamePicture(g.Cards[open[1]]) {
		return Pair
	}
	return NoPair
}

// Partner is the place of the other card in a pair.
func (g *Game) Partner(place int) int {
	return slices.IndexFunc(g.Cards, func(c Card) bool {
		return c.SamePicture(g.Cards[place]) && c.Second != g.Cards[place].Second
	})
}

// Exchange swaps the pairs that two cards belong to. It is meant for cards that look the same.
func (g *Game) Exchange(a, b int) {
	g.Cards[a].Picture, g.Cards[b].Picture = g.Cards[b].Picture, g.Cards[a].Picture
}

// Revealing reports whether two cards are being shown, which locks the game.
func (g *Game) Revealing() bool { return g.Reveal > 0 }

// Open is the places of the visible cards.
func (g *Game) Open() []int { return placesWith(g.Table(), Visible) }

// Table is what anyone can see of the cards without turning them.
func (g *Game) Table() []Status {
	table := make([]Status, len(g.Cards))
	for place, card := range g.Cards {
		table[place] = card.Status
	}
	return table
}

func placesWith(table []Status, status Status) []int {
	var places []int
	for place := range table {
		if table[place] == status {
			places = append(places, place)
		}
	}
	return places
}

// Over reports whether all cards are gone.
func (g *Game) Over() bool {
	return !slices.ContainsFunc(g.Cards, func(c Card) bool { return c.Status != Missing })
}

// Winners is the players with the most pairs; several in a tie.
func (g *Game) Winners() []int {
	var winners []int
	most := 0
	for player, pairs := range g.Won {
		if len(pairs) > most {
			winners, most = nil, len(pairs)
		}
		if len(pairs) == most {
			winners = append(winners, player)
		}
	}
	return winners
}

// Valid reports whether play could have led to g. A saved game is only
// resumed if so.
func (g *Game) Valid() bool {
	if !g.Size.Works(len(g.Cards)/2) || len(g.Cards) != g.Size.Cards() {
		return false
	}
	if len(g.Won) > MaxPlayers || g.Turn < 0 || g.Turn >= len(g.Won) || g.Guesses < 0 {
		return false
	}
	if open := len(g.Open()); open > 2 || (open == 2) != g.Revealing() {
		return false
	}
	won := slices.Concat(g.Won...)
	cardsOf := map[int]int{}
	for place, card := range g.Cards {
		cardsOf[card.Picture]++
		if g.Partner(place) < 0 {
			return false
		}
		if card.Status < Hidden || card.Status > Missing {
			return false
		}
		if (card.Status == Missing) != slices.Contains(won, card.Picture) {
			return false
		}
	}
	for _, cards := range cardsOf {
		if cards != 2 {
			return false
		}
	}
	return 2*len(won) == len(placesWith(g.Table(), Missing))
}
