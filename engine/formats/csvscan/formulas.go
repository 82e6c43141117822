package csvscan

import (
	"strings"
	"unicode"
)

// Escape keeps a spreadsheet from taking a cell for a formula, by an apostrophe
// in front. That goes for what follows a semicolon too, where a Nordic Excel
// starts a new cell.
func Escape(cell string) string {
	return changeFormulas(cell, func(formula string) string { return "'" + formula })
}

// Unescape gives back what Escape was given.
func Unescape(cell string) string {
	return changeFormulas(cell, func(formula string) string { return strings.TrimPrefix(formula, "'") })
}

// changeFormulas looks past apostrophes, so that a text's own one is escaped too.
func changeFormulas(cell string, change func(string) string) string {
	const signs = "=+-@＝＋－＠"
	if !strings.ContainsAny(cell, signs) {
		return cell
	}
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		start := strings.TrimLeftFunc(strings.TrimLeft(part, "'"), func(r rune) bool {
			return unicode.IsSpace(r) || r == '"'
		})
		if strings.IndexAny(start, signs) == 0 {
			parts[i] = change(part)
		}
	}
	return strings.Join(parts, ";")
}
