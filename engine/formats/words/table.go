package words

import (
	"slices"
	"strings"
	"unicode/utf8"

	"parlour/engine/formats/problem"
	"parlour/engine/locale"
)

const (
	sampleRows = 1000 // how many rows the guesses are based on
	maxColumns = 256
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
	file         string
	wantedColumn int

	// What a reader knows of its format, and sets before the first row.
	exact       bool         // there are no headings, numbering or categories
	spreadsheet bool         // a header is likely, even above a single column
	pasted      bool         // whole lines of a text may lie in one column
	titles      []string     // the columns' titles
	ignored     map[int]bool // the columns that hold neither words nor hints

	sample  []row // the first rows, which wait until the layout has been chosen from them
	gap     bool
	layout  *layout
	inCell  *dialect // how to split a cell that holds a whole pasted line; nil if none does
	entries entrySet

	problems problem.Tally
	repeats  problem.Many // apart from the others, since there may be millions
}

// reserveFor makes room for a word on each line of text, which saves copying.
func (t *table) reserveFor(text string) {
	const shortLine = 8 // Empty lines must not reserve much.
	t.entries.reserve(min(strings.Count(text, "\n")+1, len(text)/shortLine, MaxWords))
}

// add takes the next row, whose cells have no space around them. It does not
// keep the slice.
func (t *table) add(line int, cells ...string) {
	const longestCell = (MaxHintLength + 1) * utf8.UTFMax // Cleaning takes many times a cell's size.
	for i, cell := range cells {
		if len(cell) > longestCell {
			cells[i] = strings.ToValidUTF8(cell[:longestCell], "")
		}
	}
	if t.layout != nil {
		if t.inCell != nil && len(cells) > 0 {
			cells = t.inCell.split(clean(cells[0]))
		}
		t.addEntry(row{line: line, cells: withoutEmptyEnd(cells)})
		return
	}
	kept := make([]string, len(cells))
	for i, cell := range cells {
		kept[i] = clean(cell)
	}
	if kept = withoutEmptyEnd(kept); len(kept) > 0 {
		t.sample = append(t.sample, row{line, kept, t.gap})
	}
	t.gap = len(kept) == 0
	if len(t.sample) == sampleRows {
		t.endSample()
	}
}

func withoutEmptyEnd(cells []string) []string {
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
		found := findHeadings(t.sample, t.spreadsheet)
		t.titles, body = found.titles, found.body
		for _, r := range found.doubtful {
			t.reportHeading(r)
		}
	}
	t.layout = t.chooseLayout(body)
	for _, r := range body {
		t.addEntry(r)
	}
}

func (t *table) addEntry(r row) {
	if len(r.cells) == 0 {
		return
	}
	word, hint := t.layout.pick(r)
	if !t.exact {
		if t.repeatsHeader(r) {
			return
		}
		if hint == "" && isSectionHeading(word) {
			t.reportHeading(r)
			return
		}
		word, hint = tidy(t.layout.numbering.strip(word), hint)
	}
	entry, err := NewEntry(word, hint)
	if err != nil {
		t.report(r.line, err)
		return
	}
	if len(entry.Hint) > MaxHintLength && utf8.RuneCountInString(entry.Hint) > MaxHintLength {
		entry.Hint = string([]rune(entry.Hint)[:MaxHintLength-1]) + "…"
		t.report(r.line, locale.NewMessage("words.long-hint", excerpt(entry.Word), MaxHintLength))
	}
	t.entries.add(r.line, entry)
}

// tidy takes off a remark, quotation marks, and the errors of formulas.
func tidy(word, hint string) (bareWord, bareHint string) {
	if isFormulaError(word) {
		return "", hint
	}
	if bare := withoutRemark(word); bare != word {
		word, hint = bare, ""
	}
	if bare := unquote(word); bare != word {
		word, hint = bare, unquote(hint)
	}
	if isFormulaError(hint) {
		hint = ""
	}
	return word, hint
}

// repeatsHeader recognises the header that comes again where two files were joined.
func (t *table) repeatsHeader(r row) bool {
	return len(t.titles) > 1 && slices.Equal(r.cells, t.titles)
}

func (t *table) reportHeading(r row) {
	t.report(r.line, locale.NewMessage("words.heading", excerpt(clean(strings.Join(r.filled(), ", ")))))
}

func (t *table) reportRepeat(line int, word string) {
	if t.repeats.Count++; t.repeats.Count <= problem.MostKept {
		repeat := problem.Problem{File: t.file, Line: line, Cause: locale.NewMessage("words.repeat", excerpt(word)), IsMinor: true}
		t.repeats.First = append(t.repeats.First, repeat)
	}
}

func (t *table) report(line int, cause error) {
	t.problems.Add(problem.Problem{File: t.file, Line: line, Cause: cause})
}

func (t *table) finish() (List, error) {
	if t.layout == nil {
		t.endSample()
	}
	columns := t.layout.columns
	if t.wantedColumn > len(columns) && len(columns) > 0 {
		return List{Columns: columns}, problem.New(t.file, "words.no-column", t.wantedColumn)
	}
	list := List{Entries: t.entries.list(), Columns: columns}
	if t.repeats.Count > 0 {
		t.problems.Add(problem.Problem{Cause: t.repeats})
	}
	list.Problems = t.problems.Problems()
	// The sample's problems are found late, so they may stand after those of later lines.
	slices.SortStableFunc(list.Problems, func(a, b problem.Problem) int { return a.Line - b.Line })
	if len(columns) > 0 {
		list.WordColumn, list.HintColumn = t.layout.word+1, t.layout.hint+1
	}
	switch {
	case len(list.Entries) == 0:
		return list, problem.New(t.file, "words.none")
	case len(list.Entries) > MaxWords:
		return List{}, problem.New(t.file, "words.too-many", MaxWords/1e6)
	case list.Bytes() > MaxBytes: // UTF-8 can be longer than the file's own encoding.
		return List{}, problem.New(t.file, "words.too-big", MaxBytes>>20)
	}
	return list, nil
}
