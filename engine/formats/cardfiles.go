package formats

import (
	"cmp"
	"context"

	"parlour/engine/cards"
	"parlour/engine/drawings"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/recording"
	"parlour/engine/problem"
)

// CardFiles holds a card's picture at card size, and its recording. Data is nil in either if the card has no
// such file, or if the file cannot be read.
type CardFiles struct {
	Picture   pictures.Card
	Recording recording.Recording
	// IsLeftOut is set for a deck's card whose picture cannot be read. A list's card is kept without its picture.
	IsLeftOut bool
	Problems  []problem.Problem
}

// EachCardsFiles reads the files of a few cards at a time, and calls use in order for each card that has a
// picture or a recording. Built-in drawings are not read. It stops at the first error from use. Shrink may be
// nil.
func EachCardsFiles(
	ctx context.Context,
	set cards.Set,
	shrink pictures.Shrinker,
	use func(at int, files CardFiles) error,
) error {
	var places []int
	for at, card := range set.Cards {
		if card.Picture != nil || card.Recording != nil {
			places = append(places, at)
		}
	}
	read := func(at int) CardFiles { return filesOf(set.Cards[at], set.Deck, shrink) }
	return pictures.InOrder(ctx, places, read, use)
}

func filesOf(card cards.Card, isInDeck bool, shrink pictures.Shrinker) (files CardFiles) {
	fail := func(file cards.File, err error) {
		failure := problem.From(file.Name, err)
		failure.File = cmp.Or(file.Name, file.Path)
		files.Problems = append(files.Problems, failure)
	}
	var err error
	if p := card.Picture; p != nil && p.Drawing == "" {
		files.Picture, err = PictureOf(card).Card(shrink)
		if err != nil {
			fail(p.File, err)
			files.IsLeftOut = isInDeck
		}
	}
	switch r := card.Recording; {
	case r == nil:
	case files.IsLeftOut:
		files.Problems = append(files.Problems, problem.Minor(r.Name, "recording.no-picture"))
	default:
		files.Recording, err = recording.Read(r.FS, r.Path)
		if err != nil {
			fail(*r, err)
		}
	}
	return files
}

// drawingFile returns a built-in drawing as a picture file. Data is nil if this release lacks the drawing.
func drawingFile(name string) pictures.Card {
	data, _ := drawings.PNG(name)
	return pictures.Card{Data: data, Extension: "png"}
}
