package rules

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"parlour/engine/cards"
)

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
