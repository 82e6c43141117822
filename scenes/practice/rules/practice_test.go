package rules

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEveryRoundEndsAndCardsReturnAfterTwoToFourOthers(t *testing.T) {
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		size := 1 + random.IntN(30)
		round := Deal(slices.All(make([]Standing, size)), false, random)
		var shown []int
		rights, misses := map[int]int{}, random.IntN(60)
		for !round.Over() {
			turn := round.Current()
			back := slices.Index(shown, turn.Card)
			if back >= 0 && (back > 4 || back < min(2, round.Size()-round.Known-1)) {
				t.Fatalf("seed %d: %d cards came between", seed, back)
			}
			if int(turn.Step) != rights[turn.Card] {
				t.Fatalf("seed %d: step %d after %d right answers", seed, turn.Step, rights[turn.Card])
			}
			right := misses == 0 || random.IntN(2) == 0
			if right {
				rights[turn.Card]++
			} else {
				misses--
			}
			shown = slices.Insert(shown, 0, turn.Card)
			round.Answer(right, random)
		}
		for card := range min(size, RoundSize) {
			if rights[card] != 2 || round.Known != min(size, RoundSize) {
				t.Fatalf("seed %d: card %d was right %d times, and %d are known", seed, card, rights[card], round.Known)
			}
		}
	}
}

func TestMissedCardsComeFirstAndThenTheDueByTheirMisses(t *testing.T) {
	all := make([]Standing, 40)
	all[0] = Standing{Step: Second, Level: 1, Misses: 9, Begun: true}
	all[37] = Standing{Step: Second, Level: 2, Begun: true, IsDue: true}
	all[38] = Standing{Step: Second, Level: 1, Misses: 5, Begun: true, IsDue: true}
	all[39] = Standing{Misses: 1, Begun: true, IsDue: true}
	random := rand.New(rand.NewPCG(1, 1))
	round := Deal(slices.All(all), false, random)
	want := []Turn[int]{{Card: 39}, {Card: 38, Step: Second}, {Card: 37, Step: Second}}
	if !slices.Equal(round.Unseen[:3], want) || round.Size() != RoundSize ||
		slices.ContainsFunc(round.Unseen, func(t Turn[int]) bool { return t.Card == 0 }) {
		t.Errorf("%+v", round)
	}
	rests, over := Deal(slices.All(all[:1]), false, random), Deal(slices.All(all[:1]), true, random)
	if !rests.Over() || over.Over() {
		t.Errorf("with nothing due: %+v; going over: %+v", rests, over)
	}
}

func TestTheLadder(t *testing.T) {
	s, today := Standing{}.After(First, true, 0), 0
	climb := func(pauses ...int) {
		for _, pause := range pauses {
			s = s.After(Second, true, today)
			if s.Due != today+pause || s.After(Second, true, s.Due-1) != s {
				t.Fatalf("on day %d: %+v", today, s)
			}
			today = s.Due
			s.IsDue = true
		}
	}
	climb(3, 7, 21, 21)
	s = s.After(Second, false, today)
	climb(1, 3, 7, 21, 21)
}
