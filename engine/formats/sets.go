package formats

import (
	"maps"
	"slices"
	"sync"

	"parlour/engine/cards"
	"parlour/engine/formats/words"
)

// Sets returns the lists, the decks and then the songs that were found. Sets that were exported from a library
// come in that library's order.
func (f Found) Sets() (sets []cards.Set) {
	byPosition := map[int][]cards.Set{}
	songs := songbook(f.Songs())
	add := func(ref Ref, set cards.Set) {
		set = ref.details.applyTo(set)
		if !set.Deck {
			songs.giveTo(set, ref)
		}
		set.Folder = ref.Folder()
		byPosition[ref.position] = append(byPosition[ref.position], set)
	}
	for _, list := range f.Lists {
		add(list.Ref, list.SetOf(list.Entries))
	}
	for _, deck := range f.Decks {
		add(deck.Ref, DeckSet(deck.Name, deck.Pictures))
	}
	for _, list := range f.indexOnly {
		add(list, ListSet(list.Name, words.Entries{}))
	}
	for _, position := range slices.Sorted(maps.Keys(byPosition)) {
		sets = append(sets, byPosition[position]...)
	}
	return append(sets, songs.sets()...)
}

// SetSize says what one of Sets is called, and how many cards it has.
type SetSize struct {
	Name, Folder string
	Cards        int
}

// SetSizes describes each of Sets, without making the cards of a long list.
func (f Found) SetSizes() (sizes []SetSize) {
	rest := f
	rest.Lists = nil
	hasSongs := len(f.Songs()) > 0 // Which of them make a set depends on the lists' words.
	for _, list := range f.Lists {
		if list.details == nil && !hasSongs {
			sizes = append(sizes, SetSize{list.Name, list.Folder(), list.Entries.Len()})
		} else {
			rest.Lists = append(rest.Lists, list)
		}
	}
	for _, set := range rest.Sets() {
		sizes = append(sizes, SetSize{set.Name, set.Folder, len(set.Cards)})
	}
	return sizes
}

// TextBytes is the length of all the texts in a set.
func TextBytes(set cards.Set) (bytes int) {
	for _, card := range set.Cards {
		for _, text := range card.Texts {
			bytes += len(text)
		}
	}
	return bytes
}

// IsLarge reports whether a set takes too much memory to be kept after its use.
func IsLarge(set cards.Set) bool { return len(set.Cards) > 50_000 || TextBytes(set) > 4<<20 }

// ListSet is a word list as a set, which shares its texts.
func ListSet(name string, entries words.Entries) cards.Set {
	set := cards.Set{
		Name:    name,
		Columns: make([]cards.Column, max(2, len(entries.Columns))),
		Cards:   make([]cards.Card, entries.Len()),
	}
	copy(set.Columns, entries.Columns)
	// A dictionary's cards fill so much new memory that it pays to use every core.
	const partSize = 1 << 16
	var parts sync.WaitGroup
	for from := 0; from < len(set.Cards); from += partSize {
		parts.Go(func() {
			for i := from; i < min(from+partSize, len(set.Cards)); i++ {
				set.Cards[i].ID = cards.IDOf(entries.Row(i)...)
				set.Cards[i].Texts = entries.Row(i)
			}
		})
	}
	parts.Wait()
	return set
}

// Entries is a set's texts as a word list.
func Entries(set cards.Set) words.Entries {
	width := max(2, len(set.Columns))
	entries := words.Entries{Columns: make([]cards.Column, width), Texts: make([]string, width*len(set.Cards))}
	copy(entries.Columns, set.Columns)
	for i, card := range set.Cards {
		copy(entries.Row(i), card.Texts)
	}
	return entries
}
