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

// Standing is how far a player has come with a card. The zero value is a new card's.
type Standing struct {
	Step       Step
	Level, Due int
	Begun      bool
}

// After returns the standing after an answer. A card goes up a level only when it is due, so neither an extra review
// nor a clock that is set back changes its due day.
func (s Standing) After(step Step, right bool, today int) Standing {
	s.Begun = true
	switch {
	case !right:
		s.Level, s.Due = 0, 0
	case step == First:
		s.Step = Second
	case !s.isResting(today):
		s.Step = Second
		s.Level = min(s.Level, len(daysUntilDue)-1) + 1
		s.Due = today + daysUntilDue[s.Level-1]
	}
	return s
}

// isResting reports whether a card is known and not yet due.
func (s Standing) isResting(today int) bool { return s.Level > 0 && s.Due > today }

// The urgencies, in the order that their cards are dealt.
const (
	dueCard = iota
	begunCard
	newCard
	restingCard
	urgencyCount
)

// urgency returns the pile that a card is dealt from.
func (s Standing) urgency(today int) int {
	switch {
	case s.isResting(today):
		return restingCard
	case s.Level > 0:
		return dueCard
	case s.Begun:
		return begunCard
	}
	return newCard
}

// Deal makes a round of the cards that are due, and then of new ones in the
// set's order. If a round can hold the whole set, the cards that are not yet due count as
// known in it. With goOver, those are dealt too, the soonest due first.
func Deal[Card any](all iter.Seq2[Card, Standing], today int, goOver bool, random *rand.Rand) (round Round[Card]) {
	type candidate struct {
		card Card
		Standing
	}
	var piles [urgencyCount][]candidate
	count := 0
	for card, standing := range all {
		count++
		pile := &piles[standing.urgency(today)]
		// A dictionary may have a million new cards, so only enough for a round are kept.
		if standing.Begun || len(*pile) < RoundSize {
			*pile = append(*pile, candidate{card, standing})
		}
	}
	resting := piles[restingCard]
	random.Shuffle(len(resting), func(i, j int) { resting[i], resting[j] = resting[j], resting[i] })
	if !goOver {
		piles[restingCard] = nil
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
