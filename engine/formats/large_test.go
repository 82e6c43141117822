package formats

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/formats/words"
)

func exportedAndRead(t *testing.T, sets ...cards.Set) []cards.Set {
	t.Helper()
	var archive bytes.Buffer
	if _, err := PackSets(t.Context(), &archive, slices.Values(sets), 0, nil); err != nil {
		t.Fatal(err)
	}
	found := inspectZip(t, archive.String())
	wantProblems(t, found.Problems)
	return found.Sets()
}

func TestAnExportOfManySetsComesBackWhole(t *testing.T) {
	var sets []cards.Set
	for i := range MaxSets + 5 {
		sets = append(sets, ListSet(fmt.Sprint("Week ", i), words.EntriesOf(words.Entry{Word: "cat"})))
	}
	if got := exportedAndRead(t, sets...); len(got) != len(sets) {
		t.Errorf("%d of %d sets came back", len(got), len(sets))
	}
}

func TestTheMarkOfALargeExportLetsNoBombIn(t *testing.T) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	if _, err := w.CreateRaw(&zip.FileHeader{Name: "a.txt", UncompressedSize64: MaxZipBytes + 1000}); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(w.SetComment(largeZipMark), w.Close()); err != nil {
		t.Fatal(err)
	}
	wantProblems(t, inspectZip(t, archive.String()).Problems, "game.zip content.zip-bytes")
}

func TestASetThatCouldNotBeReadBackIsLeftOutByName(t *testing.T) {
	long := slices.Repeat([]cards.Card{{Texts: []string{strings.Repeat("x", 1<<20)}}}, words.MaxBytes>>20+1)
	sets := []cards.Set{ListSet("Small", words.EntriesOf(words.Entry{Word: "cat"})), {Name: "Huge", Cards: long}}
	packed, err := PackSets(t.Context(), io.Discard, slices.Values(sets), 0, nil)
	if err != nil || packed.Lists != 1 {
		t.Errorf("%d lists, %v", packed.Lists, err)
	}
	wantProblems(t, packed.Problems, "Huge words.too-many-together")
}
