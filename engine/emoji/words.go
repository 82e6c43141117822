package emoji

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"parlour/assets"
)

// Entry is what Unicode CLDR calls a picture in one language.
type Entry struct {
	Name     string
	Keywords []string
}

// Languages is the codes of the languages that have words.
func Languages() []string { return assets.Languages() }

var wordsByLanguage sync.Map

// Words is a language's entries, by picture. Callers share the map, and must not change it. In a browser the
// first call waits for the network, and a call after a failure tries again.
func Words(language string) (map[string]Entry, error) {
	if entries, ok := wordsByLanguage.Load(language); ok {
		return entries.(map[string]Entry), nil
	}
	if !slices.Contains(Languages(), language) {
		return nil, fmt.Errorf("the pictures' names in %q: %w", language, fs.ErrNotExist)
	}
	table, err := assets.EmojiWords(language)
	if err != nil {
		return nil, fmt.Errorf("the pictures' names in %q: %w", language, err)
	}
	entries := map[string]Entry{}
	for line := range strings.SplitSeq(string(table), "\n") {
		if fields := strings.Split(line, "\t"); len(fields) >= 2 {
			entries[fields[0]] = Entry{Name: fields[1], Keywords: fields[2:]}
		}
	}
	wordsByLanguage.Store(language, entries)
	return entries, nil
}
