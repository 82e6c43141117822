package rules

import (
	"math/rand/v2"
	"strings"
)

// WordBag remembers which words have been used. One bag serves every list, so
// a word that stands in two of them does not come twice.
// The zero value is ready.
type WordBag struct {
	used map[string]bool
	last string
}

// Draw picks an unused word from a list of count words, and returns its index.
// When all are used, all return, but the last one does not come first.
func (b *WordBag) Draw(count int, word func(index int) string, random *rand.Rand) int {
	key := func(index int) string { return strings.ToLower(word(index)) }
	index, found := pick(count, random, func(i int) bool { return !b.used[key(i)] })
	if !found {
		for i := range count {
			delete(b.used, key(i))
		}
		index, _ = pick(count, random, func(i int) bool { return key(i) != b.last })
	}
	b.Use(word(index))
	return index
}

// Use takes a word out of the bag.
func (b *WordBag) Use(word string) {
	if b.used == nil {
		b.used = map[string]bool{}
	}
	b.last = strings.ToLower(word)
	b.used[b.last] = true
}

// pick chooses evenly among the allowed indexes. It first tries a few at random, so
// that a long list is only searched once it is nearly used up.
func pick(count int, random *rand.Rand, allowed func(int) bool) (index int, found bool) {
	for range 16 {
		if i := random.IntN(count); allowed(i) {
			return i, true
		}
	}
	var left []int
	for i := range count {
		if allowed(i) {
			left = append(left, i)
		}
	}
	if len(left) == 0 {
		return 0, false
	}
	return left[random.IntN(len(left))], true
}
