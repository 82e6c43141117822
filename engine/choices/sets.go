package choices

import (
	"cmp"
	"encoding/hex"

	"parlour/engine/alphabet"
	"parlour/engine/answers"
	"parlour/engine/cards"
)

// ForSides is a set with one side shown and another asked for. A picture goes by its card's text on the side name,
// so two pictures with one name are the same answer.
func ForSides(set *cards.Set, shown, asked, name cards.Side) Pairs {
	textOf := func(card *cards.Card, side cards.Side) string {
		if side != cards.PictureSide || card.Picture == nil {
			return card.Text(side)
		}
		return cmp.Or(card.Text(name), card.Picture.Key, card.Picture.Name)
	}
	pairs := Pairs{
		Theme:   set.Theme,
		Count:   len(set.Cards),
		Speller: answers.Speller{Alphabet: alphabet.For(set.Language(asked))},
		At: func(index int) (prompt, answer string) {
			card := &set.Cards[index]
			return textOf(card, shown), textOf(card, asked)
		},
	}
	if shown == cards.PictureSide || asked == cards.PictureSide {
		pairs.Picture = func(index int) string {
			picture := set.Cards[index].Picture
			if picture == nil {
				return ""
			}
			return cmp.Or(picture.Drawing, picture.Key)
		}
	}
	return pairs
}

// ForPictures is a set in which a word is given and its picture is chosen. Two words may share a picture.
func ForPictures(set *cards.Set, word cards.Side) Pairs {
	pairs := ForSides(set, word, word, word)
	pairs.At = func(index int) (prompt, answer string) {
		card := &set.Cards[index]
		if card.Picture == nil {
			return card.Text(word), ""
		}
		// In hexadecimal, no slash or comma in a file's name is taken to part two answers.
		picture := hex.EncodeToString([]byte(card.Picture.Drawing + card.Picture.Key + card.Picture.Name))
		return cmp.Or(card.Text(word), picture), picture
	}
	return pairs
}
