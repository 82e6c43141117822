package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// none stands in for a column's index.
const none = -1

// layout says where in a row the word and the hint are.
type layout struct {
	columns    []Column
	word, hint int
	numbering  numbering
	aligned    bool // hints were lined up with as many tabs as it took
}

func (l *layout) pick(r row) (word, hint string) {
	if len(l.columns) == 1 && len(r.cells) > 1 && l.word == 0 && l.columns[0].Title == "" {
		// The first hint of a long list may come after the sample.
		l.columns, l.hint = append(l.columns, Column{Sample: excerpt(clean(r.cells[1]))}), 1
	}
	word, hint = r.cell(l.word), r.cell(l.hint)
	if last := len(r.cells) - 1; hint == "" && l.aligned && last > l.word {
		hint = r.cells[last]
	}
	return word, hint
}

func (t *table) chooseLayout(body []row) *layout {
	columns := t.describeColumns(body)
	l := &layout{word: chooseWord(columns, t.exact)}
	l.hint = chooseHint(columns, l.word)
	if wanted := t.wantedColumn - 1; wanted == l.hint && wanted != none {
		l.word, l.hint = l.hint, l.word
	} else if wanted >= 0 && wanted != l.word {
		l.word, l.hint = wanted, chooseHint(columns, wanted)
	}
	for _, c := range columns {
		described := Column{Title: excerpt(c.title)}
		if len(c.values) > 0 {
			described.Sample = excerpt(c.values[0])
		}
		l.columns = append(l.columns, described)
	}
	if l.word < len(columns) {
		l.numbering = findNumbering(columns[l.word].values)
	}
	l.aligned = !t.exact && t.titles == nil && l.hint > l.word &&
		!slices.ContainsFunc(body, func(r row) bool { return len(r.filled()) > 2 })
	return l
}

// column is what the sample shows of one column.
type column struct {
	title  string
	role   role
	values []string // those that are not empty
}

func (t *table) describeColumns(body []row) []column {
	width := len(t.titles)
	for _, r := range body {
		width = max(width, len(r.cells))
	}
	columns := make([]column, width)
	for i, title := range t.titles {
		columns[i].title, columns[i].role = title, roleOf(title)
		if areLanguageCodes(t.titles) {
			columns[i].role = languageRole // "no" is no index here
		}
	}
	for i := range columns {
		columns[i].values = valuesOf(body, i)
		if t.ignored[i] {
			columns[i].role = unrelatedRole
		}
	}
	return columns
}

func valuesOf(rows []row, column int) (values []string) {
	for _, r := range rows {
		if cell := r.cell(column); cell != "" {
			values = append(values, cell)
		}
	}
	return values
}

// chooseWord takes the column whose title says so, or else the first one that
// is not an index or a category.
func chooseWord(columns []column, exact bool) int {
	if titled := firstWithRole(columns, none, wordRole, answerRole); titled != none {
		return titled
	}
	var candidates []int
	for i, c := range columns {
		if (c.role == noRole || c.role == languageRole) && (exact || c.isText()) {
			candidates = append(candidates, i)
		}
	}
	if len(candidates) == 0 {
		return max(0, slices.IndexFunc(columns, column.isText))
	}
	for !exact && len(candidates) > 1 && columns[candidates[0]].isCategoryOf(columns[candidates[1]]) {
		candidates = candidates[1:]
	}
	return candidates[0]
}

// chooseHint takes the column whose title says so, or else the next one after
// the word, or else the nearest text before it, such as a category.
func chooseHint(columns []column, word int) int {
	if titled := firstWithRole(columns, word, hintRole, meaningRole); titled != none {
		return titled
	}
	for i := word + 1; i < len(columns); i++ {
		if c := columns[i]; len(c.values) > 0 && c.role < categoryRole {
			return i
		}
	}
	if titled := firstWithRole(columns, word, languageRole, noteRole, categoryRole); titled != none {
		return titled
	}
	for i := min(word, len(columns)) - 1; i >= 0; i-- {
		if c := columns[i]; c.isText() && c.role < categoryRole {
			return i
		}
	}
	return none
}

// firstWithRole finds a column with values, trying the roles in their order.
func firstWithRole(columns []column, except int, roles ...role) int {
	for _, wanted := range roles {
		for i, c := range columns {
			// An empty word column is still taken, so that its rows are reported. An empty hint column is not.
			if c.role == wanted && i != except && (len(c.values) > 0 || wanted == wordRole) {
				return i
			}
		}
	}
	return none
}

// isText is false for a column of numbers, dates, bullets or serial codes.
func (c column) isText() bool {
	texts := count(c.values, func(value string) bool { return hasLetter(value) && !isLoneMarker(value) && !isFormulaError(value) })
	hollowBullets := len(c.values) > 1 && all(c.values, func(value string) bool { return value == "o" }) // as Word copies them
	return texts > 0 && 3*texts >= len(c.values) && !hollowBullets && !isSerial(c.values)
}

// isSerial recognises codes such as Q1, Q2, Q3.
func isSerial(values []string) bool {
	if len(values) < 3 {
		return false
	}
	prefix := strings.TrimRightFunc(values[0], unicode.IsDigit)
	first, _ := leadingNumber(values[0][len(prefix):])
	for i, value := range values {
		digits, found := strings.CutPrefix(value, prefix)
		if number, rest := leadingNumber(digits); !found || digits == "" || rest != "" || number != first+i {
			return false
		}
	}
	return true
}

// isCategoryOf reports whether c has only a few different values, and next has
// many that could be words.
func (c column) isCategoryOf(next column) bool {
	rows, kinds := len(next.values), distinct(c.values)
	few := rows >= 3 && 2*kinds <= rows || rows >= 5 && 5*kinds <= 3*rows
	fitting := count(next.values, func(value string) bool { return utf8.RuneCountInString(value) <= MaxLength })
	return few && 2*distinct(next.values) > 3*kinds && 2*fitting > rows
}

func distinct(values []string) int {
	return len(slices.Compact(slices.Sorted(slices.Values(values))))
}

func count[T any](items []T, matches func(T) bool) (n int) {
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}

func all[T any](items []T, matches func(T) bool) bool { return count(items, matches) == len(items) }
