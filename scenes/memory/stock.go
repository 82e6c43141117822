package memory

import (
	"cmp"
	"path"
	"slices"
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/formats/words"
	"parlour/engine/game"
	"parlour/engine/locale"
)

// stock is the game.Stock of Memory: the cards of a set that can make one kind of pairs.
type stock struct {
	set          *catalog.Set
	kind         string
	asked, shown cards.Side
	cards        []*cards.Card
	// shrinksBoard is true while the board may be smaller than the settings say, so that the set fills it.
	shrinksBoard bool
}

func prepare(from game.Source) (game.Stock, error) {
	k := newStock(from.Set, pairsKey.Get(from.Settings), from.Language)
	k.shrinksBoard = from.FitsSet || !sizeWasTyped(from.Settings)
	return k, nil
}

func newStock(set *catalog.Set, kind string, language locale.Language) *stock {
	k := &stock{set: set, kind: kind}
	if kind == wordHint {
		k.asked, k.shown = set.TextSides(language)
	} else {
		k.asked, k.shown = set.Sides(language)
	}
	namesTaken := map[string]bool{}
	for i, card := range set.Cards {
		name := card.Text(k.asked)
		isHeard := name != "" && card.Recording != nil // Both of its cards can show the name, and play.
		switch {
		case kind == wordHint && (name == "" || !card.Has(k.shown) && !isHeard):
		case kind != wordHint && card.Picture == nil && !isHeard:
		case kind == pictureWord && (name == "" || namesTaken[name]):
			// Of two pictures with one name, nobody could tell which goes with which word.
		default:
			k.cards = append(k.cards, &set.Cards[i])
			if kind == pictureWord {
				namesTaken[name] = true
			}
		}
	}
	if set.Ref.IsTogether() {
		k.dropLookalikes()
	}
	return k
}

// dropLookalikes keeps the first of the cards that share a face, as cards from two sets may.
func (k *stock) dropLookalikes() {
	isTaken := map[string]bool{}
	k.cards = slices.DeleteFunc(k.cards, func(card *cards.Card) bool {
		faces := k.facesOf(card)
		if slices.ContainsFunc(faces, func(face string) bool { return isTaken[face] }) {
			return true
		}
		for _, face := range faces {
			isTaken[face] = true
		}
		return false
	})
}

// facesOf returns a key for each thing that a card's pair shows.
func (k *stock) facesOf(card *cards.Card) []string {
	word := words.Key(card.Text(k.asked))
	if k.kind == wordHint {
		return []string{word, words.Key(card.Text(k.shown))}
	}
	picture := "picture " + cmp.Or(card.Picture.Drawing, card.Picture.Key)
	if k.kind == pictureWord {
		return []string{picture, word}
	}
	return []string{picture}
}

func (k *stock) Sides() game.Sides {
	return game.Sides{Asked: k.asked, Shown: k.shown, OnlyAsked: k.kind != wordHint, OnlyTexts: true}
}

// usable leaves out the pictures that have failed.
func (k *stock) usable(table game.Table) []*cards.Card {
	if k.kind == wordHint {
		return k.cards
	}
	return slices.DeleteFunc(slices.Clone(k.cards), func(card *cards.Card) bool {
		return table.Pictures().Failure(card.Picture) != nil
	})
}

// pairOf is one of the stock's cards as it is dealt.
func (k *stock) pairOf(card *cards.Card) pair {
	if k.kind == wordHint {
		return pair{Word: card.Text(k.asked), Hint: card.Text(k.shown), Card: card.ID, card: *card}
	}
	if card.Picture == nil {
		return pair{Word: k.titleOf(card), Card: card.ID, card: *card}
	}
	return pair{File: fileOf(card), Card: card.ID, card: *card, title: k.titleOf(card)}
}

// titleOf numbers a picture that has the same name as an earlier one.
func (k *stock) titleOf(card *cards.Card) string {
	title, number := card.Label(k.asked), 1
	for _, earlier := range k.cards[:slices.Index(k.cards, card)] {
		if earlier.Label(k.asked) == title {
			number++
		}
	}
	if number == 1 {
		return title
	}
	return title + " (" + strconv.Itoa(number) + ")"
}

// fileOf returns the name that a save has for a card's picture. It has no folder, so that a deck can be moved.
func fileOf(card *cards.Card) string {
	return cmp.Or(path.Base(card.Picture.Name), card.Picture.Drawing)
}

// find returns the card that a saved pair was dealt from, or nil.
func (k *stock) find(saved pair) *cards.Card {
	index := slices.IndexFunc(k.cards, func(card *cards.Card) bool { return card.ID == saved.Card })
	if index < 0 && saved.File != "" {
		index = slices.IndexFunc(k.cards, func(card *cards.Card) bool {
			return card.Picture != nil && fileOf(card) == saved.File
		})
	}
	if index < 0 {
		return nil
	}
	return k.cards[index]
}
