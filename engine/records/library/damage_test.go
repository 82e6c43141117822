package library

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/storage"
)

func TestADamagedByteLosesAtMostItsOwnCard(t *testing.T) {
	l := New(new(storage.Volatile), storage.NewQueue(func(...error) {}))
	set := cards.Set{Name: "Pets", Columns: []cards.Column{{}}}
	for i, word := range []string{"cat", "dog", "eel"} {
		set.Cards = append(set.Cards, cards.Card{ID: cards.ID(i + 1), Texts: []string{word}})
	}
	data := encodeSet(storedSet{Set: &set})
	firstLine := bytes.IndexByte(data, '\n')
	for at := range data {
		for _, wrong := range []byte("\x00\"{}\n") {
			damaged := slices.Clone(data)
			damaged[at] = wrong
			read, _ := l.decodeSet(newItemID(), damaged)
			if read.Set == nil || len(read.Cards) < 2 || len(read.Cards) < 3 && at <= firstLine {
				t.Fatalf("%+v is left of %q", read.Set, damaged)
			}
		}
	}
	if _, err := l.decodeSet(newItemID(), []byte{}); !errors.Is(err, storage.ErrDamaged) {
		t.Errorf("an empty file gives %v", err)
	}
}
