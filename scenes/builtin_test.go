package scenes_test

import (
	"fmt"
	"testing"

	"parlour/engine/catalog"
	"parlour/engine/formats"
	"parlour/engine/locale"
)

func TestEveryBuiltInSetPlaysInMemory(t *testing.T) {
	for _, entry := range catalog.BuiltIns(locale.English) {
		t.Run(entry.Ref.Name, func(t *testing.T) {
			pairs, key := "word-hint", "words"
			if entry.Ref.Deck {
				pairs, key = "picture-word", "deck"
			}
			p := board(newRoom(t, "settings.json", fmt.Sprintf(`{"memory": {"pairs": %q, %q: %q}}`, pairs, key, entry.Ref.Name)), 2, 3, "-players", "1")
			var saved struct {
				Deck  string
				Setup struct{ Words string }
			}
			if p.saved("memory", &saved); saved.Deck+saved.Setup.Words != entry.Ref.Name {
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
	for _, entry := range sets.Spelled(locale.English) {
		offered[entry.Ref.Name] = true
	}
	for name, want := range map[string]bool{
		"classroom": true, "clothes-and-body": true,
		"dots-and-digits": false, "clock-faces": false, "capital-and-small": false, "sums-to-20": false, "times-tables": false,
	} {
		if offered[name] != want {
			t.Errorf("%s: offered is %v", name, offered[name])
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
