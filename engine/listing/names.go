package listing

import (
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// UTF8 returns name as valid UTF-8. A name that is not valid is assumed to be Windows-1252.
func UTF8(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.Windows1252.NewDecoder().String(name) // Every byte has a meaning.
	}
	return name
}

// DisplayName is a name as one line of NFC text.
func DisplayName(name string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, UTF8(name)))
}

// Fold returns a key that is equal for names that differ only in letter case or Unicode normal form.
func Fold(name string) string { return strings.ToLower(DisplayName(name)) }

// Stem returns a file's name without its extension. A name such as "St. Bernard" has no extension.
func Stem(name string) string {
	const longest = len(".numbers")
	extension := path.Ext(name)
	if len(extension) > longest || extension == name || strings.Contains(extension, " ") {
		return name
	}
	return strings.TrimSuffix(name, extension)
}

// Extension is a file's extension in lower case, without the dot.
func Extension(name string) string {
	return strings.ToLower(strings.TrimPrefix(path.Ext(name), "."))
}
