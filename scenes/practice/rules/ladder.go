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

// daysUntilDue is the days until a known card is due, at each level.
var daysUntilDue = []int{1, 3, 7, 21}

// Standing is how far a player has come with a card on one day. The zero value is a new card's.
type Standing struct {
	Step       Step
	Level, Due int // the level is 0 unless the card is known
	Misses     int // in all its time
	Begun      bool
	IsDue      bool // an unknown card is due if it was missed
}

// After returns the standing after an answer. A known card goes up a level only when it is due, so an extra review
// does not move its day.
func (s Standing) After(step Step, right bool, today int) Standing {
	s.Begun = true
	switch {
	case !right:
		s.Level, s.Due = 0, 0
		s.Misses++
		s.IsDue = true
	case step == First:
		s.Step = Second
	case s.urgency() != restingCard:
		if !s.IsDue { // A card that was learnt with no miss skips the shortest rest.
			s.Level = 1
		}
		s.Step = Second
		s.Level = min(s.Level+1, len(daysUntilDue))
		s.Due = today + daysUntilDue[s.Level-1]
		s.IsDue = false
	}
	return s
}

// The urgencies, in the order that their cards are dealt.
const (
	missedCard = iota
	dueCard
	begunCard
	newCard
	restingCard
	urgencyCount
)

// urgency returns the pile that a card is dealt from.
func (s Standing) urgency() int {
	switch {
	case s.IsDue && s.Level == 0:
		return missedCard
	case s.IsDue:
		return dueCard
	case s.Level > 0:
		return restingCard
	case s.Begun:
		return begunCard
	}
	return newCard
}

// Deal makes a round of the cards that were missed and left, then of those that are due, the most missed first, and
// then of new ones in the set's order. If a round can hold the whole set, the cards that are not yet due count as
// known in it. With goOver, those are dealt too, the soonest due first.
func Deal[Card any](all iter.Seq2[Card, Standing], goOver bool, random *rand.Rand) (round Round[Card]) {
	type candidate struct {
		card Card
		Standing
	}
	var piles [urgencyCount][]candidate
	count := 0
	for card, standing := range all {
		count++
		if !standing.IsDue { // Misses order only the cards that are due.
			standing.Misses = 0
		}
		pile := &piles[standing.urgency()]
		// A dictionary may have a million new cards, so only enough for a round are kept.
		if standing.Begun || len(*pile) < RoundSize {
			*pile = append(*pile, candidate{card, standing})
		}
	}
	shuffle := func(pile []candidate) {
		random.Shuffle(len(pile), func(i, j int) { pile[i], pile[j] = pile[j], pile[i] })
	}
	resting := piles[restingCard]
	shuffle(resting)
	if !goOver {
		piles[restingCard] = nil
	}
	for _, pile := range piles {
		slices.SortStableFunc(pile, func(a, b candidate) int { return cmp.Or(b.Misses-a.Misses, a.Due-b.Due) })
		pile = pile[:min(len(pile), RoundSize-len(round.Unseen))]
		shuffle(pile)
		slices.SortStableFunc(pile, func(a, b candidate) int { return b.Misses - a.Misses })
		for _, each := range pile {
			round.Unseen = append(round.Unseen, Turn[Card]{Card: each.card, Step: min(each.Step, Second)})
		}
	}
	if !goOver && (count <= RoundSize || round.Over()) {
		round.Known = len(resting)
	}
	return round
}
