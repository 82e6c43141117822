package hangman

import (
	"math/rand/v2"

	"parlour/engine/storage"
	"parlour/scenes/hangman/rules"
)

// usedWords keeps a word from coming again, also in a later start or another window.
type usedWords struct {
	stored *storage.Document[rules.WordBag]
	// With a seed only this start counts, so that the seed always gives the same words.
	seeded    bool
	thisStart rules.WordBag
}

func (u *usedWords) draw(list rules.Words, random *rand.Rand) int {
	bag := u.stored.Value()
	if u.seeded {
		bag = u.thisStart
	}
	index, allReturn := bag.Draw(list, random)
	if allReturn {
		u.change(func(bag rules.WordBag) rules.WordBag { return bag.Refilled(list) })
	}
	u.add(list.At(index), list.Rule)
	return index
}

func (u *usedWords) add(word string, rule rules.Rule) {
	u.change(func(bag rules.WordBag) rules.WordBag { return bag.Without(word, rule) })
}

func (u *usedWords) change(change func(rules.WordBag) rules.WordBag) {
	if u.stored.Update(change); u.seeded {
		u.thisStart = change(u.thisStart)
	}
}
