package catalog

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parlour/assets"
	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/drawings"
	"parlour/engine/locale"
)

func readGrownUpSet(t *testing.T, name string, language locale.Language) *cards.Set {
	t.Helper()
	entries := grownUpEntries(language)
	index := slices.IndexFunc(entries, func(e Entry) bool { return e.Ref.Name == name })
	if index < 0 {
		t.Fatalf("%s lacks %s", language, name)
	}
	return readEntry(t, entries[index], language)
}

func TestEveryFileForGrownUpsIsOfferedAndTidy(t *testing.T) {
	for _, path := range assets.SetPaths() {
		language := locale.Language(strings.Split(path, "/")[1])
		for _, card := range readGrownUpSet(t, stem(path), language).Cards {
			for _, text := range slices.Concat(card.Texts, card.Facts) {
				isTidy := norm.NFC.IsNormalString(text) && text == strings.Join(strings.Fields(text), " ")
				if !isTidy || utf8.RuneCountInString(text) > 60 {
					t.Errorf("%s: %q is untidy or too long", path, text)
				}
			}
			if !alphabet.Playable(card.Text(cards.WordSide)) {
				t.Errorf("%s: %q cannot be guessed", path, card.Texts)
			}
			if card.Picture != nil && !drawings.Exists(card.Picture.Drawing) {
				t.Errorf("%s: there is no picture %q", path, card.Picture.Drawing)
			}
		}
	}
}

func TestEachThingFromEarlierDaysHasAQuestionOfItsOwn(t *testing.T) {
	for _, language := range []locale.Language{"en", "nb", "sv"} {
		questions := map[string]bool{}
		for _, card := range readGrownUpSet(t, "earlier-days", language).Cards {
			word, question := card.Text(cards.WordSide), card.Fact(cards.WordSide)
			if !strings.HasSuffix(question, "?") || strings.Contains(strings.ToLower(card.Text(cards.HintSide)), word) {
				t.Errorf("%q has no question, or a hint that gives it away", word)
			}
			questions[question] = true
		}
		if len(questions) < 64 {
			t.Errorf("%s has %d questions", language, len(questions))
		}
	}
}

func TestNoWordIsInTwoPairs(t *testing.T) {
	for _, language := range []locale.Language{"en", "nb", "sv"} {
		words := map[string]bool{}
		for _, card := range readGrownUpSet(t, "go-together", language).Cards {
			first, _, _ := strings.Cut(card.Text(cards.HintSide), " ")
			words[first] = true
			words[card.Text(cards.WordSide)] = true
		}
		if len(words) != 2*64 {
			t.Errorf("%s has %d different words", language, len(words))
		}
	}
}

func TestACapitalsThemeIsItsContinent(t *testing.T) {
	for language, want := range map[locale.Language][]string{
		"en": {"Nairobi", "Kenya"},
		"uk": {"Каїр", "Єгипет"},
		"ar": {"الرباط", "المغرب"},
	} {
		world := readGrownUpSet(t, "capitals", language)
		from, to := world.Theme(world.Index(cards.IDOf(want...)))
		if africa := readGrownUpSet(t, "capitals-africa", language); to-from != len(africa.Cards) {
			t.Errorf("%v lies among the cards %d to %d", want, from, to)
		}
	}
}
