package course

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlour/engine/cards"
	"parlour/engine/records/progress"
)

// practised has sets with random card IDs, which pack worst. Each card was answered after the one before.
func practised(seed uint64, sets, size int) (learnt progress.Progress) {
	random := rand.New(rand.NewPCG(seed, 0))
	for number := range sets {
		set := progress.Set{SetLabel: progress.SetLabel{Identity: strings.Repeat("a", number+1), Name: "Djur"}}
		for i := range size {
			set.Cards = append(set.Cards, progress.Card{
				Question: progress.Question{Card: cards.ID(random.Uint32()), Shown: cards.HintSide},
				Right:    2,
				Wrong:    random.IntN(3),
				Step:     1,
				Level:    random.IntN(3),
				Due:      progress.Day(20334 + random.IntN(3)),
				Changed:  int64(number*size + i + 1),
			})
		}
		learnt = append(learnt, set)
	}
	return learnt
}

func TestTheLatestAnswersComeBackWithinTheLimit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sets, size := rapid.IntRange(1, 3).Draw(t, "sets"), rapid.IntRange(1, 600).Draw(t, "size")
		learnt := practised(rapid.Uint64().Draw(t, "seed"), sets, size)
		text := encode(0, learnt)
		kept, err := decode(text)
		if err != nil || len(text) > longestSuspendData {
			t.Fatalf("%d characters: %v", len(text), err)
		}
		isBack := map[progress.Card]bool{}
		for _, set := range kept.beside(nil) {
			for _, card := range set.Cards {
				card.Changed = 0
				isBack[card] = true
			}
		}
		const promised = 400
		for _, set := range learnt {
			for _, card := range set.Cards {
				isAmongLatest := int(card.Changed) > sets*size-promised
				card.Changed = 0
				if isAmongLatest && !isBack[card] {
					t.Fatalf("%+v is lost, and %d are back", card, len(isBack))
				}
			}
		}
	})
}

func TestAnswersFromAnEarlierAttemptStayBehind(t *testing.T) {
	kept, err := decode(encode(7, practised(1, 1, 10)))
	if learnt := kept.beside(nil); err != nil || kept.Since != 7 || len(learnt[0].Cards) != 3 {
		t.Errorf("got %+v, %v", kept, err)
	}
}

func TestVersion1IsReadAndNoPartOfIt(t *testing.T) {
	sample, err := os.ReadFile("testdata/suspend-data-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	text := strings.TrimSpace(string(sample))
	kept, err := decode(text)
	if words := kept.beside(nil).Set("cbd98163d0d28630").Words(); err != nil || len(words) != 2 || !words[0].Known {
		t.Errorf("got %+v, %v", words, err)
	}
	for length := range len(text) {
		if _, err := decode(text[:length]); err == nil {
			t.Errorf("the first %d characters are taken for all", length)
		}
	}
}

func TestACoursesNameIsTurnedRound(t *testing.T) {
	for given, want := range map[string]string{
		"Lind, Åse":             "Åse Lind",
		"Lind,Åse  Marie":       "Åse Marie Lind",
		"Åse Lind":              "Åse Lind",
		" , ":                   "",
		"<b>, \x00&":            "& <b>",
		strings.Repeat("å", 99): strings.Repeat("å", 32),
	} {
		if got := displayName(given); got != want {
			t.Errorf("%q became %q", given, got)
		}
	}
}
