package words

import (
	"errors"
	"strings"

	"parlour/engine/locale"
	"parlour/engine/problem"
)

// blockKind is what a part of a document is.
type blockKind int

const (
	paragraph blockKind = iota
	listItem
	tableRow
	tableHeader
	heading
	remark // in Markdown, a line that begins with #
	blockKinds
)

// block is a paragraph, or a row of a table with tabs between its cells.
type block struct {
	kind blockKind
	line int // in a word processor's file, its number among the blocks
	text string
}

// document is an iterator over blocks. It calls take with each block and the progress so far, and stops at the
// first error.
type document func(take func(b block, done, total int) error) error

// readDocument reads a document's tables, or its lists, or else its paragraphs. The rest is reported.
func readDocument(blocks document, t *table, p *progressMeter) error {
	wanted, err := mainKind(blocks)
	if err != nil {
		return err
	}
	t.spreadsheet, t.pasted = wanted == tableRow, wanted == tableRow
	var text strings.Builder // with each block on the line that has its number
	lines, seen := 1, 0
	err = blocks(func(b block, done, total int) error {
		if strings.TrimSpace(b.text) != "" {
			seen++
		}
		switch {
		case b.kind == tableHeader && wanted == tableRow:
			t.addHeader(b.line, cellsIn(b))
		case b.kind == tableRow && wanted == tableRow:
			t.addCells(b.line, cellsIn(b))
		case b.kind == wanted:
			text.WriteString(strings.Repeat("\n", b.line-lines) + b.text)
			lines = b.line
		case b.kind == remark, isComment(b.text):
			t.comment(b.line, b.text)
		case !isBlank(b.text) && seen > 1: // The first is a title.
			cause := locale.NewMessage("words.outside", excerpt(clean(truncateCell(b.text))))
			t.problems.Add(problem.Problem{File: t.file, Line: b.line, Cause: cause, IsMinor: true})
		}
		if wanted == tableRow {
			return p.step(done, total)
		}
		return p.step(done, 2*total)
	})
	if err != nil || wanted == tableRow {
		return err
	}
	return readText(text.String(), t, p.secondHalf())
}

// mainKind judges from the first blocks where the words are. A few paragraphs
// around a table or a list only introduce it.
func mainKind(blocks document) (blockKind, error) {
	var counts [blockKinds]int
	seen, sentences := 0, 0
	enough := errors.New("enough has been seen")
	err := blocks(func(b block, _, _ int) error {
		if isBlank(b.text) {
			return nil
		}
		if b.kind == paragraph && isProseLine(b.text) {
			sentences++
		} else {
			counts[b.kind]++
		}
		seen++
		if seen == sampleRows {
			return enough
		}
		return nil
	})
	rows, items, paragraphs := counts[tableRow], counts[listItem], counts[paragraph]
	switch {
	case err != nil && !errors.Is(err, enough):
		return 0, err
	case rows > 0 && 2*rows >= items && 4*rows >= paragraphs:
		return tableRow, nil
	case items > 0 && 4*items >= paragraphs:
		return listItem, nil
	case sentences > 0 && sentences >= paragraphs:
		return 0, locale.NewMessage("words.prose")
	}
	return paragraph, nil
}

// isProseLine reports whether text is a sentence that is too long to be a word, and does not start with a word
// and a separator.
func isProseLine(text string) bool {
	start := excerpt(text)
	hasMark := strings.ContainsAny(start, "\t;|=:–—") || strings.Contains(start, dash)
	return start != text && !hasMark && isCapitalised(text) && strings.ContainsAny(text[len(start)-len("…"):], ".!?")
}

func cellsIn(row block) []string {
	cells := strings.SplitN(row.text, "\t", maxColumns)
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

// addHeader takes the header of a table. Only the first table's gives the titles.
func (t *table) addHeader(line int, cells []string) {
	header := row{line: line, cells: trimTrailingEmpty(cells)}
	switch {
	case len(header.cells) == 0:
	case len(t.sample) == 0 || t.options.Header == NoHeader:
		t.headed = true
		t.add(line, cells...)
	default:
		t.reportHeading(header, surely)
	}
}
