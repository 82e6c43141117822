package words

import (
	"strings"

	"parlour/engine/locale"
)

// Budget keeps lists that are in memory together within the limits of one list.
// The zero value has all of it left.
type Budget struct{ words, bytes int }

// Take counts a list in, or says why there is no room for it.
func (b *Budget) Take(words, bytes int) error {
	if b.words+words > MaxWords || b.bytes+bytes > MaxBytes {
		return locale.NewMessage("words.too-many-together", MaxWords/1e6, MaxBytes>>20)
	}
	b.words, b.bytes = b.words+words, b.bytes+bytes
	return nil
}

// Bytes is the length of all the words and hints.
func (l List) Bytes() (bytes int) {
	for _, entry := range l.Entries {
		bytes += len(entry.Word) + len(entry.Hint)
	}
	return bytes
}

// detach lets go of the file's text if the entries, which point into it, are only a small part.
func (l *List) detach(fileBytes int) {
	if 4*l.Bytes() >= fileBytes && 2*len(l.Entries) >= cap(l.Entries) {
		return
	}
	own := make([]Entry, len(l.Entries))
	for i, entry := range l.Entries {
		own[i] = Entry{strings.Clone(entry.Word), strings.Clone(entry.Hint)}
	}
	l.Entries = own
}
