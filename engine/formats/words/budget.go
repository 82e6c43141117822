package words

import "parlour/engine/locale"

// Budget keeps lists that are in memory together within the limits of one list.
// The zero value has all of it left.
type Budget struct{ words, cells, bytes int }

// Take adds a list's size to the budget, or returns an error if the list does not fit.
func (b *Budget) Take(words, columns, bytes int) error {
	sum := Budget{b.words + words, b.cells + words*columns, b.bytes + bytes}
	if sum.words > MaxWords || sum.cells > MaxCells || sum.bytes > MaxBytes {
		return locale.NewMessage("words.too-many-together", MaxWords/1e6, MaxBytes>>20)
	}
	*b = sum
	return nil
}
