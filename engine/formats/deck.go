package formats

import (
	"path"
	"slices"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/formats/pictures"
	"parlour/engine/listing"
)

// DeckSet is a deck as a set. Its first column holds the plain names that are
// words, and then comes one for each language in its captions.
func DeckSet(name string, deck []pictures.Picture) cards.Set {
	set := cards.Set{Name: name, Columns: make([]cards.Column, 1), Deck: true}
	languages := pictures.Languages(deck)
	for _, language := range languages {
		set.Columns = append(set.Columns, cards.Column{Language: language})
	}
	for _, picture := range deck {
		fsys, at := picture.Location()
		card := cards.Card{
			ID: deckID(picture.File),
			Picture: &cards.Picture{
				File:  cards.File{FS: fsys, Path: at, Name: picture.File, Key: picture.Fingerprint()},
				Label: picture.Name,
			},
		}
		texts, facts := []string{""}, []string{picture.Fact}
		if picture.IsWord() {
			texts[0] = picture.Name
		}
		for _, language := range languages {
			translation := picture.In(language)
			texts = append(texts, translation.Name)
			facts = append(facts, translation.Fact)
		}
		card.Texts, card.Facts = trimTrailingEmpty(texts), trimTrailingEmpty(facts)
		if picture.Recording != "" {
			card.Recording = &cards.File{
				FS:   fsys,
				Path: picture.Recording,
				Name: picture.Recording,
				Key:  card.Picture.Key + picture.Recording,
			}
		}
		set.Cards = append(set.Cards, card)
	}
	set.Columns[0].Language = plainLanguage(set)
	return set
}

func deckID(file string) cards.ID { return cards.IDOf(listing.DisplayName(path.Base(file))) }

// plainLanguage returns the language of a deck's first column. If another column repeats most of its names,
// that column's language is used. Otherwise the language is guessed from the letters.
func plainLanguage(deck cards.Set) string {
	var names []string
	repeats := make([]int, len(deck.Columns))
	for _, card := range deck.Cards {
		name := card.Text(cards.WordSide)
		if name == "" {
			continue
		}
		names = append(names, name)
		for column := 1; column < len(card.Texts); column++ {
			if strings.EqualFold(name, card.Texts[column]) {
				repeats[column]++
			}
		}
	}
	if most := slices.Max(repeats); 2*most > len(names) {
		return deck.Columns[slices.Index(repeats, most)].Language
	}
	return alphabet.Guess(slices.Values(names))
}

// trimTrailingEmpty removes the empty texts at the end. It returns nil if all are empty.
func trimTrailingEmpty(texts []string) []string {
	for end := len(texts); end > 0; end-- {
		if texts[end-1] != "" {
			return texts[:end:end]
		}
	}
	return nil
}

// PictureOf is a card's picture, for package pictures to decode.
func PictureOf(card cards.Card) pictures.Picture {
	picture := pictures.Picture{
		File: card.Picture.Name,
		Name: card.Label(cards.WordSide),
		Fact: card.Fact(cards.WordSide),
	}
	return picture.WithLocation(card.Picture.FS, card.Picture.Path)
}
