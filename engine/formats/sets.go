package formats

import (
	"context"
	"io"
	"path"

	"parlour/engine/cards"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/words"
)

// Sets is the lists and then the decks that were found.
func (f Found) Sets() (sets []cards.Set) {
	for _, list := range f.Lists {
		sets = append(sets, ListSet(list.Name, list.Entries))
	}
	for _, deck := range f.Decks {
		sets = append(sets, DeckSet(deck.Name, deck.Pictures))
	}
	return sets
}

// ListSet is a word list as a set, with the words and the hints as its columns.
func ListSet(name string, entries []words.Entry) cards.Set {
	set := cards.Set{Name: name, Columns: make([]cards.Column, 2), Cards: make([]cards.Card, len(entries))}
	texts := make([]string, 2*len(entries)) // One allocation, since a dictionary has a million.
	for i, entry := range entries {
		own := texts[2*i : 2*i+2 : 2*i+2]
		own[0], own[1] = entry.Word, entry.Hint
		set.Cards[i] = cards.Card{ID: cards.IDOf(own...), Texts: own}
	}
	return set
}

// DeckSet is a deck as a set. Its column holds the names that are words.
func DeckSet(name string, deck []pictures.Picture) cards.Set {
	set := cards.Set{Name: name, Columns: make([]cards.Column, 1)}
	for _, picture := range deck {
		fsys, at := picture.Where()
		card := cards.Card{
			ID:      cards.IDOf(path.Base(picture.File)),
			Picture: &cards.Picture{File: cards.File{FS: fsys, Path: at, Name: picture.File, Key: picture.Fingerprint()}, Label: picture.Name},
		}
		if picture.IsWord() {
			card.Texts = []string{picture.Name}
		}
		if picture.Fact != "" {
			card.Facts = []string{picture.Fact}
		}
		set.Cards = append(set.Cards, card)
	}
	return set
}

// Entries is a set's first two columns as a word list.
func Entries(set cards.Set) (entries []words.Entry) {
	for _, card := range set.Cards {
		entries = append(entries, words.Entry{Word: card.Text(cards.WordSide), Hint: card.Text(cards.HintSide)})
	}
	return entries
}

// PictureOf is a card's picture, for package pictures to decode.
func PictureOf(card cards.Card) pictures.Picture {
	picture := pictures.Picture{File: card.Picture.Name, Name: card.Label(cards.WordSide), Fact: card.Fact(cards.WordSide)}
	return picture.At(card.Picture.FS, card.Picture.Path)
}

// PackSets writes sets to w as the zip of a game folder. Progress may be nil.
// It may be someone's only backup, so it fails rather than lack a picture.
func PackSets(ctx context.Context, w io.Writer, sets []cards.Set, progress func(float64)) error {
	var found Found
	for _, set := range sets {
		switch summary := set.Summary(); {
		case summary.Cards == 0: // A list that has only been begun.
		case summary.Pictures == 0:
			found.Lists = append(found.Lists, FoundList{Ref{Name: set.Name}, words.List{Entries: Entries(set)}})
		default:
			deck := FoundDeck{Ref: Ref{Name: set.Name}}
			for _, card := range set.Cards {
				deck.Pictures = append(deck.Pictures, PictureOf(card))
			}
			found.Decks = append(found.Decks, deck)
		}
	}
	packed, err := Pack(ctx, w, found, progress)
	if err == nil && len(packed.Problems) > 0 {
		return packed.Problems[0]
	}
	return err
}
