package catalog

import (
	"archive/zip"
	"bytes"
	"fmt"
	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/locale"
	"parlour/engine/records/library"
	"parlour/engine/storage"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAWorkbookInAGameFolderIsPlayedBySheetOrWhole(t *testing.T) {
	var book bytes.Buffer
	archive := zip.NewWriter(&book)
	content, _ := archive.Create("content.xml")
	for name, word := range map[string]string{"Pets": "cat", "Trees": "oak"} {
		fmt.Fprintf(
			content,
			`<table name=%q><table-row><table-cell><p>%s</p></table-cell></table-row></table>`,
			name,
			word,
		)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	folder := formats.IndexFolder(fstest.MapFS{"Words/Term.ods": {Data: book.Bytes()}})
	c := New(folder, library.New(new(storage.Volatile), storage.NewQueue(func(...error) {})))
	for name, want := range map[string]string{
		"": "cat oak", "Term.ods": "cat oak", "term": "cat oak", "Words/Term.ods": "cat oak",
		"Term.ods/Trees": "oak", "pets": "cat",
	} {
		r := &Reading{Context: t.Context(), Language: locale.English}
		set := c.Read(Parse(name), r)
		if set == nil || len(r.Problems) > 0 {
			t.Fatalf("%q: %v", name, r.Problems)
		}
		var got []string
		for _, card := range set.Cards {
			got = append(got, card.Text(cards.WordSide))
		}
		slices.Sort(got)
		if strings.Join(got, " ") != want {
			t.Errorf("%q has %q, want %s", name, got, want)
		}
	}
}
