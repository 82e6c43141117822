package rules

import "slices"

// MaxPlayers is how many can play together.
const MaxPlayers = 6

// Party is two or more players who take turns to guess the same words.
type Party struct {
	Points []int `json:"points"` // by seat
	Turn   int   `json:"turn"`
	// With secret words, the setter has typed the present one, and does not guess.
	Secret bool `json:"secret,omitempty"`
	Setter int  `json:"setter,omitempty"`
}

// NewParty seats some players. With secret words the first is the setter.
func NewParty(players int, secret bool) *Party {
	p := &Party{Points: make([]int, players), Secret: secret}
	if secret {
		p.Turn = 1
	}
	return p
}

// Guess plays a letter for the player whose turn it is. A hit scores a point for each place that it uncovers, and
// a miss passes the turn.
func (p *Party) Guess(g *Game, letter rune) Outcome {
	outcome := g.Guess(letter)
	switch outcome {
	case Hit:
		for _, key := range g.letters() {
			if key == g.Rule.key(letter) {
				p.Points[p.Turn]++
			}
		}
	case Miss:
		p.Turn = p.seatAfter(p.Turn)
		if p.Secret && p.Turn == p.Setter {
			p.Turn = p.seatAfter(p.Turn)
		}
	}
	return outcome
}

func (p *Party) seatAfter(seat int) int { return (seat + 1) % len(p.Points) }

// NextSetter is who types the secret word after this one.
func (p *Party) NextSetter() int { return p.seatAfter(p.Setter) }

// RotateSetter makes the next player the setter.
func (p *Party) RotateSetter() {
	p.Setter = p.NextSetter()
	p.Turn = p.seatAfter(p.Setter)
}

// Winners is the seats with the most points.
func (p *Party) Winners() (seats []int) {
	for seat, points := range p.Points {
		if points == slices.Max(p.Points) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Valid reports whether a party that has been read back can be played.
func (p *Party) Valid() bool {
	seats := len(p.Points)
	isSeat := func(seat int) bool { return seat >= 0 && seat < seats }
	return seats >= 2 && seats <= MaxPlayers && isSeat(p.Turn) && isSeat(p.Setter)
}
