package publish

import (
	"path"
	"slices"
)

// Estimate is roughly how many bytes Write makes of a game whose zip has a size. It reads no file.
func (e *Edition) Estimate(form Form, zipBytes int) int {
	size := zipBytes + compressedSize(e.list.Files)
	if form == File { // It holds its files as text, and has only those extras that the game needs.
		return size * 4 / 3
	}
	return size + compressedSize(e.list.Extras)
}

func compressedSize(sizes map[string]int) (total int) {
	const textShrinksBy = 3
	for name, size := range sizes {
		if slices.Contains(textExtensions, path.Ext(name)) {
			size /= textShrinksBy
		}
		total += size
	}
	return total
}
