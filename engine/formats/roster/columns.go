package roster

import (
	"slices"
	"strings"
	"unicode"
)

// namesIn finds the names in a table, by its header if it has one, and otherwise by its shape.
func namesIn(t table) []string {
	const mostTitleRows = 8
	for i, row := range t.rows[:min(len(t.rows), mostTitleRows)] {
		if h := headerOf(row); h.isFound() && (i < len(t.rows)-1 || h.hasSeveralColumns()) {
			t.rows = slices.DeleteFunc(t.rows[i+1:], func(other []string) bool { return slices.Equal(other, row) })
			if len(row) > 1 {
				return h.names(t.rows)
			}
			break
		}
	}
	for len(t.rows) > 1 && isTitle(t.rows[0]) {
		t.rows = t.rows[1:]
	}
	return t.namesByShape()
}

func (t table) namesByShape() []string {
	columns := t.nameColumns()
	switch {
	case len(t.rows) == 1:
		return withoutNumbers(t.rows[0])
	case t.isRunningList(len(columns)):
		return withoutNumbers(slices.Concat(t.rows...))
	case len(columns) == 0:
		return joined(t.rows, " ", 0)
	case len(columns) == 1 || columns[1] != columns[0]+1 || t.hasWholeNames(columns[0]):
		return joined(t.rows, " ", columns[0])
	case t.isProse: // "Berg, Anna" stays as it was written.
		return joined(t.rows, ", ", columns[:2]...)
	}
	return joined(t.rows, " ", columns[:2]...)
}

// isRunningList reports whether the lines are one list with commas between its names, which has been wrapped.
func (t table) isRunningList(nameColumns int) bool {
	isLong := func(row []string) bool { return len(row) > 2 }
	return t.isProse && nameColumns > 0 && slices.ContainsFunc(t.rows, isLong) &&
		!slices.ContainsFunc(slices.Concat(t.rows...), func(cell string) bool { return !looksLikeName(cell) })
}

// nameColumns returns the columns where most rows have something like a name, and not the same few words.
func (t table) nameColumns() (columns []int) {
	const widest = 30
	for column := range widest {
		distinct := map[string]bool{}
		count := 0
		for _, row := range t.rows {
			if cell := cellAt(row, column); looksLikeName(cell) {
				distinct[cell] = true
				count++
			}
		}
		if 2*count > len(t.rows) && 2*len(distinct) >= count {
			columns = append(columns, column)
		}
	}
	return columns
}

// hasWholeNames reports whether most names in a column have several words, so that the next one is no surname.
func (t table) hasWholeNames(column int) bool {
	count := 0
	for _, row := range t.rows {
		if strings.Contains(tidy(cellAt(row, column)), " ") {
			count++
		}
	}
	return 2*count > len(t.rows)
}

// looksLikeName is false for numbers, dates, addresses, and codes such as "3A" and "F".
func looksLikeName(cell string) bool {
	cell = tidy(cell)
	letters, digits := 0, 0
	for _, r := range cell {
		switch {
		case unicode.Is(unicode.Han, r), unicode.Is(unicode.Hangul, r):
			letters += 2
		case unicode.IsLetter(r):
			letters++
		case unicode.IsDigit(r):
			digits++
		}
	}
	return letters > 1 && letters > digits && !isAddress(cell)
}

// withoutNumbers leaves out the cells of a list that are only a number or an address, unless all are.
func withoutNumbers(cells []string) []string {
	kept := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool {
		return strings.Trim(cell, "0123456789.-/) ") == "" || isAddress(tidy(cell))
	})
	if len(kept) == 0 {
		return cells
	}
	return kept
}

// joined returns for each row its cells in some columns, with a separator between.
func joined(rows [][]string, separator string, columns ...int) []string {
	names := make([]string, len(rows))
	for i, row := range rows {
		parts := make([]string, len(columns))
		for j, column := range columns {
			parts[j] = cellAt(row, column)
		}
		names[i] = strings.Join(parts, separator)
	}
	return names
}

func cellAt(row []string, column int) string {
	if column < 0 || column >= len(row) {
		return ""
	}
	return row[column]
}
