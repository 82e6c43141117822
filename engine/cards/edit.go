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

// WithCardKept returns the set with a card of shown put back in its place, if another program has deleted it.
// An edit of that card then keeps the rest of it.
func (s Set) WithCardKept(shown Set, p Place) Set {
	at := shown.Find(p)
	if at < 0 || s.Find(p) >= 0 {
		return s
	}
	shown.Cards = shown.Cards[at : at+1]
	s.Cards = slices.Insert(slices.Clone(s.Cards), min(p.Index, len(s.Cards)), shown.cardsIn(s)...)
	return s
}
