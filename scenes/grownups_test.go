package scenes_test

import (
	"testing"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/formats"
	"parlour/engine/locale"
)

func TestTheSetsForGrownUpsAreNoPartOfAllWords(t *testing.T) {
	t.Parallel()
	sets := catalog.New(formats.Folder{}, newRoom(t).start().program.Records.Library)
	all := sets.Read(catalog.Ref{}, &catalog.Reading{Context: t.Context(), Language: locale.English})
	if len(all.ThemeStarts) != 10 {
		t.Errorf("all the words come from %d lists", len(all.ThemeStarts))
	}
}

func TestASetThatALanguageLacksIsNotOfferedButStillOpens(t *testing.T) {
	t.Parallel()
	sets := catalog.New(formats.Folder{}, newRoom(t).start().program.Records.Library)
	for _, entry := range sets.Lists("de") {
		if entry.Ref.Name == "go-together" {
			t.Error("the pairs are offered in German")
		}
	}
	for name, want := range map[string]string{"go-together": "en", "go-together|sv|": "sv", "capitals": "de"} {
		reading := &catalog.Reading{Context: t.Context(), Language: "de"}
		set := sets.Read(catalog.Parse(name), reading)
		if set == nil || set.Language(cards.WordSide) != want || len(reading.Problems) > 0 {
			t.Errorf("%s is not read in %s: %v", name, want, reading.Problems)
		}
	}
}

func TestGentlePlayOffersACarersSetsAtOnce(t *testing.T) {
	t.Parallel()
	p := newRoom(t, "settings.json", `{"gentle": true}`).start()
	p.click("memory")
	same(t, []string{p.node("set-2").Label, p.node("set-3").Label}, "Earlier Days", "Go Together")
}
