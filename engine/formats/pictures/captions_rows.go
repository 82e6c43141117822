package pictures

import (
	"iter"
	"strings"
)

// row is one record of a CSV file. Its cells keep their spaces.
type row struct {
	line  int
	cells []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// rowsOf passes over empty rows and drops empty cells at the end. Unlike
// encoding/csv, it lets no stray quote swallow the lines after it.
func rowsOf(text string, separator byte) iter.Seq[row] {
	return func(yield func(row) bool) {
		for rest, line := text, 1; rest != ""; {
			cells, after := cutRow(rest, separator)
			if len(cells) > 0 && !yield(row{line, cells}) {
				return
			}
			line += strings.Count(rest[:len(rest)-len(after)], "\n")
			rest = after
		}
	}
}

func cutRow(text string, separator byte) (cells []string, rest string) {
	const mostCells = 256
	filled := 0
	for {
		cell, after := cutCell(text, separator)
		if len(cells) < mostCells {
			if cells = append(cells, cell); strings.TrimSpace(cell) != "" {
				filled = len(cells)
			}
		}
		if after == "" || after[0] == '\n' {
			return cells[:filled], strings.TrimPrefix(after, "\n")
		}
		text = after[1:]
	}
}

// cutCell leaves the separator or the line end at the start of rest.
func cutCell(text string, separator byte) (cell, rest string) {
	if inside, ok := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); ok {
		if end := closingQuote(inside); end >= 0 {
			rest = strings.TrimLeft(inside[end+1:], " ")
			if rest == "" || rest[0] == separator || rest[0] == '\n' {
				return strings.ReplaceAll(inside[:end], `""`, `"`), rest
			}
		}
	}
	end := 0
	for end < len(text) && text[end] != separator && text[end] != '\n' {
		end++
	}
	return text[:end], text[end:]
}

// closingQuote is where the first quote that is not doubled lies, or -1.
func closingQuote(text string) int {
	for i := 0; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if !strings.HasPrefix(text[i+1:], `"`) {
			return i
		}
		i++
	}
	return -1
}
