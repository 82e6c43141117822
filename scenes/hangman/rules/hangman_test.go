package rules

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAWorkedRun(t *testing.T) {
	run := Run{}
	for _, game := range []struct {
		word, guesses string
		points        int
	}{
		{"klartskuende", "e10 r10 s10 n10 f9 l9 a9 f9 t9 k9 j8 i7 v6 m5 p4 o3 i3 u3 y2 d2", 12},
		{"prognosemakerne", "e10 r10 t9 a9 v8 g8 l7 p7 o7 t7 v7 b6 n6 s6 m6 k6", 15},
	} {
		run.Begin(game.word, in("nb"))
		for guess := range strings.FieldsSeq(game.guesses) {
			if run.Current().Over() {
				t.Fatalf("%s is over before %s", game.word, guess)
			}
			run.Current().Guess(rune(guess[0]))
			if left := strconv.Itoa(run.Current().TriesLeft()); left != guess[1:] {
				t.Fatalf("%s: %s tries after %s", game.word, left, guess)
			}
			if pattern := run.Current().Pattern(); guess == "a9" && len(run.Games) == 1 && pattern != "_lar_s__en_e" {
				t.Errorf("the word reads %s", pattern)
			}
		}
		if points := run.Current().Points(); points != game.points {
			t.Errorf("%s scores %d", game.word, points)
		}
	}
	run.Begin("unfinished", in("nb"))
	if run.Points() != 27 || len(run.Finished()) != 2 {
		t.Errorf("%d points in %d games", run.Points(), len(run.Finished()))
	}
}

func TestTheBagKnowsTurkishCapitals(t *testing.T) {
	words := []string{"ILIK", "İLİK"}
	list := Words{len(words), func(i int) string { return words[i] }, in("tr")}
	for used, want := range map[string]int{"ılık": 1, "ilik": 0} {
		index, needsRefill := (WordBag{}).Without(used, list.Rule).Draw(list, rand.New(rand.NewPCG(1, 0)))
		if index != want || needsRefill {
			t.Errorf("after %s comes %s", used, words[index])
		}
	}
}

func TestNoWordRepeatsEarly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(1, 60).Draw(t, "count")
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		var bag WordBag
		last := -1
		for range 4 {
			drawn := map[int]bool{}
			for range count {
				list := Words{Count: count, At: strconv.Itoa}
				index, needsRefill := bag.Draw(list, random)
				if needsRefill {
					bag = bag.Refilled(list)
				}
				bag = bag.Without(list.At(index), list.Rule)
				if drawn[index] || count > 1 && index == last {
					t.Fatalf("word %d came again", index)
				}
				drawn[index], last = true, index
			}
		}
	})
}
