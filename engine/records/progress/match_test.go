package progress

import (
	"slices"
	"strings"
	"testing"

	"parlour/engine/cards"
)

var inLibrary = SetLabel{Identity: "a", HasColumnIDs: true}

// oneCard is a set with a column for each text. Its card keeps its ID, as in the library.
func oneCard(texts string) cards.Set {
	card := cards.Card{ID: 7, Texts: strings.Split(texts, "=")}
	return cards.Set{Cards: []cards.Card{card}}.WithColumns(len(card.Texts))
}

func retyped(set cards.Set, texts string) cards.Set {
	set.Cards = oneCard(texts).Cards
	return set
}

func answeredIn(p Progress, set cards.Set, asked, shown cards.Side) Progress {
	first := Card{}.withQuestion(set.Cards[0], Question{Asked: asked, Shown: shown}.WithColumnIDs(set))
	return p.answered(inLibrary, first, 1, func(c Card) Card {
		c.Right++
		return c
	})
}

func questionsIn(p Progress) (questions []string) {
	for _, c := range p[0].Cards {
		if !c.Gone {
			questions = append(questions, c.Prompt+">"+c.Answer)
		}
	}
	return questions
}

func TestProgressFollowsItsColumnsByID(t *testing.T) {
	set := oneCard("fox=räv=Fuchs")
	learnt := answeredIn(answeredIn(nil, set, 0, 1), set, 2, ByEar)
	swapped := set.WithColumnsSwapped(1, 2)
	for name, test := range map[string]struct {
		set  cards.Set
		want []string
	}{
		"swapped":             {swapped, []string{"räv>fox", ">Fuchs"}},
		"swapped and retyped": {retyped(swapped, "en räv=a fox=Fuchs"), []string{"en räv>a fox", ">Fuchs"}},
		"moved and retyped":   {retyped(set.Arranged([]cards.Side{2, 0, 1}), "de=en=sv"), []string{"sv>en", ">de"}},
		"only texts moved":    {retyped(set, "räv=fox=Fuchs"), []string{"fox>räv", ">Fuchs"}},
		"a column removed":    {set.WithoutColumn(2), []string{">Fuchs"}},
	} {
		matched := learnt.MatchedToSet(inLibrary, test.set)
		if got := questionsIn(matched); !slices.Equal(got, test.want) {
			t.Errorf("%s: %q", name, got)
		}
		if undone := matched.MatchedToSet(inLibrary, set); !slices.Equal(undone[0].Cards, learnt[0].Cards) {
			t.Errorf("%s, and undone: %+v", name, undone)
		}
	}
}

func TestAnAnswerCountsForItsOwnColumns(t *testing.T) {
	set := oneCard("fox=räv=Fuchs")
	learnt := answeredIn(nil, set, 0, 1)
	if got := answeredIn(learnt, set.WithColumnsSwapped(1, 2), 1, 0)[0].Cards; len(got) != 1 || got[0].Right != 2 {
		t.Errorf("from a window that has them swapped: %+v", got)
	}
	if got := answeredIn(learnt, set.WithoutColumn(2), 0, 1)[0].Cards; len(got) != 2 || got[0].Right != 1 {
		t.Errorf("for the column that took another's place: %+v", got)
	}
}

func TestProgressWithNoColumnIDsGainsThem(t *testing.T) {
	old := sampleProgress(t)
	label := SetLabel{Identity: old[0].Identity, HasColumnIDs: true}
	set := listFile("snail=snigel", "frog=groda", "fox=räv")
	set = set.WithColumns(2).WithColumnsSwapped(1, 2)
	stored, err := progressFormat().Decode(progressFormat().Encode(old.MatchedToSet(label, set)))
	if err != nil || stored.Counts(20001) != old.Counts(20001) {
		t.Fatalf("stored: %+v, %v", stored, err)
	}
	for i, want := range [][2]cards.ColumnID{{1, 2}, {1, 2}, {2, 1}} {
		if c := stored[0].Cards[i]; [2]cards.ColumnID{c.AskedID, c.ShownID} != want {
			t.Errorf("card %d: %+v", i, c)
		}
	}
}

func TestANewRevisionOfALinkIsMatchedByItsTexts(t *testing.T) {
	learnt := answeredIn(nil, oneCard("fox=räv"), 0, 1)
	label := inLibrary
	label.Revision = 5
	if got := questionsIn(learnt.MatchedToSet(label, oneCard("räv=fox"))); !slices.Equal(got, []string{"räv>fox"}) {
		t.Errorf("%q", got)
	}
}

func TestAChangedAnswerIsNotKnownUnlessTheChangeIsUndone(t *testing.T) {
	set := oneCard("fox=räv")
	learnt := answeredIn(answeredIn(nil, set, 0, 1), set, 1, 0)
	learnt[0].Cards[0].Level = 2
	learnt[0].Cards[1].Level = 2
	corrected := retyped(set, "a fox=räv")
	matched := learnt.MatchedToSet(inLibrary, corrected)
	if got := matched[0].Cards; got[0].IsKnown() || !got[1].IsKnown() || matched[0].Words()[0].Word != "a fox" {
		t.Errorf("corrected: %+v", got)
	}
	if got := matched.MatchedToSet(inLibrary, set)[0].Cards; !slices.Equal(got, learnt[0].Cards) {
		t.Errorf("undone: %+v", got)
	}
	if got := answeredIn(learnt, corrected, 0, 1)[0].Cards[0]; got.Level != 0 || got.FormerAnswer != "" {
		t.Errorf("answered: %+v", got)
	}
}
