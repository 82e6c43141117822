// Package csvscan cuts a text into rows of cells. Unlike encoding/csv, it takes
// a quote that is never closed for an ordinary character, so one typing mistake
// never spoils the lines after it.
package csvscan

import (
	"math"
	"strings"
)

// Dialect is how one kind of text is cut.
type Dialect struct {
	// Cut splits what is left of a line where the cell in a column ends.
	Cut func(line string, column int) (cell, rest string, more bool)
	// LastColumn, counted from 0, holds all the rest of its line.
	LastColumn int
	// TrimCells drops white space at both ends of each cell.
	TrimCells bool
	// SkipIndent drops spaces and tabs at the start of each line.
	SkipIndent bool
}

// SeparatedBy is plain CSV with any number of columns, whose cells keep their spaces.
func SeparatedBy(separator string) Dialect {
	cut := func(line string, _ int) (string, string, bool) { return strings.Cut(line, separator) }
	return Dialect{Cut: cut, LastColumn: math.MaxInt}
}

// Scanner reads one text, whose lines end in "\n".
type Scanner struct {
	dialect Dialect
	text    string
	at      int // where the next cell begins
	line    int // the number of the line at that place
	lineEnd int
}

// New returns a scanner that is positioned before the first line.
func New(text string, dialect Dialect) *Scanner {
	return &Scanner{dialect: dialect, text: text, lineEnd: -1}
}

// NextLine moves to the start of the next line, if there is one.
func (s *Scanner) NextLine() bool {
	s.at = s.lineEnd + 1
	if s.at >= len(s.text) {
		return false
	}
	s.line++
	s.lineEnd = s.endOfLine(s.at)
	for s.dialect.SkipIndent && s.at < s.lineEnd && (s.text[s.at] == ' ' || s.text[s.at] == '\t') {
		s.at++
	}
	return true
}

func (s *Scanner) endOfLine(from int) int {
	if length := strings.IndexByte(s.text[from:], '\n'); length >= 0 {
		return from + length
	}
	return len(s.text)
}

// Line is the number, from 1, of the line where the next cell begins.
func (s *Scanner) Line() int { return s.line }

// Progress is how many bytes have been read, and how many there are.
func (s *Scanner) Progress() (done, total int) { return s.at, len(s.text) }

// RestOfLine is the part of the line that has not been read.
func (s *Scanner) RestOfLine() string { return s.text[s.at:s.lineEnd] }

// AppendRow appends the cells that are left of the line.
func (s *Scanner) AppendRow(cells []string) []string {
	for more := true; more; {
		var cell string
		cell, more = s.NextCell(len(cells))
		cells = append(cells, cell)
	}
	return cells
}

// NextCell reads the cell in the given column, and reports whether more follow.
func (s *Scanner) NextCell(column int) (cell string, more bool) {
	cell, more, quoted := s.quotedCell(column)
	if !quoted {
		var rest string
		cell, rest, more = s.dialect.Cut(s.RestOfLine(), column)
		s.at = s.lineEnd - len(rest)
	}
	return s.trim(cell), more
}

func (s *Scanner) trim(text string) string {
	if s.dialect.TrimCells {
		return strings.TrimSpace(text)
	}
	return text
}

// quotedCell reads a cell that is all in quotes, and may span lines.
func (s *Scanner) quotedCell(column int) (cell string, more, ok bool) {
	start := s.at
	for start < s.lineEnd && s.text[start] == ' ' {
		start++
	}
	length := QuotedLength(s.text[start:])
	if length == 0 {
		return "", false, false
	}
	end, lineEnd := start+length, s.lineEnd
	if end > lineEnd {
		lineEnd = s.endOfLine(end)
	}
	trailing, rest, more := s.dialect.Cut(s.text[end:lineEnd], 0)
	if strings.TrimLeft(s.trim(trailing), " ") != "" || more && column >= s.dialect.LastColumn {
		return "", false, false
	}
	cell = s.text[start+1 : end-1]
	s.line += strings.Count(cell, "\n")
	s.at, s.lineEnd = lineEnd-len(rest), lineEnd
	return strings.ReplaceAll(cell, `""`, `"`), more, true
}

// QuotedLength is the length of the quotation that text begins with, or 0.
func QuotedLength(text string) int {
	if !strings.HasPrefix(text, `"`) {
		return 0
	}
	for at := 1; ; at++ {
		next := strings.IndexByte(text[at:], '"')
		if next < 0 {
			return 0
		}
		at += next + 1
		if !strings.HasPrefix(text[at:], `"`) {
			return at
		}
	}
}
