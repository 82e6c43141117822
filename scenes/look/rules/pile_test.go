package rules

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func numbered(count int) []uint32 {
	ids := make([]uint32, count)
	for i := range ids {
		ids[i] = uint32(i + 1)
	}
	return ids
}

func reopened(t *rapid.T, pile Pile[uint32], all []uint32) Pile[uint32] {
	var restored Pile[uint32]
	saved, _ := json.Marshal(pile)
	if err := json.Unmarshal(saved, &restored); err != nil || !restored.Valid() {
		t.Fatalf("%s does not open: %v", saved, err)
	}
	restored.Restore(all)
	return restored
}

func TestNoCardIsCalledTwiceUntilAllHaveCome(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all := numbered(rapid.IntRange(1, 30).Draw(t, "count"))
		pile := New(all)
		for range rapid.IntRange(0, len(all)-1).Draw(t, "before the shuffle") {
			pile.GoTo(pile.Beside(1))
		}
		pile.Shuffle(rapid.Uint64().Draw(t, "seed"))
		for len(pile.Seen) < len(all) {
			if rapid.Bool().Draw(t, "restart") {
				pile = reopened(t, pile, all)
			}
			if slices.Contains(pile.Seen, pile.Beside(1)) {
				t.Fatalf("%d comes again after %v", pile.Beside(1), pile.Seen)
			}
			pile.GoTo(pile.Beside(1))
		}
		if pile.Beside(1) != pile.Seen[0] {
			t.Fatalf("%d follows the last of %v", pile.Beside(1), pile.Seen)
		}
	})
}

func TestAnEditedSetKeepsTheCardsSoFar(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all := numbered(12)
		pile := New(all)
		t.Repeat(map[string]func(*rapid.T){
			"on":        func(*rapid.T) { pile.GoTo(pile.Beside(1)) },
			"back":      func(*rapid.T) { pile.GoTo(pile.Beside(-1)) },
			"shuffle":   func(t *rapid.T) { pile.Shuffle(rapid.Uint64().Draw(t, "seed")) },
			"unshuffle": func(*rapid.T) { pile.Unshuffle() },
			"edit": func(t *rapid.T) {
				all = rapid.SliceOfNDistinct(rapid.SampledFrom(numbered(15)), 1, 8, rapid.ID).Draw(t, "cards")
				kept := slices.DeleteFunc(
					slices.Clone(pile.Seen),
					func(id uint32) bool { return !slices.Contains(all, id) },
				)
				pile = reopened(t, pile, all)
				if len(kept) > 0 && !slices.Equal(pile.Seen, kept) {
					t.Fatalf("%v are left of %v", pile.Seen, kept)
				}
			},
			"": func(t *rapid.T) {
				if !pile.Valid() || pile.Count() != len(all) || pile.Beside(0) != pile.Card {
					t.Fatalf("%+v is no pile of %v", pile, all)
				}
			},
		})
	})
}

func TestEveryCardIsAsLikelyToBeCalledFirst(t *testing.T) {
	firsts := map[uint32]int{}
	for seed := range uint64(5000) {
		pile := New(numbered(5))
		pile.Shuffle(seed)
		firsts[pile.Card]++
	}
	for _, id := range numbered(5) {
		if firsts[id] < 880 || firsts[id] > 1120 {
			t.Errorf("the first cards are %v", firsts)
		}
	}
}

func BenchmarkShuffleADictionary(b *testing.B) {
	all := numbered(100_000)
	for b.Loop() {
		pile := New(all)
		pile.Shuffle(1)
	}
}
