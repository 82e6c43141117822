package formats

import (
	"archive/zip"
	"bytes"
	"slices"
	"testing"

	"parlour/engine/cards"
)

func TestEmojiPicturesComeBackFromAnExport(t *testing.T) {
	for _, isDeck := range []bool{false, true} {
		set := cards.Set{Name: "Farm", Deck: isDeck, Columns: []cards.Column{{}}}
		for i, each := range [][2]string{{"dog", "🐶"}, {"farmer", "🧑\u200D🌾"}, {"", "🐮"}} {
			picture := &cards.Picture{File: cards.File{Name: each[1] + ".png"}, Label: each[1], Drawing: each[1]}
			set.Cards = append(set.Cards, cards.Card{ID: cards.ID(i + 1), Texts: []string{each[0]}, Picture: picture})
		}
		var file bytes.Buffer
		if _, err := PackSets(t.Context(), &file, slices.Values([]cards.Set{set}), 0, nil); err != nil {
			t.Fatal(err)
		}
		archive, _ := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
		found, err := Inspect(t.Context(), archive, ".", nil, nil)
		sets := found.Sets()
		if err != nil || len(found.Problems) > 0 || len(sets) != 1 || len(sets[0].Cards) != len(set.Cards) {
			t.Fatalf("%+v, %v, %v", sets, found.Problems, err)
		}
		for i, card := range sets[0].Cards {
			if card.Picture == nil || card.Picture.Drawing != set.Cards[i].Picture.Drawing {
				t.Errorf("card %d has %+v", i, card.Picture)
			}
		}
	}
}
