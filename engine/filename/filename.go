// Package filename has the one rule for the names of the files that Parlour makes, also inside a zip.
package filename

import (
	"cmp"
	"strings"
	"unicode"

	"parlour/engine/listing"
)

// MaxBytes is the longest name, without its extension. A deck and its picture then stay within the 260 characters
// of a path on Windows.
const MaxBytes = 100

const forbidden = `<>:"/\|?*`

// Safe turns a title into a name that every system allows and shows as it is. The caller adds the extension.
func Safe(title string) string {
	name := strings.Map(safeRune, listing.DisplayName(title))
	name = shorten(listing.DisplayName(name), MaxBytes) // A dropped character may have kept an accent from its letter.
	switch {
	case name == "":
		return "_"
	case listing.IsHidden(name), isWindowsDevice(name):
		return "_" + shorten(name, MaxBytes-2) + "_"
	}
	return name
}

// ForExport is Safe for a file that is handed to the user. No title is read back from that name, so it has a
// space for what cannot be kept. If nothing is left, it is the fallback.
func ForExport(title, fallback string) string {
	words := strings.FieldsFunc(listing.DisplayName(title), func(r rune) bool {
		return unicode.IsSpace(r) || safeRune(r) != r
	})
	return Safe(cmp.Or(strings.Trim(strings.Join(words, " "), ". "), fallback))
}

func safeRune(r rune) rune {
	switch {
	case strings.ContainsRune(forbidden, r):
		return '_'
	case unicode.In(r, unicode.Zl, unicode.Zp):
		return ' '
	case unicode.Is(unicode.Bidi_Control, r), r == '\ufeff': // A change of direction can disguise the extension.
		return -1
	}
	return r
}

// shorten cuts between characters, and drops the dots and spaces that Windows would drop from the end.
func shorten(name string, bytes int) string {
	name = strings.TrimLeft(name, " ")
	name = strings.ToValidUTF8(name[:min(len(name), bytes)], "")
	return strings.TrimRight(name, ". ")
}

// isWindowsDevice is true for the names that Windows keeps for itself, with any extension.
func isWindowsDevice(name string) bool {
	stem, _, _ := strings.Cut(strings.ToUpper(name), ".")
	switch strings.TrimRight(stem, " 0123456789¹²³") {
	case "CON", "PRN", "AUX", "NUL", "COM", "LPT", "CONIN$", "CONOUT$":
		return true
	}
	return false
}
