package printed

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/formats/pictures"
)

// gallery is the pictures of a page. Each is in the file once, however many sheets show it.
type gallery struct {
	numbers    map[*cards.Picture]int
	sources    []string
	bytes      int
	unreadable map[*cards.Picture]bool
}

// writeSheets writes every kind but cards.
func (w *writer) writeSheets(ctx context.Context) error {
	all := &gallery{numbers: map[*cards.Picture]int{}, unreadable: map[*cards.Picture]bool{}}
	for {
		plan := w.page.newPlan(maps.Clone(all.unreadable))
		sheets, err := plan.layOut()
		if err != nil {
			return err
		}
		err = w.load(ctx, sheets, all)
		if err != nil {
			return err
		}
		if len(all.unreadable) > len(plan.unreadable) {
			continue // The sheets are laid out again, so that none has a hole.
		}
		w.Pairs, w.Sheets = plan.pairs, len(sheets)
		w.Problems = append(w.Problems, plan.problems...)
		w.head("paper.advice")
		w.gallery(all)
		for _, sheet := range sheets {
			w.sheet(sheet, all)
		}
		return ctx.Err()
	}
}

// load reads the sheets' pictures that the gallery does not have yet.
func (w *writer) load(ctx context.Context, sheets []Sheet, all *gallery) error {
	var wanted []cards.Card
	for _, sheet := range sheets {
		for _, mark := range sheet.Marks {
			if _, isKnown := all.numbers[mark.Card.Picture]; mark.Shape == Picture && !isKnown {
				all.numbers[mark.Card.Picture] = len(all.numbers)
				wanted = append(wanted, mark.Card)
			}
		}
	}
	return pictures.InOrder(ctx, wanted, w.page.picture, func(card cards.Card, p picture) error {
		if p.err != nil {
			w.Problems = append(w.Problems, p.err)
			all.unreadable[card.Picture] = true
		}
		all.sources = append(all.sources, p.source)
		all.bytes += len(p.source)
		if all.bytes > maxPictureBytes {
			return errTooLarge
		}
		if w.progress != nil {
			w.progress(float64(len(all.sources)) / float64(len(all.numbers)))
		}
		return nil
	})
}

// gallery names the pictures by number, since a name would give an answer away.
func (w *writer) gallery(all *gallery) {
	w.printf(`<svg class="gallery" aria-hidden="true"><defs>`)
	for number, source := range all.sources {
		if source != "" {
			w.printf(`<image id="p%d" width="100%%" height="100%%" href="%s"/>`, number, source)
		}
	}
	w.printf("</defs></svg>\n")
}

func (w *writer) sheet(sheet Sheet, all *gallery) {
	class := "paper"
	if sheet.IsKey {
		class += " answer-key"
	}
	w.printf("<section class=\"%s\"><div class=\"marks\">\n", class)
	for marks := sheet.Marks; len(marks) > 0; {
		card := marks[0].bingoCard
		count := slices.IndexFunc(marks, func(m Mark) bool { return m.bingoCard != card })
		if count < 0 {
			count = len(marks)
		}
		w.group(marks[:count], all)
		marks = marks[count:]
	}
	w.printf("</div></section>\n")
}

// group writes marks that belong together. A bingo card is an element that lies where its first mark does.
func (w *writer) group(marks []Mark, all *gallery) {
	var origin Box
	if marks[0].bingoCard > 0 {
		origin = marks[0].Box
		w.printf("<div class=\"bingo-card\" style=\"%s\">\n", origin.style())
		defer w.printf("</div>\n")
	}
	for _, mark := range marks {
		mark.Box.X -= origin.X
		mark.Box.Y -= origin.Y
		w.mark(mark, all)
	}
}

var shapeClasses = map[Shape]string{Frame: "frame", Rule: "rule", Dot: "dot", Cut: "cut"}

func (w *writer) mark(mark Mark, all *gallery) {
	box := mark.Box
	switch mark.Shape {
	case Text:
		element := "p"
		if mark.IsBold {
			element = "b"
		}
		w.printf(`<div style="%s;font-size:%.2fmm;text-align:%s">`, box.style(), mark.Size, mark.Align)
		w.printf("<%s %s>%s</%[1]s></div>\n", element, languageAttributes(mark.Language), escape(mark.Text))
	case Picture:
		w.printf("<svg style=\"%s\"><use href=\"#p%d\"/></svg>\n", box.style(), all.numbers[mark.Card.Picture])
	case Loop:
		w.printf(`<svg class="loop" viewBox="0 0 %g %g">`, SheetWidth, SheetHeight)
		w.printf(
			"<path d=\"M%.2f %.2fl%.2f %.2f\" stroke-width=\"%.2f\"/></svg>\n",
			box.X,
			box.Y,
			box.W,
			box.H,
			mark.Size,
		)
	default:
		w.printf("<div class=\"%s\" style=\"%s\"></div>\n", shapeClasses[mark.Shape], box.style())
	}
}

func (b Box) style() string {
	return fmt.Sprintf("left:%.2fmm;top:%.2fmm;width:%.2fmm;height:%.2fmm", b.X, b.Y, b.W, b.H)
}
