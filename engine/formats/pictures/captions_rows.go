package pictures

import (
	"iter"
	"strings"

	"parlour/engine/formats/csvscan"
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

// rowsOf skips empty rows, and drops the empty cells at the end of a row.
func rowsOf(text string, separator byte) iter.Seq[row] {
	const maxCells = 256 // A spreadsheet may pad its rows to thousands of columns.
	return func(yield func(row) bool) {
		for s := csvscan.New(text, csvscan.SeparatedBy(string(separator))); s.NextLine(); {
			r, filled := row{line: s.Line()}, 0
			for more := true; more; {
				var cell string
				cell, more = s.NextCell(len(r.cells))
				if len(r.cells) == maxCells {
					continue
				}
				r.cells = append(r.cells, csvscan.Unescape(cell))
				if strings.TrimSpace(cell) != "" {
					filled = len(r.cells)
				}
			}
			r.cells = r.cells[:filled]
			if filled > 0 && !yield(r) {
				return
			}
		}
	}
}
