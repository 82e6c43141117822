// Package rules is the order in which Look shows its cards.
package rules

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Pile is the cards of a set in a ring, and how far someone has leafed through them.
// It stores only what has been seen, so a huge set makes no huge save.
type Pile[ID ~uint32] struct {
	Card ID `json:"card"`
	// Seen lists the cards so far, each once, in the order that they first came.
	Seen     []ID   `json:"seen"`
	Shuffled bool   `json:"shuffled,omitempty"`
	Seed     uint64 `json:"seed,omitempty"`
	// Unshuffled is how many of Seen had come when the pile was shuffled. They stay first, so that none comes twice.
	Unshuffled int `json:"unshuffled,omitempty"`

	all, order []ID
	at         int
}

// New begins at the first of some cards. There must be at least one, and no two alike.
func New[ID ~uint32](all []ID) Pile[ID] {
	return Pile[ID]{Card: all[0], Seen: []ID{all[0]}, all: all, order: all}
}

// Valid reports whether leafing could have led to a saved pile.
func (p *Pile[ID]) Valid() bool {
	isEachOnce := len(slices.Compact(slices.Sorted(slices.Values(p.Seen)))) == len(p.Seen)
	return isEachOnce && slices.Contains(p.Seen, p.Card) && p.Unshuffled >= 0 && p.Unshuffled <= len(p.Seen)
}

// Restore gives a saved pile the cards that its set has now.
func (p *Pile[ID]) Restore(all []ID) {
	exists := setOf(all)
	var seen []ID
	unshuffled := 0
	for i, id := range p.Seen {
		if !exists[id] {
			continue
		}
		seen = append(seen, id)
		if i < p.Unshuffled {
			unshuffled++
		}
	}
	p.all, p.Seen, p.Unshuffled = all, seen, unshuffled
	p.arrange()
	switch {
	case exists[p.Card]:
		p.GoTo(p.Card)
	case len(seen) > 0:
		p.GoTo(seen[len(seen)-1])
	default:
		p.GoTo(p.order[0])
	}
}

// Count is how many cards there are.
func (p *Pile[ID]) Count() int { return len(p.order) }

// Place is the number of the card that is shown, from 1.
func (p *Pile[ID]) Place() int { return p.at + 1 }

// Beside is the card one step on, or one step back. The first follows the last.
func (p *Pile[ID]) Beside(step int) ID { return p.order[(p.at+step+p.Count())%p.Count()] }

// GoTo shows one of the pile's cards.
func (p *Pile[ID]) GoTo(id ID) {
	p.Card = id
	p.at = slices.Index(p.order, id)
	if !slices.Contains(p.Seen, id) {
		p.Seen = append(p.Seen, id)
	}
}

// Shuffle shuffles the cards that are still to come. At the first card, and when all have come, it begins afresh.
func (p *Pile[ID]) Shuffle(seed uint64) {
	beginsAfresh := len(p.Seen) == 1 || len(p.Seen) == p.Count()
	if beginsAfresh {
		p.Seen = nil
	}
	p.Shuffled, p.Seed, p.Unshuffled = true, seed, len(p.Seen)
	p.arrange()
	if beginsAfresh {
		p.Card = p.order[0]
	}
	p.GoTo(p.Card)
}

// Unshuffle goes on from the card that is shown, in the set's own order.
func (p *Pile[ID]) Unshuffle() {
	p.Shuffled, p.Seed, p.Unshuffled = false, 0, 0
	p.arrange()
	p.GoTo(p.Card)
}

// arrange works out the order. Each card draws its own lot, so the others keep their order if the set is edited.
func (p *Pile[ID]) arrange() {
	if !p.Shuffled {
		p.order = p.all
		return
	}
	type lot struct {
		card   ID
		number uint64
	}
	first := p.Seen[:p.Unshuffled]
	isFirst := setOf(first)
	lots := make([]lot, 0, len(p.all))
	var random rand.PCG
	for _, id := range p.all {
		if !isFirst[id] {
			random.Seed(p.Seed, uint64(id))
			lots = append(lots, lot{id, random.Uint64()})
		}
	}
	slices.SortFunc(lots, func(a, b lot) int { return cmp.Compare(a.number, b.number) })
	p.order = slices.Clone(first)
	for _, drawn := range lots {
		p.order = append(p.order, drawn.card)
	}
}

func setOf[ID comparable](ids []ID) map[ID]bool {
	set := make(map[ID]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}
