// Package printed writes sets as one HTML page to print: cards to cut out with a table of the words, a test, a
// sheet for matching, a word search or bingo. The page needs no script and no other file.
package printed

import (
	"bufio"
	"cmp"
	"context"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats/pictures"
	"parlour/engine/locale"
	"parlour/engine/typeface"
)

// The limits keep a page small enough for a browser to print.
const (
	MaxPairs        = 1000
	maxPictureBytes = 48 << 20
)

// ErrNothing says that no card has anything to print.
var ErrNothing error = new(locale.NewMessage("print.nothing"))

//go:embed style.css
var style string

// Part is a set, with the sides that the two cards of each pair show.
type Part struct {
	Set   cards.Set
	Sides [2]cards.Side
}

// Page is what to print.
type Page struct {
	Title    string
	Parts    []Part
	Language locale.Language
	Shrink   pictures.Shrinker // may be nil

	Kind Kind
	// Copies is how many bingo cards to make, or for how many pupils the other kinds are. 0 is the usual number.
	Copies int
	// Seed decides all the shuffling, so a page is the same as its preview.
	Seed uint64
	// WordsOnly keeps pictures off bingo cards and a word search's list.
	WordsOnly bool
}

// Result says what was written to a page.
type Result struct {
	Pairs, Sheets int
	Problems      []error // what was left out
}

// Sides is the sides that have anything on them, the picture first.
func Sides(set cards.Set) (sides []cards.Side) {
	for side := cards.PictureSide; int(side) < len(set.Columns); side++ {
		if slices.ContainsFunc(set.Cards, func(c cards.Card) bool { return c.Has(side) }) {
			sides = append(sides, side)
		}
	}
	return sides
}

// UsualSides is a deck's pictures and names, or a list's words and hints. A set with one side has that twice.
func UsualSides(set cards.Set, language locale.Language) [2]cards.Side {
	wanted := []cards.Side{cards.WordSide, cards.HintSide}
	if set.Deck {
		wanted = []cards.Side{cards.PictureSide, set.SideIn(string(language))}
	}
	filled := Sides(set)
	var sides []cards.Side
	for _, side := range append(wanted, filled...) {
		if slices.Contains(filled, side) && !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
	}
	if len(sides) == 0 {
		return [2]cards.Side{}
	}
	return [2]cards.Side{sides[0], sides[min(1, len(sides)-1)]}
}

// writer writes one page. Single writes are not checked, since out keeps its first error and Flush returns it.
type writer struct {
	Result
	page     Page
	out      *bufio.Writer
	progress func(float64)

	total, done  int // cards of the sets
	pictureBytes int
}

// Write writes the page, and fails if it would be empty. Progress may be nil.
func (p Page) Write(ctx context.Context, out io.Writer, progress func(float64)) (Result, error) {
	w := &writer{page: p, out: bufio.NewWriter(out), progress: progress}
	write := w.writeSheets
	if p.Kind.isCards() {
		write = w.writeCards
	}
	err := write(ctx)
	if err != nil {
		return w.Result, err
	}
	w.printf("</body>\n</html>\n")
	return w.Result, w.out.Flush()
}

// writeCards writes each set's cards and then its table. Further copies have no table.
func (w *writer) writeCards(ctx context.Context) error {
	parts := slices.Repeat(w.page.Parts, w.page.pupils())
	for _, part := range parts {
		w.total += len(part.Set.Cards)
	}
	w.head("print.advice")
	for i, part := range parts {
		taken, err := w.sheets(ctx, part)
		if err != nil {
			return err
		}
		if i < len(w.page.Parts) {
			part.Set.Cards = taken
			w.table(part.Set)
		}
	}
	if w.done < w.total {
		cut := locale.NewMessage("print.too-many", w.done, w.total)
		w.Problems = append(w.Problems, cut)
		w.printf(`<p class="note">%s</p>`, escape(cut.In(w.page.Language)))
	}
	if w.Pairs == 0 {
		return ErrNothing
	}
	return nil
}

// pupils is how many get a copy.
func (p Page) pupils() int { return max(1, min(p.Copies, MaxCopies)) }

func (w *writer) isFull() bool { return w.done >= MaxPairs || w.pictureBytes >= maxPictureBytes }

func (w *writer) printf(format string, args ...any) { fmt.Fprintf(w.out, format, args...) }

const contentPolicy = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"

// head writes the start of the page. It embeds the game's font, so that texts are as wide as fit measured them.
func (w *writer) head(adviceKey string) {
	w.printf(`<!doctype html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="%s">
<meta name="viewport" content="width=800">
<title>%s</title>
<style>
%s`, escape(string(w.page.Language)), contentPolicy, escape(w.page.Title), style)
	for i, weight := range []typeface.Weight{typeface.Medium, typeface.Bold} {
		source := dataURI("font/ttf", typeface.File(weight))
		w.printf("@font-face { font-family: Cards; font-weight: %d; src: url(%s) }\n", 500+200*i, source)
	}
	advice := escape(w.page.Language.Translate(adviceKey))
	w.printf("</style>\n</head>\n<body>\n<p class=\"advice\">%s</p>\n", advice)
}

func dataURI(kind string, data []byte) string {
	return "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data)
}

// escape makes any text safe in an element or a quoted attribute.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if r < ' ' {
			return ' '
		}
		return r
	}, text))
}

// languageAttributes returns the lang and dir attributes for an element that holds a user's text.
func languageAttributes(language string) string {
	return `lang="` + escape(cmp.Or(language, "und")) + `" dir="auto"`
}
