package words

import (
	"slices"
	"strings"

	"parlour/engine/alphabet"
)

// comment takes the languages from a line such as "# language: pl, en".
func (t *table) comment(_ int, line string) {
	codes, found := strings.CutPrefix(line, ownLanguages)
	if found && t.languages == nil {
		for _, code := range strings.SplitN(codes, ",", maxColumns) {
			t.languages = append(t.languages, strings.TrimSpace(code))
		}
	}
}

func guessLanguage(entries Entries, column int) string {
	return alphabet.Guess(slices.Values(entries.Sample(column)))
}
