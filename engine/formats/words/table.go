package words

import (
	"slices"
	"strings"
	"unicode/utf8"

	"parlour/engine/cards"
	"parlour/engine/locale"
	"parlour/engine/problem"
)

const (
	sampleRows = 1000 // how many rows the guesses are based on
	maxColumns = 256
	shownRows  = 12 // how many of the first rows a List has whole
)

// row is a line of a text or a sheet that has something in it.
type row struct {
	line     int
	cells    []string // the last one is never empty
	afterGap bool     // an empty row comes before it
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// filled is the cells that are not empty.
func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// table turns the rows of any format into a List.
type table struct {
	file      string
	options   Options
	onlyPairs bool // there is no room for more columns than the word and the hint

	// What a reader knows of its format, and sets before the first row.
	exact       bool         // there are no headings, numbering or categories
	ordered     bool         // the word comes first and the hint second, and every column is kept
	own         bool         // it was stored by Parlour, so no guess at its language may drop a row
	spreadsheet bool         // a header is likely, even above a single column
	pasted      bool         // whole lines of a text may lie in one column
	titles      []string     // the columns' titles
	ignored     map[int]bool // the columns that hold neither words nor hints
	expected    int          // about how many rows there are
	headed      bool         // the first row is a header

	// What a reader finds out on the way.
	languages       []string       // from a comment: the word's, the hint's and so on
	columnLanguages map[int]string // from the format itself
	encoding        decoding
	separator       string
	separators      []string

	isSeparatorInDoubt bool
	firstRows          [][]string

	sample  []row // the first rows, which wait until the layout has been chosen from them
	gap     bool
	layout  *layout
	inCell  *dialect // how to split a cell that holds a whole pasted line; nil if none does
	texts   []string // of the row at hand
	entries rowSet

	problems problem.Tally
	repeats  problem.Group // apart from the others, since there may be millions
}

// expect estimates the number of rows from the number of lines, so that memory is reserved only once.
func (t *table) expect(text string) {
	const shortLine = 8 // Empty lines must not reserve much.
	t.expected = min(strings.Count(text, "\n")+1, len(text)/shortLine, MaxWords)
}

// add takes the next row, whose cells have no space around them. It does not
// keep the slice.
func (t *table) add(line int, cells ...string) {
	for i, cell := range cells {
		cells[i] = truncateCell(cell)
	}
	if t.layout != nil {
		if t.inCell != nil && len(cells) > 0 {
			cells = t.inCell.split(clean(cells[0]))
		}
		t.addEntry(row{line: line, cells: trimTrailingEmpty(cells)})
		return
	}
	kept := make([]string, len(cells))
	for i, cell := range cells {
		kept[i] = t.clean(cell)
	}
	kept = trimTrailingEmpty(kept)
	if len(kept) > 0 || t.entries.anyText {
		t.sample = append(t.sample, row{line, kept, t.gap})
	}
	t.gap = len(kept) == 0
	if len(t.sample) == sampleRows {
		t.endSample()
	}
}

func (t *table) clean(cell string) string {
	if t.entries.anyText {
		return cell
	}
	return clean(cell)
}

func trimTrailingEmpty(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// endSample chooses the layout from the sample, and makes entries of its rows.
func (t *table) endSample() {
	if t.pasted {
		t.splitPasted()
	}
	body := t.sample
	if !t.exact {
		found := t.findHeadings()
		t.titles, body = found.titles, found.body
		for _, r := range found.doubtful {
			t.reportHeading(r, probably)
		}
	}
	t.layout = t.chooseLayout(body)
	t.entries.width = len(t.layout.taken)
	t.entries.repeated = t.reportRepeat
	t.entries.turkish = !t.own && t.wordLanguage(body) == "tr"
	t.entries.reserve(t.expected)
	for _, r := range body {
		t.addEntry(r)
	}
}

// wordLanguage is that of the words in the first rows.
func (t *table) wordLanguage(body []row) string {
	entries := Entries{Columns: make([]cards.Column, t.entries.width)}
	for _, r := range body {
		entries.Texts = append(entries.Texts, t.layout.pick(nil, r)...)
	}
	t.describeEntries(entries)
	return entries.Columns[cards.WordSide].Language
}

func (t *table) addEntry(r row) {
	if len(r.cells) == 0 && !t.entries.anyText {
		return
	}
	isAdded := t.addIfPlainWord(r)
	if isAdded {
		return
	}
	t.texts = t.layout.pick(t.texts[:0], r)
	texts := t.texts
	if t.options.IsColumnAlone && texts[0] == "" {
		return
	}
	if !t.exact {
		if t.repeatsHeader(r) {
			return
		}
		if sure := t.layout.sections.judge(r, texts[0], texts[1]); sure != notHeading {
			t.reportHeading(r, sure)
			return
		}
		texts[0] = t.layout.numbering.strip(texts[0])
		tidyRow(texts)
	}
	if !t.entries.anyText {
		texts[0] = cleanWord(texts[0])
		if err := checkCard(texts[0], texts[1]); err != nil {
			t.report(r.line, err)
			return
		}
	}
	for i, text := range texts {
		if i > 0 {
			text = t.clean(text)
		}
		if len(text) > MaxHintLength && utf8.RuneCountInString(text) > MaxHintLength {
			text = string([]rune(text)[:MaxHintLength-1]) + "…"
			t.report(r.line, locale.NewMessage("words.long-hint", excerpt(texts[0]), MaxHintLength))
		}
		texts[i] = text
	}
	if len(t.firstRows) < shownRows {
		t.firstRows = append(t.firstRows, t.layout.shown(r, texts))
	}
	t.entries.add(r.line, texts)
}

// tidyRow takes a remark, quotation marks and the errors of formulas off a row's texts.
func tidyRow(texts []string) {
	if bare := withoutRemark(texts[0]); bare != texts[0] {
		clear(texts)
		texts[0] = bare
	}
	isQuoted := unquote(texts[0]) != texts[0]
	for i, text := range texts {
		if isFormulaError(text) {
			texts[i] = ""
		} else if isQuoted {
			texts[i] = unquote(text)
		}
	}
}

// repeatsHeader recognises the header that comes again where two files were joined.
func (t *table) repeatsHeader(r row) bool {
	return len(t.titles) > 1 && slices.Equal(r.cells, t.titles)
}

// reportHeading reports a row that was left out as a heading. The problem is minor if the row surely is one,
// since no word is lost then.
func (t *table) reportHeading(r row, sure certainty) {
	cause := locale.NewMessage("words.heading", excerpt(clean(strings.Join(r.filled(), ", "))))
	t.problems.Add(problem.Problem{File: t.file, Line: r.line, Cause: cause, IsMinor: sure == surely})
}

func (t *table) reportRepeat(line int, word string) {
	t.repeats.Count++
	if t.repeats.Count <= problem.MaxKept {
		repeat := problem.Problem{
			File:    t.file,
			Line:    line,
			Cause:   locale.NewMessage("words.repeat", excerpt(word)),
			IsMinor: true,
		}
		t.repeats.First = append(t.repeats.First, repeat)
	}
}

func (t *table) report(line int, cause error) {
	t.problems.Add(problem.Problem{File: t.file, Line: line, Cause: cause})
}
