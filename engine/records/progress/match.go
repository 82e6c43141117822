package progress

import (
	"slices"

	"parlour/engine/cards"
)

// MatchedToSet is the progress after a set has been corrected, renamed or had its
// columns moved. Progress with a card or a column that is gone is kept, since it
// may come back, but is never due.
func (p Progress) MatchedToSet(label SetLabel, set cards.Set) Progress {
	at := slices.IndexFunc(p, func(s Set) bool { return s.Identity == label.Identity })
	if at < 0 {
		at = slices.IndexFunc(p, func(s Set) bool { return s.isRenamedTo(set) })
	}
	if at < 0 {
		return p
	}
	matched := slices.Clone(p[at].Cards)
	if !label.HasColumnIDs || label.Revision != p[at].Revision {
		for i, c := range matched {
			matched[i].Question = c.withoutColumnIDs()
		}
	}
	matched = rematch(matched, set)
	for i, c := range matched {
		if label.HasColumnIDs && !c.Gone {
			matched[i].Question = c.WithColumnIDs(set)
		}
	}
	p = slices.Clone(p)
	p[at] = Set{label, matched}
	return p
}

// mostToSearch is the size of the largest set that is searched for a card with no index.
const mostToSearch = 100

// IsUpToDateWith reports whether every card is still in a small set, with the same texts in the same columns. It
// copies nothing, so it is a quick way to pass over the years of progress that need no matching.
func (s Set) IsUpToDateWith(set cards.Set) bool {
	if len(set.Cards) > mostToSearch {
		return false
	}
	for i := range s.Cards {
		learnt := &s.Cards[i]
		at := i // Cards are mostly learnt in their order.
		if at >= len(set.Cards) || set.Cards[at].ID != learnt.Card {
			at = set.Index(learnt.Card)
		}
		if at < 0 || learnt.Gone || !learnt.isAsOn(&set.Cards[at]) {
			return false
		}
		if learnt.hasColumnIDs() && learnt.WithColumnIDs(set) != learnt.Question {
			return false
		}
	}
	return true
}

// isAsOn reports whether a card still has both sides of the question, with the same texts.
func (c Card) isAsOn(card *cards.Card) bool {
	hasSides := card.Has(c.Asked) && (c.Shown <= ByEar || card.Has(c.Shown))
	return hasSides && card.Text(c.Asked) == c.Answer && card.Text(c.Shown) == c.Prompt
}

// isRenamedTo reports whether a set is this file under another name: about as large, and with most of its cards.
func (s Set) isRenamedTo(set cards.Set) bool {
	if !s.IsFile || max(s.Size, len(set.Cards))*4 > min(s.Size, len(set.Cards))*5 {
		return false
	}
	index, same := indexFor(s.Cards, set), 0
	for _, c := range s.Cards {
		if slices.ContainsFunc(index.candidates(c), c.isUnchangedOn) {
			same++
		}
	}
	return same*2 > len(s.Cards)
}

// cardIndex finds the cards that have an ID or a text that some progress names.
type cardIndex struct {
	byID   map[cards.ID][]cards.Card
	byText map[string][]cards.Card
}

func indexFor(progress []Card, set cards.Set) cardIndex {
	index := cardIndex{map[cards.ID][]cards.Card{}, map[string][]cards.Card{}}
	for _, c := range progress {
		index.byID[c.Card], index.byText[c.Answer], index.byText[c.Prompt] = nil, nil, nil
	}
	delete(index.byText, "")
	for _, card := range set.Cards {
		if others, isWanted := index.byID[card.ID]; isWanted {
			index.byID[card.ID] = append(others, card)
		}
		for _, text := range card.Texts {
			if others, isWanted := index.byText[text]; isWanted {
				index.byText[text] = append(others, card)
			}
		}
	}
	return index
}

func (index cardIndex) candidates(c Card) []cards.Card {
	return slices.Concat(index.byID[c.Card], index.byText[c.Answer], index.byText[c.Prompt])
}

func (c Card) isUnchangedOn(card cards.Card) bool {
	has := func(text string) bool { return text == "" || slices.Contains(card.Texts, text) }
	return has(c.Answer) && has(c.Prompt)
}

// rematch finds each card by its ID, or else by both its texts, or else by the one that is unchanged.
func rematch(progress []Card, set cards.Set) []Card {
	if matched, ok := rematchByID(progress, set); ok {
		return matched
	}
	index := indexFor(progress, set)
	progress = slices.Clone(progress)
	found := make([]bool, len(progress))
	formerID := map[cards.ID]cards.ID{} // for each matched card, the ID that its progress had before
	for _, fits := range []func(Card, cards.Card) bool{
		func(c Card, card cards.Card) bool { return c.Card == card.ID },
		Card.isUnchangedOn,
		func(Card, cards.Card) bool { return true },
	} {
		for i, c := range progress {
			if found[i] {
				continue
			}
			for _, card := range index.candidates(c) {
				if former, isTaken := formerID[card.ID]; fits(c, card) && (!isTaken || former == c.Card) {
					progress[i] = c.movedTo(card, set)
					found[i] = true
					formerID[card.ID] = c.Card
					break
				}
			}
		}
	}
	for i := range progress {
		if !found[i] {
			progress[i].Gone = true
		}
	}
	return progress
}

// rematchByID needs no index. It serves the usual case, which is a small set that still has every card.
func rematchByID(progress []Card, set cards.Set) (matched []Card, ok bool) {
	if len(set.Cards) > mostToSearch {
		return nil, false
	}
	matched = slices.Clone(progress)
	for i, c := range progress {
		at := set.Index(c.Card)
		if at < 0 {
			return nil, false
		}
		matched[i] = c.movedTo(set.Cards[at], set)
	}
	return matched, true
}

// movedTo returns the progress attached to a card, with the sides where its columns are now.
func (c Card) movedTo(card cards.Card, set cards.Set) Card {
	if !c.hasColumnIDs() {
		c.Gone = false
		return c.withQuestion(card, c.matchedByTexts(card))
	}
	question, found := c.MatchedToColumns(set)
	c.Gone = !found
	if c.Gone {
		return c
	}
	return c.withQuestion(card, question)
}

// matchedByTexts returns the question with the sides where its texts are now. If both sides end
// up the same, one text has moved to the column of the other, so the columns were swapped.
func (c Card) matchedByTexts(card cards.Card) Question {
	find := func(text string, was cards.Side) cards.Side {
		if at := slices.Index(card.Texts, text); at >= 0 && text != "" && card.Text(was) != text {
			return cards.Side(at)
		}
		return was
	}
	asked, shown := find(c.Answer, c.Asked), find(c.Prompt, c.Shown)
	if asked == shown {
		asked, shown = c.Shown, c.Asked
	}
	return Question{Card: card.ID, Asked: asked, Shown: shown}
}

func (c Card) withQuestion(card cards.Card, question Question) Card {
	c.Question = question
	c.Card = card.ID
	c.Prompt = card.Text(question.Shown)
	return c.withAnswer(card.Text(question.Asked))
}
