package library

// This file compares what two sets hold.

import (
	"bytes"
	"io/fs"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/formats"
)

// ownFiles returns a card's photo and its recording, as far as it has them.
func ownFiles(card cards.Card) (files []*cards.File) {
	if card.Picture != nil && card.Picture.Drawing == "" {
		files = append(files, &card.Picture.File)
	}
	if card.Recording != nil {
		files = append(files, card.Recording)
	}
	return files
}

// contentOf is empty if the file cannot be read.
func contentOf(file cards.File) []byte {
	data, _ := fs.ReadFile(file.FS, file.Path)
	return data
}

// textsOf is all that a card holds, but for its ID and the content of its files.
func textsOf(card cards.Card) string {
	line := appendTexts(appendTexts(nil, card.Texts), card.Facts)
	if card.Picture != nil {
		line = append(line, "picture "+card.Picture.Drawing...)
	}
	if card.Recording != nil {
		line = append(line, " recording"...)
	}
	return string(line)
}

func sameTexts(a, b cards.Set) bool {
	return a.Deck == b.Deck &&
		slices.EqualFunc(a.Cards, b.Cards, func(a, b cards.Card) bool { return textsOf(a) == textsOf(b) })
}

// sameFiles compares the files of two sets that have the sameTexts. It blocks.
func sameFiles(a, b cards.Set) bool {
	return slices.EqualFunc(a.Cards, b.Cards, func(a, b cards.Card) bool {
		if a.Recording != nil && !bytes.Equal(contentOf(*a.Recording), contentOf(*b.Recording)) {
			return false
		}
		return a.Picture == nil || a.Picture.Drawing != "" || samePhoto(a, b)
	})
}

// samePhoto also knows a photo that has been encoded anew on its way out or in.
func samePhoto(a, b cards.Card) bool {
	if bytes.Equal(contentOf(a.Picture.File), contentOf(b.Picture.File)) {
		return true
	}
	one, oneErr := formats.PictureOf(a).Card(nil)
	other, otherErr := formats.PictureOf(b).Card(nil)
	return oneErr == nil && otherErr == nil && bytes.Equal(one.Data, other.Data)
}
