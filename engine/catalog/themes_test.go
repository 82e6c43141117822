package catalog

import (
	"slices"
	"strings"
	"testing"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/drawings"
	"parlour/engine/emoji"
	"parlour/engine/locale"
)

func TestTheThemesHaveOver500WordsToGuessInEveryLanguage(t *testing.T) {
	for _, language := range locale.Languages {
		pictures, words := map[string]bool{}, map[string]bool{}
		for _, theme := range themes() {
			inTheme := map[string]bool{"": true}
			for _, picture := range theme.pictures {
				word := strings.ToLower(pictureWord(language, picture))
				if inTheme[word] || !drawings.Exists(picture) {
					t.Errorf(
						"%s in %s: %s is no picture with a word of its own: %q",
						theme.name,
						language,
						picture,
						word,
					)
				}
				inTheme[word], pictures[picture] = true, true
				if alphabet.Playable(word) {
					words[word] = true
				}
			}
		}
		if len(words) < 500 || len(pictures) != len(PictureWords(language)) {
			t.Errorf("%s has %d words for %d pictures, and names %d",
				language, len(words), len(pictures), len(PictureWords(language)))
		}
	}
}

func TestNoTileOfABuiltInSetShowsAnEmoji(t *testing.T) {
	for _, entry := range BuiltIns(locale.English) {
		shown := []string{entry.Cover}
		for _, card := range entry.Sample {
			if card.Picture != nil {
				shown = append(shown, card.Picture.Drawing)
			}
		}
		if slices.ContainsFunc(shown, emoji.Exists) {
			t.Errorf("%s shows %v, which a page would have to fetch", entry.Ref, shown)
		}
	}
}

func TestAThemePairsAnyTwoLanguages(t *testing.T) {
	entry := themedDecks()[0]
	entry.Ref.Sides = Sides{Asked: "uk", Shown: "fi"}
	set := Set{Entry: entry, Set: readEntry(t, entry, locale.English)}
	asked, shown := set.Sides(locale.English)
	dog := set.Cards[slices.IndexFunc(set.Cards, func(card cards.Card) bool { return card.Picture.Drawing == "🐶" })]
	if got := dog.Text(asked) + " " + dog.Text(shown); got != "собака koira" {
		t.Errorf("the dog is %q", got)
	}
}

func TestTheListsHavePicturesAndAreStillAskedByTheirHints(t *testing.T) {
	for _, language := range locale.Languages {
		pictures := 0
		for _, entry := range themedLists(language) {
			set := Set{Entry: entry, Set: readEntry(t, entry, language)}
			pictures += set.Set.Summary().Pictures
			if _, shown := set.Sides(language); shown != cards.HintSide {
				t.Errorf("%s in %s shows side %d", entry.Ref, language, shown)
			}
		}
		if pictures < 80 {
			t.Errorf("the lists in %s have %d pictures", language, pictures)
		}
	}
}
