package rules

import (
	"math/rand/v2"
	"slices"
)

// mostUsed keeps years of play with a whole dictionary small.
const mostUsed = 50_000

// WordBag remembers which words have been used. One bag serves every list, so
// a word that stands in two of them does not come twice. The zero value is
// full, and no method changes a bag.
type WordBag struct {
	Used []string `json:"used"` // in lower case, the latest last
}

// Words is a list: its length, each word by its index, and the rule that it is played by.
type Words struct {
	Count int
	At    func(index int) string
	Rule  Rule
}

// keys gives each word as the bag holds it.
func (w Words) keys() func(index int) string {
	letters := w.Rule.Alphabet()
	return func(index int) string { return letters.Lower(w.At(index)) }
}

// Draw picks an unused word, and returns its index. When all are used, all
// return, but the last one does not come first.
func (b WordBag) Draw(list Words, random *rand.Rand) (index int, allReturn bool) {
	key, used := list.keys(), make(map[string]bool, len(b.Used))
	for _, word := range b.Used {
		used[word] = true
	}
	index, found := pick(list.Count, random, func(i int) bool { return !used[key(i)] })
	if !found {
		index, _ = pick(list.Count, random, func(i int) bool { return key(i) != b.Used[len(b.Used)-1] })
	}
	return index, !found
}

// Without is the bag after a word has been taken out of it.
func (b WordBag) Without(word string, rule Rule) WordBag {
	word = rule.Alphabet().Lower(word)
	used := append(slices.DeleteFunc(slices.Clone(b.Used), func(old string) bool { return old == word }), word)
	return WordBag{used[max(0, len(used)-mostUsed):]}
}

// Refilled is the bag with all of a list's words back in it.
func (b WordBag) Refilled(list Words) WordBag {
	key, inList := list.keys(), make(map[string]bool, list.Count)
	for i := range list.Count {
		inList[key(i)] = true
	}
	return WordBag{slices.DeleteFunc(slices.Clone(b.Used), func(word string) bool { return inList[word] })}
}

// pick chooses evenly among the allowed indexes. It first tries a few at random,
// so that a long list is only searched once it is nearly used up.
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
