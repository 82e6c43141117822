// Package rules is the rules of Practice, as plain values.
package rules

import (
	"math/rand/v2"
	"slices"
)

// RoundSize is the most cards in a round.
const RoundSize = 20

// These limit how many other cards are asked before a card returns.
const fewestBetween, mostBetween = 2, 4

// Turn is a card that is not yet known in this round.
type Turn[Card any] struct {
	Card Card `json:"card"`
	Step Step `json:"step,omitempty"`
	// Back is the number of answers after which a card that has been shown returns, or 0.
	Back int `json:"back,omitempty"`
}

// Round is cards that are asked until all are known.
type Round[Card any] struct {
	Unseen  []Turn[Card] `json:"unseen,omitempty"`
	Seen    []Turn[Card] `json:"seen,omitempty"` // in the order that they were shown, which they return in
	Known   int          `json:"known"`
	Answers int          `json:"answers"`
}

// Size is how many cards the round has.
func (r *Round[Card]) Size() int { return r.Known + len(r.Seen) + len(r.Unseen) }

// Over reports whether all the cards are known.
func (r *Round[Card]) Over() bool { return r.Known == r.Size() }

func (r *Round[Card]) nextPile() *[]Turn[Card] {
	if len(r.Unseen) == 0 || len(r.Seen) > 0 && r.Seen[0].Back <= r.Answers {
		return &r.Seen
	}
	return &r.Unseen
}

// Current is the card to ask, in a round that is not over.
func (r *Round[Card]) Current() Turn[Card] { return (*r.nextPile())[0] }

// Answer moves on from the current card.
func (r *Round[Card]) Answer(right bool, random *rand.Rand) {
	turn := r.Current()
	pile := r.nextPile()
	*pile = (*pile)[1:]
	r.Answers++
	if right && turn.Step == Second {
		r.Known++
		return
	}
	if right {
		turn.Step = Second
	}
	turn.Back = r.Answers + fewestBetween + random.IntN(mostBetween-fewestBetween+1)
	r.Seen = append(slices.Clip(r.Seen), turn)
}

// Revise replaces each card with what revise returns, and takes out those that it does not keep.
func (r *Round[Card]) Revise(revise func(Card) (card Card, keep bool)) {
	for _, pile := range []*[]Turn[Card]{&r.Seen, &r.Unseen} {
		var kept []Turn[Card]
		for _, turn := range *pile {
			if card, keep := revise(turn.Card); keep {
				turn.Card = card
				kept = append(kept, turn)
			}
		}
		*pile = kept
	}
}

// Valid reports whether a round that has been stored can go on.
func (r *Round[Card]) Valid() bool {
	if r.Known < 0 || r.Known >= RoundSize || r.Answers < 0 {
		return false
	}
	if r.Size() > RoundSize || r.Over() {
		return false
	}
	hasUnknownStep := func(t Turn[Card]) bool { return t.Step != First && t.Step != Second }
	return !slices.ContainsFunc(slices.Concat(r.Seen, r.Unseen), hasUnknownStep)
}
