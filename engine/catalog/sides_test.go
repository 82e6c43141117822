package catalog

import (
	"testing"

	"parlour/engine/cards"
	"parlour/engine/locale"
)

func TestChosenSidesFollowASwap(t *testing.T) {
	for _, languages := range [][2]string{{"", ""}, {"sv", "en"}, {"sv", "sv"}} {
		columns := []cards.Column{{Language: languages[0]}, {Language: languages[1]}}
		set := Set{Entry: Entry{Ref: Ref{Origin: Library, Name: "a"}}, Set: &cards.Set{Columns: columns}}
		set.Ref = Parse(set.WithSides(0, 1).String())
		*set.Set = set.WithColumnsSwapped(1, 2)
		if asked, shown := set.Sides(locale.English); asked != 1 || shown != 0 {
			t.Errorf("%s: asked %d, shown %d", set.Ref, asked, shown)
		}
	}
}
