package words

import "parlour/engine/locale"

// Budget keeps lists that are in memory together within the limits of one list.
// The zero value has all of it left.
type Budget struct{ words, cells, bytes int }

// Take counts a list in, or says why there is no room for it.
func (b *Budget) Take(words, columns, bytes int) error {
	sum := Budget{b.words + words, b.cells + words*columns, b.bytes + bytes}
	if sum.words > MaxWords || sum.cells > MaxCells || sum.bytes > MaxBytes {
		return locale.NewMessage("words.too-many-together", MaxWords/1e6, MaxBytes>>20)
	}
	*b = sum
	return nil
}
