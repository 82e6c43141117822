package choices

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"parlour/engine/alphabet"
	"parlour/engine/answers"
	"parlour/engine/cards"
)

var english = answers.Speller{Alphabet: alphabet.For("en")}

func numberedPairs(count int) Pairs {
	at := func(i int) (string, string) { return strconv.Itoa(i), strconv.Itoa(100 + i) }
	return Pairs{Count: count, At: at, Speller: english}
}

func TestChoicesComeFromTheThemeAsFarAsItHasEnough(t *testing.T) {
	pairs := numberedPairs(30)
	pairs.Theme = cards.Set{Cards: make([]cards.Card, 30), ThemeStarts: []int{0, 10, 10, 14, 28}}.Theme
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		if got := pairs.Choices(11, random); len(got) != 4 || slices.Min(got) != 10 || slices.Max(got) != 13 {
			t.Fatalf("in a theme of four: %v", got)
		}
		if got := pairs.Choices(29, random); len(got) != 4 || !slices.Contains(got, 28) {
			t.Fatalf("in a theme of two: %v", got)
		}
	}
}

func TestCardsWithOnePictureShareTheirAnswers(t *testing.T) {
	pairs := numberedPairs(4)
	pairs.Picture = func(i int) string { return []string{"sofa", "sofa", "", ""}[i] }
	if got := pairs.Answers(0); !slices.Equal(got, []string{"100", "101"}) {
		t.Errorf("right are %q", got)
	}
	if got := pairs.Choices(0, rand.New(rand.NewPCG(1, 1))); len(got) != 3 || slices.Contains(got, 1) {
		t.Errorf("the choices are %v", got)
	}
}

func TestNoWrongChoiceIsAlsoRight(t *testing.T) {
	prompts := []string{"stor", "Stor", "liten", "stor, diger", "katt", "hund", "räv"}
	texts := []string{"big", "Big!", "big/large", "large", "(a) cat", "cat", "dog", "fox", "small", "owl"}
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		var set [][2]string
		for range 1 + random.IntN(10) {
			set = append(set, [2]string{prompts[random.IntN(len(prompts))], texts[random.IntN(len(texts))]})
		}
		pairs := Pairs{
			Count:   len(set),
			At:      func(i int) (string, string) { return set[i][0], set[i][1] },
			Speller: english,
		}
		choices := pairs.Choices(0, random)
		right := slices.DeleteFunc(slices.Clone(choices), func(i int) bool {
			return english.Judge(set[i][1], pairs.Answers(0)...) != answers.Right
		})
		if !slices.Equal(right, []int{0}) || len(choices) > Max {
			t.Fatalf("of %q, the choices are %v, and right are %v", set, choices, right)
		}
	}
	for count := 1; count < 8; count++ {
		pairs := Pairs{
			Count:   count,
			At:      func(i int) (string, string) { return string(rune('a' + i)), string(rune('k' + i)) },
			Speller: english,
		}
		if got := pairs.Choices(0, rand.New(rand.NewPCG(1, 1))); len(got) != min(count, Max) {
			t.Errorf("of %d cards: %v", count, got)
		}
	}
}

func pairsOf(set [][2]string) Pairs {
	return Pairs{Count: len(set), At: func(i int) (string, string) { return set[i][0], set[i][1] }, Speller: english}
}

func TestCardsThatAreMuchAlikeStillGetFourChoices(t *testing.T) {
	for _, set := range [][][2]string{
		{{"be (I)", "suis"}, {"be (you)", "es"}, {"be (he)", "est"}, {"be (we)", "sommes"}},
		{{"suis", "be (I)"}, {"es", "be (you)"}, {"est", "be (he)"}, {"sommes", "be (we)"}},
		{{"6 / 2", "3"}, {"8 / 2", "4"}, {"10 / 2", "5"}, {"12 / 2", "6"}},
	} {
		for card := range set {
			if got := pairsOf(set).Choices(card, rand.New(rand.NewPCG(1, 1))); len(got) != Max {
				t.Errorf("the choices for %q are %v", set[card], got)
			}
		}
	}
}

func TestACardThatMeansTheSameIsNeverAChoice(t *testing.T) {
	for _, set := range [][][2]string{
		{{"soffa", "sofa; couch"}, {"divan", "couch; settee"}},
		{{"vän", "friend"}, {"väninna", "friend (female)"}},
		{{"big", "stor"}, {"big, large", "diger"}},
		{{"I have a cat at home.", "cat"}, {"I have a dog at home.", "dog"}},
	} {
		for card := range set {
			if got := pairsOf(set).Choices(card, rand.New(rand.NewPCG(1, 1))); len(got) != 1 {
				t.Errorf("the choices for %q are %v", set[card], got)
			}
		}
	}
}
