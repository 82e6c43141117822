package cli

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/listing"
	"parlour/engine/locale"
)

// shown is how many words or pictures are listed. The JSON has them all.
const shown = 10

// summary tells a person what was found.
type summary struct {
	out      io.Writer
	language locale.Language
}

func writeSummary(out io.Writer, found formats.Found, path string, language locale.Language) {
	s := summary{out, language}
	for _, list := range found.Lists {
		s.list(list)
	}
	for _, deck := range found.Decks {
		title := deck.Path
		if title == "." {
			title = cmp.Or(deck.Name, path)
		}
		s.deck(title, deck)
	}
	for _, sound := range found.Sounds {
		s.title(sound.File, language.Translate("check.sound", max(math.Round(sound.Seconds*100)/100, 0.01)))
	}
	if count := len(found.Recordings); count > 0 {
		s.title(path, language.Translate("recording.count", count))
	}
	if found.Settings != nil {
		s.title(found.Settings.File, language.Translate("check.settings"))
	}
}

func (s summary) list(list formats.FoundList) {
	place := list.Path
	if list.Sheet.Name != "" {
		place = s.language.Translate("problem.sheet-of", listing.UTF8(list.Path), list.Sheet.Name)
	}
	s.title(place, s.language.Translate("unit.words", list.Entries.Len()))
	if list.HintColumn > 0 {
		words := column(list, list.WordColumn, cards.WordSide)
		hints := column(list, list.HintColumn, cards.HintSide)
		s.line(s.language.Translate("check.hint-column", words, hints))
	} else if list.WordColumn > 0 {
		s.line(s.language.Translate("check.word-column", column(list, list.WordColumn, cards.WordSide)))
	}
	for i := range min(list.Entries.Len(), shown) {
		row := list.Entries.Row(i)
		notes := slices.DeleteFunc(slices.Clone(row[1:]), func(text string) bool { return text == "" })
		s.line(withNote(row[0], strings.Join(notes, " – ")))
	}
	s.more(list.Entries.Len())
}

// column is a column's number, with its heading and its language if it has them.
func column(list formats.FoundList, number int, side cards.Side) string {
	described := list.Entries.Columns[side]
	notes := slices.Compact([]string{
		described.Title,
		cmp.Or(alphabet.For(described.Language).Name, described.Language),
	})
	if note := strings.Trim(strings.Join(notes, ", "), ", "); note != "" {
		return fmt.Sprintf("%d (%s)", number, note)
	}
	return strconv.Itoa(number)
}

func (s summary) deck(title string, deck formats.FoundDeck) {
	s.title(title, s.language.Translate("unit.pictures", len(deck.Pictures)))
	for _, p := range deck.Pictures[:min(len(deck.Pictures), shown)] {
		line := fmt.Sprintf("%s (%s, %d × %d)", p.Name, listing.UTF8(p.File), p.Width, p.Height)
		for _, t := range p.Translations {
			if t.Name != "" {
				line = withNote(line, t.Language+": "+t.Name)
			}
		}
		s.line(withNote(withNote(line, p.Fact), listing.UTF8(p.Recording)))
	}
	s.more(len(deck.Pictures))
}

func withNote(text, note string) string {
	if note == "" {
		return text
	}
	return text + " – " + note
}

func (s summary) more(count int) {
	if count > shown {
		s.line(s.language.Translate("check.more", count-shown))
	}
}

func (s summary) title(file, holds string) {
	fmt.Fprintln(s.out, locale.Printable(listing.UTF8(file)+": "+holds))
}

func (s summary) line(text string) { fmt.Fprintln(s.out, "  "+locale.Printable(text)) }
