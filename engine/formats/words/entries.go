package words

import (
	"slices"
	"strings"

	"parlour/engine/cards"
)

// Entry is a word and its hint, in NFC and in the file's letter case.
type Entry struct{ Word, Hint string }

// Entries is the rows of a list. The zero value has none.
type Entries struct {
	// Columns is the word's, the hint's even if it is empty, and then any others.
	Columns []cards.Column
	// Texts is row after row, in one slice since a dictionary has a million rows.
	Texts []string
}

// EntriesOf is a list of two columns with no titles or languages.
func EntriesOf(pairs ...Entry) Entries {
	entries := Entries{Columns: make([]cards.Column, 2)}
	for _, pair := range pairs {
		entries.Texts = append(entries.Texts, pair.Word, pair.Hint)
	}
	return entries
}

// Len is the number of rows.
func (e Entries) Len() int { return len(e.Texts) / max(1, len(e.Columns)) }

// Row is a row's text in each column. It must not be changed.
func (e Entries) Row(i int) []string {
	end := (i + 1) * len(e.Columns)
	return e.Texts[end-len(e.Columns) : end : end]
}

// At is a row's word and hint.
func (e Entries) At(i int) Entry { return Entry{e.Row(i)[0], e.Row(i)[1]} }

// Bytes is the length of all the texts.
func (e Entries) Bytes() (bytes int) {
	for _, text := range e.Texts {
		bytes += len(text)
	}
	return bytes
}

// Sample returns the non-empty texts in a column's first rows, which guesses are based on.
func (e Entries) Sample(column int) (texts []string) {
	for i := range min(e.Len(), sampleRows) {
		if text := e.Row(i)[column]; text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// detach copies the texts if they are only a small part of the file. They are substrings of the file's text,
// and would otherwise keep all of it in memory.
func (e *Entries) detach(fileBytes int) {
	if 4*e.Bytes() >= fileBytes && 2*len(e.Texts) >= cap(e.Texts) {
		return
	}
	e.Texts = slices.Clone(e.Texts)
	for i, text := range e.Texts {
		e.Texts[i] = strings.Clone(text)
	}
}
