package printed

import (
	"slices"

	"parlour/engine/cards"
)

// table writes a row for each card that has a text, with its facts under the texts.
func (w *writer) table(set cards.Set) {
	columns := slices.DeleteFunc(Sides(set), func(side cards.Side) bool { return side == cards.PictureSide })
	if len(columns) == 0 {
		return
	}
	w.printf(
		"<section class=\"words\">\n<header><h2 dir=\"auto\">%s</h2></header>\n<table>\n<thead><tr>",
		escape(set.Name),
	)
	for _, side := range columns {
		w.printf(`<th scope="col" dir="auto">%s</th>`, escape(set.SideName(side, w.page.Language)))
	}
	w.printf("</tr></thead>\n<tbody>\n")
	for _, card := range set.Cards {
		if !slices.ContainsFunc(columns, card.Has) {
			continue
		}
		w.printf("<tr>")
		for _, side := range columns {
			w.printf("<td %s>%s", languageAttributes(set.Language(side)), escape(card.Text(side)))
			if fact := card.OwnFact(side); fact != "" {
				w.printf(` <small dir="auto">%s</small>`, escape(fact))
			}
			w.printf("</td>")
		}
		w.printf("</tr>\n")
	}
	w.printf("</tbody>\n</table>\n</section>\n")
}
