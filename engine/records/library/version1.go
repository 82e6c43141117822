package library

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash"
	"hash/fnv"
	"io/fs"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/words"
)

// This file reads what version 1 of the library holds.

// cardV1 is one picture of a deck, in the JSON array that was the body of its item.
type cardV1 struct{ Stored, Original, Name, Fact string }

// decodeSetV1 reads the body of an item, as far as it is whole.
func decodeSetV1(name string, body []byte, folder fs.FS) cards.Set {
	array := json.NewDecoder(bytes.NewReader(body))
	if start, _ := array.Token(); start != json.Delim('[') {
		return formats.ListSet(name, words.EntriesOf(entriesV1(body)...))
	}
	var deck []pictures.Picture
	for c := (cardV1{}); array.Decode(&c) == nil && c.Name != "" && isFileName(c.Stored); c = (cardV1{}) {
		deck = append(
			deck,
			pictures.Picture{File: c.Original, Name: c.Name, Fact: c.Fact}.WithLocation(folder, c.Stored),
		)
	}
	return formats.DeckSet(name, deck)
}

// entriesV1 reads lines of a word, and perhaps a tab and a hint.
func entriesV1(body []byte) (entries []words.Entry) {
	for line := range strings.Lines(string(body)) {
		line, whole := strings.CutSuffix(line, "\n")
		word, hint, _ := strings.Cut(line, "\t")
		if entry, err := words.NewEntry(word, hint); whole && err == nil && !strings.HasPrefix(line, "#") {
			entries = append(entries, entry)
		}
	}
	return entries
}

// hashV1 computes the hash with which version 1 recognized a set. It covers the text of a list, or one line
// for each picture of a deck.
type hashV1 struct {
	hash.Hash
	isDeck bool
	line   []byte
}

func newHashV1(set cards.Set) *hashV1 {
	h := &hashV1{Hash: fnv.New128a(), isDeck: set.Deck}
	if !set.Deck {
		h.Write([]byte("# Parlour word list, version 1\n"))
	}
	return h
}

// add takes a card, and its picture's file.
func (h *hashV1) add(card cards.Card, original []byte) {
	word, hint := card.Text(cards.WordSide), card.Text(cards.HintSide)
	h.line = h.line[:0]
	switch {
	case h.isDeck && card.Picture != nil:
		fact := card.OwnFact(cards.WordSide)
		checksum := pictures.Checksum(original)
		h.line = fmt.Appendf(h.line, "%q %q %d %d", card.Picture.Label, fact, len(original), checksum)
	case strings.HasPrefix(word, "#"):
		h.line = append(h.line, ' ')
		fallthrough
	default:
		h.line = append(h.line, word...)
		if hint != "" {
			h.line = append(append(h.line, '\t'), hint...)
		}
	}
	h.line = append(h.line, '\n')
	h.Write(h.line)
}

func (h *hashV1) sum() string { return fmt.Sprintf("%x", h.Sum(nil)) }
