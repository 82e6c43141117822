package cards

import "slices"

// Place identifies a card by its index and its ID together, since two cards can have the same ID.
type Place struct {
	Index int
	ID    ID
}

// Find is where a card is now, or -1. Another program may have moved it.
func (s Set) Find(p Place) int {
	if p.Index < len(s.Cards) && s.Cards[p.Index].ID == p.ID {
		return p.Index
	}
	return s.Index(p.ID)
}

// At is the card at a place, or an empty one with its ID.
func (s Set) At(p Place) Card {
	if i := s.Find(p); i >= 0 {
		return s.Cards[i]
	}
	return Card{ID: p.ID}
}

// WithCardChanged changes one card. One that is not there is added last.
func (s Set) WithCardChanged(p Place, change func(Card) Card) Set {
	i, card := s.Find(p), change(s.At(p))
	if i < 0 {
		s.Cards = append(slices.Clip(s.Cards), card)
	} else {
		s.Cards = slices.Clone(s.Cards)
		s.Cards[i] = card
	}
	return s.WithColumns(len(card.Texts))
}

// Without takes a card away.
func (s Set) Without(p Place) Set {
	if i := s.Find(p); i >= 0 {
		s.Cards = slices.Concat(s.Cards[:i], s.Cards[i+1:])
	}
	return s
}

// WithText is the card with another text on a side.
func (c Card) WithText(side Side, text string) Card {
	c.Texts = with(c.Texts, side, text)
	return c
}

// WithFact is the card with another fact in a side's language.
func (c Card) WithFact(side Side, fact string) Card {
	c.Facts = with(c.Facts, side, fact)
	return c
}

func with(texts []string, side Side, text string) []string {
	changed := make([]string, max(len(texts), int(side)+1))
	copy(changed, texts)
	changed[side] = text
	return trimmed(changed)
}

func trimmed(texts []string) []string {
	for len(texts) > 0 && texts[len(texts)-1] == "" {
		texts = texts[:len(texts)-1]
	}
	return texts
}

// IsEmpty reports whether the card has nothing on it.
func (c Card) IsEmpty() bool {
	return len(trimmed(c.Texts))+len(trimmed(c.Facts)) == 0 && c.Picture == nil && c.Recording == nil
}

// WithPastedRows returns the set with rows of texts pasted in, starting at a card and a side. The rows go into cards
// that are empty in those columns, and then into new cards, which take their IDs from ids.
func (s Set) WithPastedRows(from Place, side Side, rows [][]string, ids []ID) Set {
	next := s.Find(from)
	if next < 0 {
		next = len(s.Cards)
	}
	filled, rest := slices.Clone(s.Cards[:next]), s.Cards[next:]
	isFree := func(card Card, width int) bool {
		start := min(len(card.Texts), int(side))
		end := min(len(card.Texts), int(side)+width)
		return len(trimmed(card.Texts[start:end])) == 0
	}
	if len(rest) > 0 && len(rows) > 0 && !isFree(rest[0], len(rows[0])) {
		filled, rest = append(filled, rest[0]), rest[1:]
	}
	for i, row := range rows {
		card := Card{ID: ids[i]}
		if len(rest) > 0 && isFree(rest[0], len(row)) {
			card, rest = rest[0], rest[1:]
		}
		for column, text := range row {
			card = card.WithText(side+Side(column), text)
		}
		if !card.IsEmpty() {
			filled = append(filled, card)
			s = s.WithColumns(len(card.Texts))
		}
	}
	s.Cards = append(filled, rest...)
	return s
}

func (c Card) equals(other Card) bool {
	return c.ID == other.ID && slices.Equal(c.Texts, other.Texts) && slices.Equal(c.Facts, other.Facts) &&
		c.Picture == other.Picture && c.Recording == other.Recording
}

// Step is the difference that one edit made.
type Step struct {
	first         int // the cards before it are the same
	Before, After Set // only the cards that differ
}

// StepFrom is the step from one set to another.
func StepFrom(before, after Set) Step {
	first := 0
	for first < min(len(before.Cards), len(after.Cards)) && before.Cards[first].equals(after.Cards[first]) {
		first++
	}
	old, now := before.Cards[first:], after.Cards[first:]
	for len(old) > 0 && len(now) > 0 && old[len(old)-1].equals(now[len(now)-1]) {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	before.Cards, after.Cards = slices.Clone(old), slices.Clone(now)
	return Step{first, before, after}
}

// IsEmpty reports whether the edit changed nothing.
func (step Step) IsEmpty() bool {
	return len(step.Before.Cards)+len(step.After.Cards) == 0 && step.Before.Name == step.After.Name &&
		slices.Equal(step.Before.Columns, step.After.Columns)
}

// Undo takes the step back, and leaves what else has been changed since.
func (step Step) Undo(s Set) Set {
	s.Cards = step.undoCards(s)
	if !slices.Equal(step.Before.Columns, step.After.Columns) {
		s.Columns = step.Before.Columns
	}
	if step.Before.Name != step.After.Name {
		s.Name = step.Before.Name
	}
	if step.Before.Deck != step.After.Deck {
		s.Deck = step.Before.Deck
	}
	return s
}

func (step Step) undoCards(s Set) []Card {
	before, after := step.Before.Cards, step.After.Cards
	s.Cards = slices.Clone(s.Cards)
	end := step.first + len(after)
	sameID := func(a, b Card) bool { return a.ID == b.ID }
	if end <= len(s.Cards) && len(after) > 0 && slices.EqualFunc(s.Cards[step.first:end], after, sameID) {
		return slices.Replace(s.Cards, step.first, end, before...)
	}
	// Equal cards share an ID, so they are counted.
	was, kept := map[ID]int{}, map[ID]int{}
	for _, card := range before {
		was[card.ID]++
	}
	for i, card := range slices.Backward(after) {
		if kept[card.ID] < was[card.ID] {
			kept[card.ID]++
		} else if at := s.Find(Place{step.first + i, card.ID}); at >= 0 {
			s.Cards = slices.Delete(s.Cards, at, at+1)
		}
	}
	for i, card := range before {
		if at := s.Find(Place{step.first + i, card.ID}); at >= 0 && kept[card.ID] > 0 {
			s.Cards[at] = card
			kept[card.ID]--
		} else {
			s.Cards = slices.Insert(s.Cards, min(step.first+i, len(s.Cards)), card)
		}
	}
	return s.Cards
}
