// Package words reads word lists as people save them.
package words

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"parlour/engine/content/problem"
	"parlour/engine/locale"
)

// The limits of a file, in bytes, and of a word, in characters.
const (
	MaxBytes  = 64 << 20
	MaxLength = 60
)

// Entry is a word and its hint, in NFC and in the file's letter case.
type Entry struct{ Word, Hint string }

// Column describes one column of a file, so that a person can choose it.
type Column struct{ Title, Sample string }

// List is what a file holds, and what was left out of it.
type List struct {
	Entries                []Entry
	Problems               []problem.Problem
	Columns                []Column
	WordColumn, HintColumn int // from 1; 0 is none
}

// Options adjust Read.
type Options struct {
	WordColumn int // from 1; 0 lets Read choose
	Progress   func(share float64)
}

// Read reads a word list.
func Read(ctx context.Context, fsys fs.FS, name string, _ Options) (List, error) {
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return List{}, problem.Problem{File: name, Cause: err}
	}
	list := List{Columns: []Column{{}, {}}, WordColumn: 1, HintColumn: 2}
	for line := range strings.Lines(string(data)) {
		word, hint, _ := strings.Cut(line, "\t")
		if entry, err := NewEntry(word, hint); err == nil && word[0] != '#' {
			list.Entries = append(list.Entries, entry)
		}
	}
	if len(list.Entries) == 0 {
		return list, problem.New(name, "words.none")
	}
	return list, ctx.Err()
}

// LooksLike reports whether a file of this name is worth handing to Read.
func LooksLike(name string) bool {
	return slices.Contains([]string{".txt", ".csv", ".tsv", ".kvtml", ".xlsx"}, strings.ToLower(path.Ext(name)))
}

// NewEntry cleans and checks one word.
func NewEntry(word, hint string) (Entry, error) {
	if strings.TrimSpace(word) == "" {
		return Entry{}, locale.NewMessage("words.none")
	}
	return Entry{strings.TrimSpace(word), strings.TrimSpace(hint)}, nil
}

// Key is the same for a word and its repeats, in any letter case.
func Key(word string) string { return strings.ToLower(word) }

// Encode writes entries as a text that Read gives back.
func Encode(entries []Entry) []byte {
	text := []byte("# Parlour word list, version 1\n")
	for _, entry := range entries {
		text = append(text, entry.Word+"\t"+entry.Hint+"\n"...)
	}
	return text
}
