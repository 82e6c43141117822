package progress

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"parlour/engine/cards"
)

func TestProgressThatIsUpToDateNeedsNoMatching(t *testing.T) {
	label := SetLabel{Identity: "pets"}
	learnt := Set{SetLabel: label, Cards: []Card{
		{Question: Question{Card: 1, Asked: 0, Shown: 1}, Answer: "dog", Prompt: "hund"},
		{Question: Question{Card: 2, Asked: 1, Shown: 0}, Answer: "katt", Prompt: "cat"},
	}}
	versions := []cards.Card{
		{ID: 1, Texts: []string{"dog", "hund"}},
		{ID: 1, Texts: []string{"hund", "dog"}},
		{ID: 2, Texts: []string{"cat", "katt"}},
		{ID: 2, Texts: []string{"cat", "kisse"}},
		{ID: 3, Texts: []string{"cat", "katt"}},
	}
	rapid.Check(t, func(t *rapid.T) {
		byID := func(card cards.Card) cards.ID { return card.ID }
		set := cards.Set{Columns: make([]cards.Column, 2)}
		set.Cards = rapid.SliceOfDistinct(rapid.SampledFrom(versions), byID).Draw(t, "cards")
		matched := Progress{learnt}.MatchedToSet(label, set)[0]
		isUnchanged := slices.Equal(matched.Cards, learnt.Cards)
		if learnt.IsUpToDateWith(set) != isUnchanged {
			t.Fatalf("IsUpToDateWith is %v, but matching gives %v", !isUnchanged, matched.Cards)
		}
	})
}
