package words

import "strings"

// scanner cuts a text into cells. Unlike encoding/csv, it takes a quote that is
// never closed for an ordinary character, so a slip never swallows other lines.
type scanner struct {
	dialect
	text    string
	at      int // where the next cell begins
	line    int // the number of the line at that place
	lineEnd int
}

func newScanner(text string, d dialect) *scanner {
	return &scanner{dialect: d, text: text, lineEnd: -1}
}

// nextLine moves to the start of the next line, if there is one.
func (s *scanner) nextLine() bool {
	if s.at = s.lineEnd + 1; s.at >= len(s.text) {
		return false
	}
	s.line++
	s.lineEnd = s.endOfLine(s.at)
	// Only in a table is a leading tab an empty cell.
	for s.separator != "\t" && startsWithSpace(s.restOfLine()) {
		s.at++
	}
	return true
}

func (s *scanner) endOfLine(from int) int {
	if length := strings.IndexByte(s.text[from:], '\n'); length >= 0 {
		return from + length
	}
	return len(s.text)
}

func (s *scanner) restOfLine() string { return s.text[s.at:s.lineEnd] }

// appendRow appends the cells that are left of the line.
func (s *scanner) appendRow(cells []string) []string {
	for more := true; more; {
		var cell string
		cell, more = s.nextCell(len(cells))
		cells = append(cells, cell)
	}
	return cells
}

// nextCell reads the cell in the given column, and reports whether more follow.
func (s *scanner) nextCell(column int) (cell string, more bool) {
	if cell, more, ok := s.quotedCell(column); ok {
		return cell, more
	}
	cell, rest, more := s.cut(s.restOfLine(), column)
	s.at = s.lineEnd - len(rest)
	return strings.TrimSpace(cell), more
}

// quotedCell reads a cell that is all in quotes, and may span lines.
func (s *scanner) quotedCell(column int) (cell string, more, ok bool) {
	start := s.at
	for start < s.lineEnd && s.text[start] == ' ' {
		start++
	}
	length := quotedLength(s.text[start:])
	if length == 0 {
		return "", false, false
	}
	end, lineEnd := start+length, s.lineEnd
	if end > lineEnd {
		lineEnd = s.endOfLine(end)
	}
	trailing, rest, more := s.cut(s.text[end:lineEnd], 0)
	if !isBlank(trailing) || more && column >= s.lastColumn() {
		return "", false, false
	}
	cell = s.text[start+1 : end-1]
	s.line += strings.Count(cell, "\n")
	s.at, s.lineEnd = lineEnd-len(rest), lineEnd
	return strings.TrimSpace(strings.ReplaceAll(cell, `""`, `"`)), more, true
}

// quotedLength is the length of the quotation that text begins with, or 0.
func quotedLength(text string) int {
	if !strings.HasPrefix(text, `"`) {
		return 0
	}
	for at := 1; ; at++ {
		next := strings.IndexByte(text[at:], '"')
		if next < 0 {
			return 0
		}
		if at += next + 1; !strings.HasPrefix(text[at:], `"`) {
			return at
		}
	}
}
