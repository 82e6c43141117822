package printed

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/drawings"
	"parlour/engine/formats/pictures"
	"parlour/engine/problem"
)

// pairsPerSheet fills four columns and five rows, which fit both A4 and Letter.
const pairsPerSheet = 10

// picture is a picture's element for a card and its data, or why there is none.
type picture struct {
	element string
	source  string
	err     error
}

var errFull = errors.New("the page is full")

// sheets writes a set's cards, for as long as the page has room, and returns those that belong in its table.
func (w *writer) sheets(ctx context.Context, part Part) (taken []cards.Card, err error) {
	load := func(card cards.Card) picture {
		if card.Picture == nil || !slices.Contains(part.Sides[:], cards.PictureSide) {
			return picture{}
		}
		return w.page.picture(card)
	}
	pairs := 0
	err = pictures.InOrder(ctx, part.Set.Cards, load, func(card cards.Card, p picture) error {
		if w.isFull() {
			return errFull
		}
		w.done++
		if w.progress != nil {
			w.progress(float64(w.done) / float64(min(w.total, MaxPairs)))
		}
		if p.err != nil {
			w.Problems = append(w.Problems, p.err)
			card.Picture = nil
			if part.Set.Deck {
				return nil // A deck's card is of no use without its picture.
			}
		}
		taken = append(taken, card)
		sides, ok := sidesOf(card, part.Sides)
		if !ok {
			return nil
		}
		if pairs%pairsPerSheet == 0 {
			w.startSheet(part.Set.Name, pairs/pairsPerSheet+1)
		}
		pairs++
		w.pair(part.Set, card, sides, p.element)
		return nil
	})
	w.Pairs += pairs
	if pairs > 0 {
		w.printf(endOfSheet)
	}
	if errors.Is(err, errFull) {
		return taken, nil
	}
	return taken, err
}

// sidesOf gives a card that lacks one side the other twice, so that it is still a pair.
func sidesOf(card cards.Card, sides [2]cards.Side) (_ [2]cards.Side, ok bool) {
	for i, side := range sides {
		if !card.Has(side) {
			sides[i] = sides[1-i]
		}
	}
	return sides, card.Has(sides[0])
}

const endOfSheet = "</div>\n</section>\n"

func (w *writer) startSheet(title string, number int) {
	w.Sheets++
	if number > 1 {
		w.printf(endOfSheet)
	}
	w.printf(
		"<section class=\"sheet\">\n<header><h2 dir=\"auto\">%s</h2><span>%d</span></header>\n<div class=\"cards\">\n",
		escape(title),
		number,
	)
}

func (w *writer) pair(set cards.Set, card cards.Card, sides [2]cards.Side, picture string) {
	for i, side := range sides {
		if side == cards.PictureSide {
			w.pictureBytes += len(picture)
			w.printf("<div class=\"card\">%s</div>\n", picture)
			continue
		}
		class := "first"
		if i == 1 && side != sides[0] {
			class = "second"
		}
		text := card.Text(side)
		size, weight := fit(text)
		w.printf(`<div class="card"><div class="face %s">`, class)
		attributes := languageAttributes(set.Language(side))
		w.printf(`<p %s style="font-size:%gpt;font-weight:%d">%s</p>`, attributes, size, weight, escape(text))
		w.printf("</div></div>\n")
	}
}

func (p Page) picture(card cards.Card) picture {
	file, err := p.shrunk(card.Picture)
	if err != nil {
		failure := problem.From(card.Picture.Name, err)
		failure.File = card.Picture.Name // The library's own name for it means nothing to its owner.
		return picture{err: failure}
	}
	// A photo of up to about 3:2 is cropped to fill the card. A longer photo, or a drawing that is not
	// nearly square, would lose too much, so it is shown whole.
	mediaType := "image/" + file.Extension
	maxCroppedRatio := 1.1
	if file.Extension == "jpg" {
		mediaType = "image/jpeg"
		maxCroppedRatio = 1.6
	}
	class := "face"
	if float64(max(file.Width, file.Height)) > maxCroppedRatio*float64(min(file.Width, file.Height)) {
		class = "face whole"
	}
	alt := escape(card.Label(cards.WordSide))
	source := dataURI(mediaType, file.Data)
	return picture{element: fmt.Sprintf(`<img class="%s" alt="%s" src="%s">`, class, alt, source), source: source}
}

func (p Page) shrunk(picture *cards.Picture) (pictures.Card, error) {
	if picture.Drawing != "" {
		data, err := drawings.PNG(picture.Drawing)
		return pictures.Card{Data: data, Extension: "png"}, err
	}
	header, err := pictures.Read(picture.FS, picture.Path)
	if err != nil {
		return pictures.Card{}, err
	}
	return header.Card(p.Shrink)
}
