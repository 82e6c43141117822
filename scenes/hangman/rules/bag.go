package rules

import (
	"math/rand/v2"
	"slices"
)

// maxUsedWords limits the bag, so that its file stays small after years of play with a whole dictionary.
const maxUsedWords = 50_000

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

// keys returns a function that gives each word in lower case, as the bag stores it.
func (w Words) keys() func(index int) string {
	letters := w.Rule.Alphabet()
	return func(index int) string { return letters.Lower(w.At(index)) }
}

// Draw picks an unused word, and returns its index. If all are used, it reports that the bag needs a refill, and
// picks any word but the latest, so that no word comes twice in a row.
func (b WordBag) Draw(list Words, random *rand.Rand) (index int, needsRefill bool) {
	key := list.keys()
	used := make(map[string]bool, len(b.Used))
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
	used := slices.DeleteFunc(slices.Clone(b.Used), func(old string) bool { return old == word })
	used = append(used, word)
	return WordBag{used[max(0, len(used)-maxUsedWords):]}
}

// Refilled is the bag with all of a list's words back in it.
func (b WordBag) Refilled(list Words) WordBag {
	key := list.keys()
	inList := make(map[string]bool, list.Count)
	for i := range list.Count {
		inList[key(i)] = true
	}
	return WordBag{slices.DeleteFunc(slices.Clone(b.Used), func(word string) bool { return inList[word] })}
}

// pick chooses evenly among the allowed indexes. It first tries a few at random,
// so that a long list is only searched once it is nearly used up.
func pick(count int, random *rand.Rand, allowed func(int) bool) (index int, found bool) {
	for range 16 {
		i := random.IntN(count)
		if allowed(i) {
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
