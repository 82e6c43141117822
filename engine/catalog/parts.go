package catalog

import (
	"slices"

	"parlour/engine/cards"
	"parlour/engine/locale"
	"parlour/engine/records/progress"
)

// Part is a set that keeps the progress of its own cards, whatever it is played together with.
type Part struct {
	Set   *Set
	Label progress.SetLabel

	// salt is mixed into the IDs of its cards in the whole, since two sets may use the same ID.
	salt  cards.ID
	sides []cards.Side // in the whole, by its own; nil if it is the whole
}

// Parts is the sets that a set is made of. Most sets are their own only part.
type Parts []Part

// Parts returns a set's parts with their labels.
func (c *Catalog) Parts(set *Set, language locale.Language) Parts {
	if set.parts == nil {
		return Parts{{Set: set, Label: c.Label(set, language)}}
	}
	parts := slices.Clone(set.parts)
	wholeAsked, wholeShown := set.Sides(language)
	for i, part := range parts {
		parts[i].Label = c.Label(part.Set, language)
		asked, hasAsked := part.ownSide(wholeAsked)
		shown, hasShown := part.ownSide(wholeShown)
		usualAsked, usualShown := part.Set.Sides(language)
		if hasAsked && hasShown && (asked != usualAsked || shown != usualShown) {
			// The cards that come due are then asked as they were learnt.
			parts[i].Label.Ref = part.Set.WithSides(asked, shown).String()
		}
	}
	return parts
}

func (p Part) ownSide(shared cards.Side) (own cards.Side, found bool) {
	if shared < 0 {
		return shared, true
	}
	index := slices.Index(p.sides, shared)
	return cards.Side(index), index >= 0
}

func (p Part) sharedSide(own cards.Side) (shared cards.Side, found bool) {
	switch {
	case own < 0:
		return own, true
	case int(own) >= len(p.sides):
		return 0, false
	}
	return p.sides[own], true
}

func (parts Parts) isWhole() bool { return len(parts) == 1 && parts[0].sides == nil }

// Progress returns a player's progress in the parts, with the cards and the sides of the whole.
func (parts Parts) Progress(all progress.Progress) progress.Set {
	if parts.isWhole() {
		return all.Set(parts[0].Label.Identity)
	}
	var whole progress.Set
	for _, part := range parts {
		for _, card := range all.Set(part.Label.Identity).Cards {
			own, hasColumns := card.MatchedToColumns(*part.Set.Set)
			asked, hasAsked := part.sharedSide(own.Asked)
			shown, hasShown := part.sharedSide(own.Shown)
			if hasColumns && hasAsked && hasShown {
				card.Question = progress.Question{Card: own.Card ^ part.salt, Asked: asked, Shown: shown}
				whole.Cards = append(whole.Cards, card)
			}
		}
	}
	return whole
}

// Split sorts progress in the whole by the sets that its cards come from, with the IDs that they have there.
func (parts Parts) Split(whole progress.Set) (sets []progress.Set) {
	for _, part := range parts {
		set := progress.Set{SetLabel: part.Label}
		for _, card := range whole.Cards {
			card.Card ^= part.salt
			if part.Set.Index(card.Card) >= 0 {
				set.Cards = append(set.Cards, card)
			}
		}
		sets = append(sets, set)
	}
	return sets
}

// Answer records an answer to a card of the whole in the card's own set.
func (parts Parts) Answer(
	file *progress.File,
	card cards.Card,
	asked, shown cards.Side,
	change func(progress.Card) progress.Card,
) {
	if parts.isWhole() {
		file.Answer(parts[0].Label, card, parts[0].Set.Question(card.ID, asked, shown), change)
		return
	}
	for _, part := range parts {
		id := card.ID ^ part.salt
		ownAsked, hasAsked := part.ownSide(asked)
		ownShown, hasShown := part.ownSide(shown)
		if index := part.Set.Index(id); index >= 0 && hasAsked && hasShown {
			file.Answer(part.Label, part.Set.Cards[index], part.Set.Question(id, ownAsked, ownShown), change)
			return
		}
	}
}
