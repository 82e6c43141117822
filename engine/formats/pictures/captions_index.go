package pictures

import (
	"strings"

	"parlour/engine/listing"
)

// What fileIndex.find gives in place of a position in the deck.
const (
	notFound = -1 - iota
	notInDeck
	ambiguous
)

// fileIndex finds a picture from the file name that a user typed in the captions.
type fileIndex struct{ exact, folded, stems map[string]int }

func newFileIndex(deck []Picture, entries []listing.Entry) fileIndex {
	index := fileIndex{map[string]int{}, map[string]int{}, map[string]int{}}
	note := func(keys map[string]int, key string, at int) {
		if _, taken := keys[key]; !taken {
			keys[key] = at
		} else if at != notInDeck {
			keys[key] = ambiguous
		}
	}
	add := func(name string, at int) {
		note(index.exact, name, at)
		note(index.folded, fileKey(name), at)
		note(index.stems, listing.Stem(fileKey(name)), at)
	}
	for at, picture := range deck {
		add(picture.baseName(), at)
	}
	for _, entry := range entries {
		if HasKnownExtension(entry.Name) {
			add(entry.Name, notInDeck)
		}
	}
	return index
}

func fileKey(name string) string { return strings.ToLower(tidy(strings.ReplaceAll(name, "_", " "))) }

// find ignores letter case, a folder in front, and a wrong or missing extension.
// isWhole reports that the extension matched too.
func (x fileIndex) find(cell string) (at int, isWhole bool) {
	if at, ok := x.exact[cell]; ok {
		return at, true
	}
	// Explorer's "Copy as path" puts quotes around it.
	key := fileKey(strings.Trim(cell[strings.LastIndexAny(cell, `/\`)+1:], `"“”'`))
	if at, ok := x.folded[key]; ok {
		return at, true
	}
	if at, ok := x.stems[key]; ok {
		return at, false
	}
	if at, ok := x.stems[listing.Stem(key)]; ok && HasKnownExtension(key) {
		return at, false
	}
	return notFound, false
}
