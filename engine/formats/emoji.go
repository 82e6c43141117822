package formats

import (
	"slices"

	"parlour/engine/cards"
	"parlour/engine/emoji"
	"parlour/engine/formats/words"
)

// SetOf is the set for what was read from a list's file. A cell that is just one emoji becomes its card's picture.
func (r Ref) SetOf(entries words.Entries) cards.Set {
	set := ListSet(r.Name, entries)
	if r.details.isExact() || !slices.ContainsFunc(entries.Texts, isEmoji) {
		return set
	}
	return withEmojiAsPictures(set)
}

func isEmoji(text string) bool {
	_, found := emoji.Name(text)
	return found
}

// isExact reports whether the set was exported from a library, where an emoji among the texts is meant as a text.
func (d *details) isExact() bool {
	return d != nil && (d.Origin != cards.Origin{} || d.Columns != nil || d.Cards != nil)
}

// withEmojiAsPictures changes the set's cards in place. A column that held only pictures is taken away.
func withEmojiAsPictures(set cards.Set) cards.Set {
	hadPicture, hasText := make([]bool, len(set.Columns)), make([]bool, len(set.Columns))
	for i := range set.Cards {
		card := &set.Cards[i]
		for column, text := range card.Texts {
			name, found := emoji.Name(text)
			if !found || card.Picture != nil {
				hasText[column] = hasText[column] || text != ""
				continue
			}
			card.Picture = cards.DrawingPicture(name)
			card.Texts = slices.Clone(card.Texts) // They are shared with the entries.
			card.Texts[column] = ""
			hadPicture[column] = true
		}
	}
	if !slices.Contains(hadPicture, true) {
		return set
	}
	var kept []int
	for column := range set.Columns {
		if hasText[column] || !hadPicture[column] {
			kept = append(kept, column)
		}
	}
	set.Columns = pickColumns(set.Columns, kept)
	for i, card := range set.Cards {
		set.Cards[i].Texts = pickColumns(card.Texts, kept)
	}
	return set
}

// pickColumns returns the values in some columns. A list always has at least two, for the word and the hint.
func pickColumns[T any](values []T, columns []int) []T {
	picked := make([]T, max(2, len(columns)))
	for i, column := range columns {
		picked[i] = values[column]
	}
	return picked
}

// WithoutPictures returns the texts that a list's cards have, once its emoji have become pictures.
func (l FoundList) WithoutPictures() words.Entries {
	isEmoji := func(text string) bool {
		_, ok := emoji.Name(text)
		return ok
	}
	if !slices.ContainsFunc(l.Entries.Texts, isEmoji) {
		return l.Entries
	}
	return Entries(l.SetOf(l.Entries))
}
