package rules

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"
)

// Step is how a card is asked.
type Step int

// At the first step the answer is chosen. At the second it is typed, if it can be.
const (
	First Step = iota
	Second
)

// pauses is the days until a known card is due, on each rung of the ladder.
var pauses = []int{1, 3, 7, 21}

// Standing is how far a player has come with a card. The zero value is a new card's.
type Standing struct {
	Step      Step
	Rung, Due int
	Begun     bool
}

// After is the standing after an answer. A card climbs only when it is due, so
// neither going over a set nor a clock that is set back moves its day.
func (s Standing) After(step Step, right bool, today int) Standing {
	s.Begun = true
	switch {
	case !right:
		s.Rung, s.Due = 0, 0
	case step == First:
		s.Step = Second
	case !s.rests(today):
		s.Step, s.Rung = Second, min(s.Rung, len(pauses)-1)+1
		s.Due = today + pauses[s.Rung-1]
	}
	return s
}

func (s Standing) rests(today int) bool { return s.Rung > 0 && s.Due > today }

// urgency puts the due cards first, then those that are begun, the new, and those that rest.
func (s Standing) urgency(today int) int {
	switch {
	case s.rests(today):
		return 3
	case s.Rung > 0:
		return 0
	case s.Begun:
		return 1
	}
	return 2
}

// Deal makes a round of the cards that are due, and then of new ones in the
// set's order. If a round can hold the whole set, the cards that rest count as
// known in it. Going over takes those too, the soonest due first.
func Deal[Card any](all iter.Seq2[Card, Standing], today int, goOver bool, random *rand.Rand) (round Round[Card]) {
	type candidate struct {
		card Card
		Standing
	}
	var piles [4][]candidate
	count := 0
	for card, standing := range all {
		count++
		pile := &piles[standing.urgency(today)]
		if standing.Begun || len(*pile) < RoundSize { // A dictionary has a million new ones.
			*pile = append(*pile, candidate{card, standing})
		}
	}
	resting := piles[3]
	random.Shuffle(len(resting), func(i, j int) { resting[i], resting[j] = resting[j], resting[i] })
	if !goOver {
		piles[3] = nil
	}
	for _, pile := range piles {
		slices.SortStableFunc(pile, func(a, b candidate) int { return cmp.Compare(a.Due, b.Due) })
		pile = pile[:min(len(pile), RoundSize-len(round.Unseen))]
		for _, i := range random.Perm(len(pile)) {
			round.Unseen = append(round.Unseen, Turn[Card]{Card: pile[i].card, Step: min(pile[i].Step, Second)})
		}
	}
	if !goOver && (count <= RoundSize || round.Over()) {
		round.Known = len(resting)
	}
	return round
}
