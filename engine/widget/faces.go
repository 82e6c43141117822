package widget

import (
	"parlour/engine/cards"
	"parlour/engine/pixels"
	"parlour/engine/ui"
)

// A longer hint cannot be read on a card in a fan.
const longestFanHint = 16

// Faces shows what a set is like: its first pictures, or else the two sides of its first card.
func Faces(pictures *pixels.Loader, first []cards.Card) []ui.Face {
	if len(first) == 0 {
		return make([]ui.Face, 2)
	}
	var faces []ui.Face
	for _, card := range first {
		if card.Picture != nil {
			faces = append(faces, ui.Face{HasPicture: true, Picture: pictures.Get(card.Picture)})
		}
	}
	if len(faces) > 1 {
		return faces
	}
	word := first[0].Label(cards.WordSide)
	other := []rune(first[0].Text(cards.HintSide))
	if (len(other) == 0 || len(other) > longestFanHint) && len(first) > 1 {
		other = []rune(first[1].Label(cards.WordSide))
	}
	other = other[:min(len(other), 4*longestFanHint)]
	faces = append(faces, ui.Face{Text: word}, ui.Face{Text: string(other)})
	return faces[:2]
}
