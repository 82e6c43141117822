package words

import (
	"parlour/engine/emoji"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// column is what the sample shows of one column.
type column struct {
	title  string
	role   role
	values []string // those that are not empty
}

func (t *table) describeColumns(body []row) []column {
	width := len(t.titles)
	if t.entries.anyText {
		width = max(width, len(t.languages))
	}
	for _, r := range body {
		width = max(width, len(r.cells))
	}
	columns := make([]column, width)
	for i, title := range t.titles {
		columns[i].title, columns[i].role = title, roleOf(title)
	}
	for i := range columns {
		columns[i].values = valuesOf(body, i)
		c := columns[i]
		if languageCoded(c.title) != "" && c.isText() && (c.role == noRole || strings.EqualFold(c.title, "no")) {
			columns[i].role = languageRole // Above text, "no" means Norwegian and not "number".
		}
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

// chooseWord returns the word's column: the one whose title says so, or else the first that is not an index, a
// category or nearly empty.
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
	for ; !exact && len(candidates) > 1; candidates = candidates[1:] {
		first, next := columns[candidates[0]], columns[candidates[1]]
		if !first.isCategoryOf(next) && !first.isNearlyEmptyBeside(next) {
			break
		}
	}
	return candidates[0]
}

// chooseHint takes the column whose title says so, or else the next one after
// the word unless a later one is far fuller, or else the nearest text before it.
func chooseHint(columns []column, word int) int {
	if titled := firstWithRole(columns, word, hintRole, meaningRole); titled != none {
		return titled
	}
	next := none
	for i := word + 1; i < len(columns); i++ {
		c := columns[i]
		if len(c.values) > 0 && c.role < categoryRole &&
			(next == none || 2*len(columns[next].values) < len(c.values) && c.isCardSide() ||
				columns[next].hasPictures() && c.isText()) {
			next = i
		}
	}
	if next != none {
		return next
	}
	if titled := firstWithRole(columns, word, languageRole, noteRole, categoryRole); titled != none {
		return titled
	}
	for i := min(word, len(columns)) - 1; i >= 0; i-- {
		if c := columns[i]; (c.isText() || c.isEmoji()) && c.role < categoryRole {
			return i
		}
	}
	return none
}

// columnsToKeep returns the word's column and the hint's, followed by the others that are worth keeping.
func columnsToKeep(columns []column, word, hint int, keepAll bool) []int {
	taken := []int{word, hint}
	for i, c := range columns {
		if i == word || i == hint || word >= len(columns) {
			continue
		}
		isCopy := slices.ContainsFunc(taken, func(other int) bool {
			return other != none && other < len(columns) && slices.Equal(columns[other].values, c.values)
		})
		if keepAll || c.hasPictures() ||
			c.isCardSide() && !isCopy && (c.role == languageRole || !c.isNearlyEmptyBeside(columns[word])) {
			taken = append(taken, i)
		}
	}
	return taken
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

// isCardSide reports whether a column could be a side of a card. Such a column has something different for
// each word, unlike a level or a tag.
func (c column) isCardSide() bool {
	if !c.isText() && !c.isEmoji() {
		return false
	}
	if c.role != noRole {
		return c.role < categoryRole || c.role == noteRole
	}
	isLevel := func(value string) bool { return isOneOf(strings.ToLower(value), "easy medium hard a1 a2 b1 b2 c1 c2") }
	return 3*distinct(c.values) > 2*len(c.values) && !all(c.values, isLevel)
}

func (c column) isNearlyEmptyBeside(other column) bool { return 4*len(c.values) <= len(other.values) }

// isEmoji is true for a column of little pictures, but not for one of bullets.
func (c column) isEmoji() bool {
	isPicture := func(value string) bool {
		return strings.ContainsFunc(value, func(r rune) bool { return unicode.Is(unicode.So, r) })
	}
	return 2*distinct(c.values) > len(c.values)+1 && all(c.values, isPicture)
}

// hasPictures reports whether most of a column is emoji that become the cards' pictures, whatever its title.
// The same few over and over are bullets or ticks.
func (c column) hasPictures() bool {
	isPicture := func(value string) bool {
		_, ok := emoji.Name(value)
		return ok
	}
	return 2*count(c.values, isPicture) > len(c.values) && 2*distinct(c.values) > len(c.values)
}

// isText is false for a column of numbers, dates, bullets or serial codes.
func (c column) isText() bool {
	texts := count(c.values, func(value string) bool {
		return hasLetter(value) && !isLoneMarker(value) && !isFormulaError(value)
	})
	// Word copies a hollow bullet as the letter o.
	hollowBullets := len(c.values) > 1 && all(c.values, func(value string) bool { return value == "o" })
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
