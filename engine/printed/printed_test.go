package printed

import (
	"context"
	"errors"
	"io"
	"strconv"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/locale"
)

func pageOf(set cards.Set) Page {
	return Page{Title: set.Name, Language: locale.English, Parts: []Part{{set, UsualSides(set, locale.English)}}}
}

func written(t *testing.T, page Page) (string, Result) {
	t.Helper()
	var out strings.Builder
	result, err := page.Write(t.Context(), &out, nil)
	if err != nil {
		t.Fatal(err)
	}
	return out.String(), result
}

func TestUsersTextStaysText(t *testing.T) {
	const markup = `"'></style></title><x-evil onclick="x">%s&amp;`
	page, _ := written(t, pageOf(cards.Set{
		Name:    markup,
		Deck:    true,
		Columns: []cards.Column{{Title: markup, Language: markup}},
		Cards: []cards.Card{
			{Texts: []string{markup}, Facts: []string{markup}, Picture: &cards.Picture{Drawing: "banana"}},
		},
	}))
	const escaped = `&#34;&#39;&gt;&lt;/style&gt;&lt;/title&gt;&lt;x-evil onclick=&#34;x&#34;&gt;%s&amp;amp;`
	if all, safe := strings.Count(page, "x-evil"), strings.Count(page, escaped); all != safe || safe < 8 {
		t.Errorf("%d of %d texts are escaped", safe, all)
	}
	if !strings.Contains(page, `src="data:image/png;base64,iVBOR`) || strings.Contains(page, "<script") ||
		strings.Contains(page, "://") {
		t.Error("the page should hold its drawing, and need nothing else")
	}
}

func TestACardThatLacksASideIsStillAPair(t *testing.T) {
	page, result := written(t, pageOf(cards.Set{
		Columns: []cards.Column{{Language: "ar"}, {Language: "en"}, {}},
		Cards: []cards.Card{
			{Texts: []string{"قط", "cat"}},
			{Texts: []string{"", "dog"}},
			{Texts: []string{"", "", "third"}},
		},
	}))
	for part, want := range map[string]int{">dog</p>": 2, `<p lang="ar" dir="auto"`: 1, ">third</p>": 0, ">third</td>": 1} {
		if got := strings.Count(page, part); got != want || result.Pairs != 2 {
			t.Errorf("%d pairs have %s %d times, want %d", result.Pairs, part, got, want)
		}
	}
}

func TestAHugeSetIsCutAndSaysSo(t *testing.T) {
	set := cards.Set{Columns: make([]cards.Column, 1)}
	for i := range 1500 {
		set.Cards = append(set.Cards, cards.Card{Texts: []string{"word" + strconv.Itoa(i)}})
	}
	page, result := written(t, pageOf(set))
	if result.Pairs != 1000 || result.Sheets != 100 || len(result.Problems) != 1 ||
		strings.Contains(page, "word1000") ||
		!strings.Contains(page, "Only the first") {
		t.Errorf("got %+v", result)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := pageOf(set).Write(cancelled, io.Discard, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
	if _, err := pageOf(cards.Set{}).Write(t.Context(), io.Discard, nil); !errors.Is(err, ErrNothing) {
		t.Errorf("an empty set gave %v", err)
	}
}

func TestLongerTextsAreSetSmaller(t *testing.T) {
	for text, want := range map[string][2]float64{
		"cat": {22, 22}, "hippopotamus": {13, 15}, "menneskerettighetsorganisasjon": {10, 12}, "A small animal that purrs": {16, 16},
		strings.Repeat("a few words ", 16): {7, 9}, strings.Repeat("猫", 30): {13, 15},
	} {
		if size, _ := fit(text); size < want[0] || size > want[1] {
			t.Errorf("%q is %g pt, want %v", text, size, want)
		}
	}
}

func TestAnEmojiIsPrintedAsAPicture(t *testing.T) {
	page, _ := written(t, pageOf(cards.Set{
		Deck:    true,
		Columns: []cards.Column{{}},
		Cards:   []cards.Card{{Texts: []string{"dog"}, Picture: &cards.Picture{Drawing: "🐶"}}},
	}))
	if !strings.Contains(page, `alt="dog" src="data:image/png;base64,iVBOR`) {
		t.Error("the page lacks the dog")
	}
}
