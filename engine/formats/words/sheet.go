package words

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

var errNoSuchText = errors.New("a cell refers to a text that the workbook lacks")

// sheetReader gathers the cells of a worksheet into rows.
type sheetReader struct {
	office *office
	table  *table
	shared []string
	dates  dateStyles

	line  int      // of the last whole row
	cells []string // of the row that is being read
	value []byte   // of the cell that is being read
}

func (s *sheetReader) visit(open elementPath) error {
	switch {
	case open.endsWith("c", "v"), isCellText(open):
		s.value = append(s.value, open.up(0).text...)
	case open.endsWith("row", "c"):
		return s.endCell(open.up(0))
	case open.endsWith("sheetData", "row"):
		s.endRow(open.up(0))
	}
	return nil
}

// isCellText is true for a whole text and for a run of one with its own style,
// but not for a guide to its pronunciation.
func isCellText(open elementPath) bool { return open.endsWith("t") && !open.endsWith("rPh", "t") }

func (s *sheetReader) endCell(cell element) error {
	text, err := s.textOf(cell, string(s.value))
	s.value = s.value[:0]
	if err := s.office.countCellBytes(len(text)); err != nil {
		return err
	}
	// Empty cells are left out of the file.
	if column := max(columnOf(cell.attribute("r")), len(s.cells)); column < maxColumns {
		s.cells = append(s.cells, make([]string, column-len(s.cells))...)
		s.cells = append(s.cells, strings.TrimSpace(text))
	}
	return err
}

func (s *sheetReader) endRow(row element) {
	line, err := strconv.Atoi(row.attribute("r"))
	if err != nil || line <= s.line {
		line = s.line + 1
	}
	if line > s.line+1 {
		s.table.add(line - 1) // Empty rows are left out too.
	}
	s.table.addCells(line, s.cells)
	s.line, s.cells = line, s.cells[:0]
}

func (s *sheetReader) textOf(cell element, value string) (string, error) {
	switch kind := cell.attribute("t"); {
	case value == "", kind == "e": // A formula that failed, such as #N/A.
		return "", nil
	case kind == "s":
		number, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || number < 0 || number >= len(s.shared) {
			return "", errNoSuchText
		}
		return s.shared[number], nil
	case kind == "b": // What a spreadsheet makes of the words true and false.
		return strings.ToUpper(strconv.FormatBool(value == "1")), nil
	case kind == "" || kind == "n":
		if number, err := strconv.ParseFloat(value, 64); err == nil {
			if date, ok := s.dates.format(number, cell.attribute("s")); ok {
				return date, nil
			}
			// Spreadsheets show 15 digits, and store noise beyond them.
			rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64)
			return strconv.FormatFloat(rounded, 'f', -1, 64), nil
		}
	}
	return unescape(value), nil
}

// columnOf is 0 for "A7" and 26 for "AA7".
func columnOf(reference string) int {
	column := 0
	for _, letter := range reference {
		if letter < 'A' || letter > 'Z' || column > maxColumns {
			break
		}
		column = 26*column + int(letter-'A') + 1
	}
	return column - 1
}

// unescape restores the characters that Excel writes like _x000D_.
func unescape(text string) string {
	var plain strings.Builder
	for {
		before, after, found := strings.Cut(text, "_x")
		if !found {
			return plain.String() + text
		}
		plain.WriteString(before)
		code, err := strconv.ParseUint(after[:min(4, len(after))], 16, 16)
		if err == nil && len(after) > 4 && after[4] == '_' {
			plain.WriteRune(rune(code))
			text = after[5:]
		} else {
			plain.WriteString("_x")
			text = after
		}
	}
}

// addCells takes a row of a sheet or of a document's table, which may be a comment.
func (t *table) addCells(line int, cells []string) {
	if len(cells) == 0 || cells[0] == "#" || !isComment(cells[0]) {
		t.add(line, cells...)
	} else {
		t.comment(line, strings.Join(cells, ","))
	}
}

// splitPasted cuts the rows of a sheet with one column of "cat - meows". Commas
// and colons are left alone, since in a single cell they are part of a phrase.
func (t *table) splitPasted() {
	if len(t.sample) < 2 || slices.ContainsFunc(t.sample, func(r row) bool { return len(r.cells) > 1 }) {
		return
	}
	lines := valuesOf(t.sample, 0)
	sample := sampleLines(strings.Join(lines, "\n"))
	found := findSeparator(sample, false)
	if found.mark == "," || slices.Contains(weakMarks, found.mark) || found.lines < max(2, len(sample)-1) {
		found = tally{mark: NoSeparator}
	}
	d := t.chooseDialect(sample, found)
	if t.separator == NoSeparator {
		return
	}
	t.inCell = &d
	for i, line := range lines {
		t.sample[i].cells = trimTrailingEmpty(d.split(line))
	}
	t.sample = slices.DeleteFunc(t.sample, func(r row) bool { return len(r.cells) == 0 })
}
