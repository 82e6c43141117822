//go:build system

package formats

import (
	"fmt"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/filetree"
)

func TestAnExportOfManyPicturesComesBackWhole(t *testing.T) {
	deck := cards.Set{Name: "All", Deck: true, Columns: make([]cards.Column, 1)}
	for i := range MaxZipEntries + 200 {
		name := fmt.Sprint("photo ", i)
		file := cards.File{FS: filetree.OneFile("a", []byte(picture(i))), Path: "a", Name: name + ".png"}
		deck.Cards = append(
			deck.Cards,
			cards.Card{ID: cards.ID(i), Texts: []string{name}, Picture: &cards.Picture{File: file}},
		)
	}
	if got := exportedAndRead(t, deck); len(got) != 1 || got[0].Summary().Pictures != len(deck.Cards) {
		t.Errorf("%d sets came back, the first with %+v", len(got), got[0].Summary())
	}
}
