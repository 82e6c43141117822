package formats

import (
	"parlour/engine/cards"
	"slices"
	"strings"
	"testing"
)

func withPictures(set cards.Set) string {
	var shown []string
	for _, card := range set.Cards {
		text := strings.Join(trimTrailingEmpty(card.Texts), "|")
		if card.Picture != nil {
			text += "[" + card.Picture.Drawing + "]"
		}
		shown = append(shown, text)
	}
	return strings.Join(shown, " ")
}

func TestAnEmojiInACellIsThePicture(t *testing.T) {
	const pairs, alone = "dog|hund[🐶] cat|katt[🐱]", "dog[🐶] cat[🐱]"
	for _, e := range []struct{ name, text, want string }{
		{"a.csv", "dog,🐶\ncat,🐱", alone},
		{"a.csv", "🐶,dog\n🐱,cat", alone},
		{"a.txt", "dog - 🐶\ncat - 🐱\ufe0f", alone},
		{"a.csv", "dog,🐶,hund\ncat,🐱,katt", pairs},
		{"a.csv", "word,picture\ndog,🐶\ncat,🐱", alone},
		{"a.csv", "picture;word;meaning\n🐶;dog;hund\n🐱;cat;katt", pairs},
		{"a.csv", "word,meaning,image\ndog,hund,🐶\ncat,katt,", "dog|hund[🐶] cat|katt"},
		{"a.json", `[["dog","hund","🐶"],["cat","katt","🐱"]]`, pairs},
		{"a.xlsx", xlsx("A:dog;hund;🐶/cat;katt;🐱"), pairs},
		{"a.csv", "dog,🐶\ncat,meows\nSweden,🇸🇪\nlove,I ❤ you", "dog[🐶] cat|meows Sweden|🇸🇪 love|I ❤ you"},
	} {
		found := inspect(t, files{e.name: e.text}.fs(), e.name)
		var exported strings.Builder
		if _, err := PackSets(t.Context(), &exported, slices.Values(found.Sets()), 0, nil); err != nil {
			t.Fatal(err)
		}
		for _, each := range []Found{found, repacked(t, found), inspectZip(t, exported.String())} {
			if sets := each.Sets(); len(sets) != 1 || withPictures(sets[0]) != e.want || len(each.Problems) > 0 {
				t.Errorf("%.80q gave %q and %v, want %s", e.text, outline(each), each.Problems, e.want)
			}
		}
	}
}
