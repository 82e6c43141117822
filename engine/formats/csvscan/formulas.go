package csvscan

import (
	"strings"
	"unicode"
)

// Escape puts an apostrophe before a cell that a spreadsheet would run as a formula. It does the same after
// each semicolon, because Excel in Nordic locales starts a new cell there.
func Escape(cell string) string {
	return changeFormulas(cell, func(formula string) string { return "'" + formula })
}

// Unescape reverses Escape.
func Unescape(cell string) string {
	return changeFormulas(cell, func(formula string) string { return strings.TrimPrefix(formula, "'") })
}

// changeFormulas applies change to each part of a cell that looks like a formula. It ignores leading
// apostrophes, so that text which already begins with one survives Escape and Unescape.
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
