package catalog

import (
	"bytes"
	"fmt"
	"image/png"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/drawings"
	"parlour/engine/formats/share"
	"parlour/engine/locale"
)

func readEntry(t *testing.T, entry Entry, language locale.Language) *cards.Set {
	t.Helper()
	return entry.source.read(entry, &Reading{Context: t.Context(), Language: language, Progress: func(float64) {}})
}

func TestABuiltInEntryTellsTheTruthOfItsSet(t *testing.T) {
	for _, language := range locale.Languages {
		for _, entry := range BuiltIns(language) {
			set := readEntry(t, entry, language)
			first := slices.Clone(set.Cards[:sampleSize])
			for i := range first {
				if !entry.Ref.Deck { // A list's tile shows only words.
					first[i].Picture = nil
				}
			}
			if entry.IsForGrownUps() { // A page has not fetched its cards when it is offered.
				first = nil
			}
			if entry.Size != len(set.Cards) || !reflect.DeepEqual(entry.Sample, first) ||
				!drawings.Exists(entry.Cover) {
				t.Errorf(
					"%s in %s: size %d, sample %v, cover %q",
					entry.Ref,
					language,
					entry.Size,
					entry.Sample,
					entry.Cover,
				)
			}
			for side := range set.Columns {
				seen := map[string]bool{"": true}
				for _, card := range set.Cards {
					text := card.Text(cards.Side(side))
					if seen[text] || strings.HasPrefix(text, "picture.") {
						t.Errorf("%s in %s: %q is no text of its own", entry.Ref, language, text)
					}
					seen[text] = true
				}
			}
		}
	}
}

func TestEveryDecksPicturesDifferAndTravelInALink(t *testing.T) {
	var sizes []int
	seen := map[string]bool{}
	for _, entry := range ofKind(true, BuiltIns(locale.English)) {
		if entry.isTheme { // Those share pictures with the other decks.
			continue
		}
		set := readEntry(t, entry, locale.English)
		sizes = append(sizes, len(set.Cards))
		for _, card := range set.Cards {
			name := card.Picture.Drawing
			file, _ := drawings.PNG(name)
			header, err := png.DecodeConfig(bytes.NewReader(file))
			if err != nil || header.Width != 512 || seen[string(file)] {
				t.Errorf("%s is no picture of its own: %v", name, err)
			}
			seen[string(file)] = true
			if slices.Contains(DrawingNames(), name) == entry.Matches {
				t.Errorf("only what is not drawn by code can be picked: %s", name)
			}
		}
		text, err := share.Encode(share.Link{Set: *set})
		if err != nil {
			t.Fatal(err)
		}
		link, err := share.Decode(text)
		if err != nil || !reflect.DeepEqual(link.Set.Cards, set.Cards) {
			t.Errorf("%s comes out of a link as %v: %v", entry.Ref, link.Set.Cards, err)
		}
	}
	if want := []int{50, 18, 18, 20, 24}; !slices.Equal(sizes, want) {
		t.Errorf("the decks have %v cards, want %v", sizes, want)
	}
}

func TestTheArithmeticIsRight(t *testing.T) {
	added, multiplied := sums(locale.English).Cards, timesTables(locale.English).Cards
	if len(added) != 19 || len(multiplied) != 37 {
		t.Errorf("%d sums and %d products", len(added), len(multiplied))
	}
	facts := map[string]bool{}
	for _, card := range slices.Concat(added, multiplied) {
		answer := card.Text(cards.WordSide)
		for _, question := range append(strings.Split(card.Fact(cards.WordSide), " = "), card.Text(cards.HintSide)) {
			if question == "" || question == answer {
				continue
			}
			var a, b int
			var sign string
			_, err := fmt.Sscan(question, &a, &sign, &b)
			if err != nil || min(a, b) < 1 || max(a, b) > 10 ||
				strconv.Itoa(map[string]int{"+": a + b, "×": a * b}[sign]) != answer {
				t.Errorf("%s is not %s", question, answer)
			}
			facts[question] = true
		}
	}
	if want := 19 + 45; len(facts) != want {
		t.Errorf("%d different facts, want %d", len(facts), want)
	}
}

func TestTheLettersAreTheLanguagesOwn(t *testing.T) {
	for language, want := range map[locale.Language]string{"en": "26 [Z z]", "nb": "29 [Å å]", "sv": "29 [Ö ö]"} {
		all := capitalAndSmall(language).Cards
		if got := fmt.Sprint(len(all), all[len(all)-1].Texts); got != want {
			t.Errorf("%s: got %s, want %s", language, got, want)
		}
	}
}

func TestTheMainListKnowsItsThemes(t *testing.T) {
	lists := themedLists(locale.English)
	all := readEntry(t, Entry{source: merged(lists)}, locale.English)
	start := 0
	for _, list := range lists {
		if from, to := all.Theme(start + 1); from != start || to != start+list.Size {
			t.Errorf("%v has cards %d to %d", list.Ref, from, to)
		}
		start += list.Size
	}
}

func TestEveryBuiltInListIsReadWholeAndWithNoMessage(t *testing.T) {
	for _, language := range locale.Languages {
		for _, entry := range themedLists(language) {
			r := &Reading{Context: t.Context(), Language: language}
			set := entry.source.read(entry, r)
			if len(set.Cards) != entry.Size || len(r.Problems) > 0 {
				t.Errorf("%s, %s: %d of %d words, and %v", language, entry.Ref, len(set.Cards), entry.Size, r.Problems)
			}
		}
	}
}
