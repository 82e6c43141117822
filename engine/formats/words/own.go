package words

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlour/engine/cards"
	"parlour/engine/locale"
)

// Parlour's own lists begin with ownHeading, which switches all guessing off.
const (
	ownHeading   = "# Parlour word list, version "
	ownVersion   = 2
	ownLanguages = "# language: "
	ownTitles    = "# titles:\t"
	noLanguage   = "und" // as in BCP 47
)

// Encode writes entries as a text that Read gives back exactly, as far as they
// are within the limits. It is in version 1, which every release reads, when
// that says it all.
func Encode(entries Entries) []byte {
	text := append(make([]byte, 0, entries.Bytes()+len(entries.Texts)+len(ownHeading)+2), ownHeading...)
	if fitsVersion1(entries) {
		return appendVersion1(text, entries)
	}
	var languages, titles []string
	for _, column := range entries.Columns {
		languages = append(languages, cmp.Or(column.Language, noLanguage))
		titles = append(titles, column.Title)
	}
	text = append(text, "2\n"+ownLanguages+clean(strings.Join(languages, ", "))+"\n"...)
	if cmp.Or(titles...) != "" {
		text = appendRow(append(text, ownTitles...), titles)
	}
	for i := range entries.Len() {
		text = appendRow(text, entries.Row(i))
	}
	return text
}

// fitsVersion1 reports whether entries can be written in version 1. Reading that version checks the words and
// guesses the languages, which must not change anything.
func fitsVersion1(entries Entries) bool {
	if len(entries.Columns) > 2 {
		return false
	}
	for i, column := range entries.Columns {
		if column != (cards.Column{Language: guessLanguage(entries, i)}) {
			return false
		}
	}
	words := rowSet{width: 1, repeated: func(int, string) {}}
	words.reserve(entries.Len())
	for i := range entries.Len() {
		entry := entries.At(i)
		if read, err := NewEntry(entry.Word, entry.Hint); err != nil || read != entry {
			return false
		}
		words.add(i, entries.Row(i)[:1])
	}
	return len(words.all()) == entries.Len()
}

func appendVersion1(text []byte, entries Entries) []byte {
	text = append(text, "1\n"...)
	for i := range entries.Len() {
		entry := entries.At(i)
		if strings.HasPrefix(entry.Word, "#") {
			text = append(text, ' ') // Only the very start of a line makes a comment.
		}
		text = append(text, entry.Word...)
		if entry.Hint != "" {
			text = append(append(text, '\t'), entry.Hint...)
		}
		text = append(text, '\n')
	}
	return text
}

// appendRow quotes each cell that would not be read back as it is.
func appendRow(text []byte, cells []string) []byte {
	for i, cell := range cells[:max(1, len(trimTrailingEmpty(cells)))] {
		if i > 0 {
			text = append(text, '\t')
		}
		if cell != clean(cell) || strings.HasPrefix(cell, `"`) || i == 0 && (cell == "" || cell[0] == '#') {
			text = strconv.AppendQuote(text, cell)
		} else {
			text = append(text, cell...)
		}
	}
	return append(text, '\n')
}

// versionOf is 0 for a list that is not in Parlour's format. That includes one that
// a spreadsheet has saved again, which pads the first line and adds quotes.
func versionOf(text string) int {
	first, _, _ := strings.Cut(startOf(text), "\n")
	digits, found := strings.CutPrefix(first, ownHeading)
	version, err := strconv.Atoi(strings.TrimRight(digits, " "))
	if !found || err != nil {
		return 0
	}
	return version
}

func isOwn(text string) bool { return versionOf(text) > 0 }

func readOwn(text string, t *table, p *progressMeter) error {
	version := versionOf(text)
	if version > ownVersion {
		return locale.NewMessage("words.newer")
	}
	t.own = true
	t.exact = true
	t.ordered = true
	t.entries.anyText = version > 1
	t.expect(text)
	var cells []string
	number, done := 0, 0
	for line := range strings.Lines(text) {
		number++
		done += len(line)
		if err := p.step(done, len(text)); err != nil {
			return err
		}
		switch titles, hasTitles := strings.CutPrefix(line, ownTitles); {
		case hasTitles && version > 1:
			t.titles = appendCells(nil, titles)
		case line[0] == '#':
			t.comment(number, line)
		case version == 1:
			word, hint, _ := strings.Cut(line, "\t")
			t.add(number, strings.TrimSpace(word), strings.TrimSpace(hint))
		case !isBlank(line):
			cells = appendCells(cells[:0], line)
			t.add(number, cells...)
		}
	}
	return nil
}

func appendCells(cells []string, line string) []string {
	for cell := range strings.SplitSeq(strings.TrimSuffix(line, "\n"), "\t") {
		cells = append(cells, ownCell(cell))
		if len(cells) == maxColumns {
			break
		}
	}
	return cells
}

func ownCell(cell string) string {
	if strings.HasPrefix(cell, `"`) {
		if exact, err := strconv.Unquote(cell); err == nil && utf8.ValidString(exact) {
			return exact
		}
	}
	return clean(truncateCell(cell))
}
