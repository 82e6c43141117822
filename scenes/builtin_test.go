package scenes_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/formats"
	"parlour/engine/locale"
	"parlour/engine/printed"
)

func TestEveryBuiltInSetPlaysInMemory(t *testing.T) {
	t.Parallel()
	for _, entry := range catalog.BuiltIns(locale.English) {
		t.Run(entry.Ref.Name, func(t *testing.T) {
			pairs, key := "word-hint", "words"
			if entry.Ref.Deck {
				pairs, key = "picture-word", "deck"
			}
			p := board(
				newRoom(
					t,
					"settings.json",
					fmt.Sprintf(`{"memory": {"pairs": %q, %q: %q}}`, pairs, key, entry.Ref.Name),
				),
				2,
				3,
				"-players",
				"1",
			)
			var saved struct {
				Deck  string
				Setup struct{ Words string }
			}
			p.saved("memory", &saved)
			if saved.Deck+saved.Setup.Words != entry.Ref.Name {
				t.Fatalf("dealt from %+v", saved)
			}
			p.clearBoard()
			p.at("memory", "finished")
		})
	}
}

func TestHangmanIsSparedTheSetsWithoutWords(t *testing.T) {
	sets := catalog.New(formats.Folder{}, newRoom(t).start().program.Records.Library)
	offered := map[string]bool{}
	for _, entry := range sets.EntriesForSpelling(locale.English) {
		offered[entry.Ref.Name] = true
	}
	for name, want := range map[string]bool{
		"classroom": true, "clothes-and-body": true,
		"dots-and-digits": false, "clock-faces": false, "capital-and-small": false, "sums-to-20": false, "times-tables": false,
	} {
		p := newRoom(t).start()
		p.click("library", "built-in", "pick-"+name)
		if inLibrary := !p.node("play-hangman").Disabled; offered[name] != want || inLibrary != want {
			t.Errorf("%s: offered is %v, and in the library %v", name, offered[name], inLibrary)
		}
	}
	all := sets.Read(catalog.Ref{}, &catalog.Reading{Context: t.Context(), Language: locale.English})
	if len(all.Cards) != all.Size {
		t.Errorf("all the words are %d, but are said to be %d", len(all.Cards), all.Size)
	}
	for _, card := range all.Cards {
		if len(card.Texts[0]) < 3 {
			t.Errorf("%q is among all the words", card.Texts[0])
		}
	}
}

func TestEveryBuiltInDeckIsPrintedAndExported(t *testing.T) {
	t.Parallel()
	sets := catalog.New(formats.Folder{}, newRoom(t).start().program.Records.Library)
	for _, entry := range sets.Decks() {
		set := *sets.Read(entry.Ref, &catalog.Reading{Context: t.Context(), Language: locale.English}).Set
		var page, packed bytes.Buffer
		sheets := printed.Page{
			Parts:    []printed.Part{{Set: set, Sides: printed.UsualSides(set, locale.English)}},
			Language: locale.English,
		}
		if _, err := sheets.Write(t.Context(), &page, func(float64) {}); err != nil {
			t.Fatal(err)
		}
		if _, err := formats.PackSets(
			t.Context(),
			&packed,
			slices.Values([]cards.Set{set}),
			len(set.Cards),
			func(float64) {},
		); err != nil {
			t.Fatal(err)
		}
		archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
		if err != nil {
			t.Fatal(err)
		}
		files := slices.DeleteFunc(archive.File, func(f *zip.File) bool {
			return !strings.HasSuffix(f.Name, ".png") || f.UncompressedSize64 == 0
		})
		onPaper := strings.Count(page.String(), "image/png;base64,iVBOR")
		if onPaper < entry.Size || len(files) != entry.Size {
			t.Errorf("%s: of %d pictures, %d are printed and %d exported", entry.Ref, entry.Size, onPaper, len(files))
		}
	}
}
