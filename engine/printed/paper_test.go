package printed

import (
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"parlour/engine/cards"
	"parlour/engine/locale"
)

// listOf takes a word, or a word and its hint with "=" between them.
func listOf(lines ...string) cards.Set {
	set := cards.Set{Name: "Week 12", Columns: make([]cards.Column, 2)}
	for _, line := range lines {
		set.Cards = append(set.Cards, cards.Card{Texts: strings.Split(line, "=")})
	}
	return set
}

// numbered has the words "zqaa", "zqab" and so on, with the hints "hint 0", "hint 1" and so on.
func numbered(count int) cards.Set {
	var lines []string
	for i := range count {
		lines = append(lines, fmt.Sprintf("zq%c%c=hint %d", 'a'+i/26, 'a'+i%26, i))
	}
	return listOf(lines...)
}

func paperOf(kind Kind, sets ...cards.Set) Page {
	page := Page{Title: "Week 12", Language: locale.English, Kind: kind, Seed: 1}
	for _, set := range sets {
		page.Parts = append(page.Parts, Part{set, kind.UsualSides(set, locale.English)})
	}
	return page
}

func laidOut(t *testing.T, page Page) []Sheet {
	t.Helper()
	sheets, err := page.newPlan(nil).layOut()
	if err != nil {
		t.Fatal(err)
	}
	return sheets
}

func textsWith(prefix string, marks []Mark) (texts []string) {
	for _, mark := range marks {
		if strings.HasPrefix(mark.Text, prefix) {
			texts = append(texts, mark.Text)
		}
	}
	return texts
}

func textAt(sheet Sheet, x, y float64) string {
	for _, mark := range sheet.Marks {
		box := mark.Box
		if mark.Shape == Text && x > box.X && x < box.X+box.W && y > box.Y && y < box.Y+box.H {
			return mark.Text
		}
	}
	return ""
}

func TestATestHasTwoOrdersAndItsKeyFollowsBoth(t *testing.T) {
	set := numbered(25)
	sheets := laidOut(t, paperOf(Test, set))
	if len(sheets) != 3 || sheets[1].IsKey || !sheets[2].IsKey {
		t.Fatalf("got %d sheets, want A, B and the key", len(sheets))
	}
	a, b := textsWith("hint", sheets[0].Marks), textsWith("hint", sheets[1].Marks)
	key := textsWith("zq", sheets[2].Marks)
	if len(a) != 25 || len(b) != 25 || len(key) != 50 {
		t.Fatalf("%d and %d questions have %d answers", len(a), len(b), len(key))
	}
	for i, hint := range slices.Concat(a, b) {
		isCard := func(c cards.Card) bool { return slices.Equal(c.Texts, []string{key[i], hint}) }
		if !slices.ContainsFunc(set.Cards, isCard) || a[i%25] == b[i%25] {
			t.Errorf("%q is answered by %q, or has one place in both versions", hint, key[i])
		}
	}
}

func TestATestsAnswersStandOnlyOnTheKey(t *testing.T) {
	set := listOf("ocelot=A wild ocelot", "taxi=Taxi", "spelling", "banana", "sofa=seat", "couch=seat")
	set.Cards[3].Picture = cards.DrawingPicture("banana")
	page, _ := written(t, paperOf(Test, set))
	questions, key, _ := strings.Cut(page[strings.Index(page, "<body>"):], "answer-key")
	for _, card := range set.Cards {
		if word := card.Texts[0]; strings.Contains(strings.ToLower(questions), word) || !strings.Contains(key, word) {
			t.Errorf("%q is given away, or is not in the key", word)
		}
	}
	if !strings.Contains(questions, "s_e_l_n_") || !strings.Contains(key, "sofa / couch") {
		t.Error("a word with no clue should have gaps, and words with one clue should both be right")
	}
}

func TestTheKeyJoinsEachClueToItsWord(t *testing.T) {
	set := numbered(13)
	joined := 0
	for _, sheet := range laidOut(t, paperOf(Match, set)) {
		for _, mark := range sheet.Marks {
			if mark.Shape != Loop {
				continue
			}
			joined++
			pair := []string{textAt(sheet, 170, mark.Box.Y+mark.Box.H), textAt(sheet, 10, mark.Box.Y)}
			isCard := func(c cards.Card) bool { return slices.Equal(c.Texts, pair) }
			if !sheet.IsKey || mark.Box.H == 0 || !slices.ContainsFunc(set.Cards, isCard) {
				t.Errorf("%q are joined by %+v", pair, mark.Box)
			}
		}
	}
	if joined != 13 {
		t.Errorf("%d pairs are joined", joined)
	}
}

func TestTheSolutionMarksEveryWordInItsReadingDirection(t *testing.T) {
	for words, direction := range map[string]float64{
		"CAT CATERPILLAR DOG": 1, "كلب شمس قمر": -1, "ねこ がっこう コーヒー 図書館 학교": 1,
	} {
		for _, language := range []locale.Language{"en", "ar"} {
			page := paperOf(Search, listOf(strings.Fields(words)...))
			page.Language = language
			var found []string
			for _, sheet := range laidOut(t, page) {
				for _, mark := range sheet.Marks {
					if mark.Shape == Loop && sheet.IsKey && mark.Box.W*direction >= 0 {
						found = append(found, lettersUnder(mark, sheet))
					}
				}
			}
			slices.Sort(found)
			if !slices.Equal(found, slices.Sorted(strings.FieldsSeq(words))) {
				t.Errorf("in %s, %q are marked for %q", language, found, words)
			}
		}
	}
}

func lettersUnder(loop Mark, sheet Sheet) (letters string) {
	box := loop.Box
	steps := math.Round(max(math.Abs(box.W), math.Abs(box.H)) / (loop.Size / loopShare))
	for step := 0.0; step <= steps; step++ {
		letters += textAt(sheet, box.X+box.W*step/steps, box.Y+box.H*step/steps)
	}
	return letters
}

func TestNoTwoBingoCardsHaveTheSameWords(t *testing.T) {
	for _, each := range []struct{ words, asked, cards, cells int }{
		{5, 0, 5, 4}, {7, 35, 35, 4}, {8, 30, 30, 4}, {9, 0, 30, 6}, {12, 200, 200, 9}, {25, 31, 31, 16}, {300, 1, 1, 16},
	} {
		page := paperOf(Bingo, numbered(each.words))
		page.Copies = each.asked
		marks := map[int][]Mark{}
		for _, sheet := range laidOut(t, page) {
			for _, mark := range sheet.Marks {
				marks[mark.bingoCard] = append(marks[mark.bingoCard], mark)
			}
		}
		called := textsWith("zq", marks[0])
		different := map[string]bool{}
		for card := range each.cards {
			words := slices.Compact(slices.Sorted(slices.Values(textsWith("zq", marks[card+1]))))
			different[fmt.Sprint(words)] = true
			if len(words) != each.cells ||
				slices.ContainsFunc(words, func(w string) bool { return !slices.Contains(called, w) }) {
				t.Errorf("%+v: a card has %q", each, words)
			}
		}
		text, _ := written(t, page)
		if count := strings.Count(text, `class="bingo-card"`); count != each.cards || len(different) != count {
			t.Errorf("%+v: %d of %d cards differ", each, len(different), count)
		}
	}
}

func TestASetThatDoesNotSuitIsToldWhy(t *testing.T) {
	tooMany, huge := paperOf(Bingo, numbered(6)), paperOf(Match, numbered(60))
	tooMany.Copies, huge.Copies = 16, MaxCopies
	for want, page := range map[string]Page{
		"needs words":      paperOf(Test, listOf("猫")),
		"at least two":     paperOf(Match, listOf("cat", "dog")),
		"2 to 26 letters":  paperOf(Search, listOf("12", "a")),
		"at least 5":       paperOf(Bingo, listOf("a", "b", "c", "d", "D")),
		"at most 15":       tooMany,
		"too much":         huge,
		"no words or pict": paperOf(Test, cards.Set{}),
	} {
		_, inPreview := page.Preview()
		_, inWriting := page.Write(t.Context(), io.Discard, nil)
		for _, err := range []error{inPreview, inWriting} {
			if err == nil || !strings.Contains(locale.English.Explain(err), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
}

func TestWhatIsLeftOutIsNamed(t *testing.T) {
	_, result := written(t, paperOf(Match, listOf("cat=purrs", "dog=barks", "emu"), listOf("fox")))
	if told := fmt.Sprint(result.Problems); !strings.Contains(told, "emu") || !strings.Contains(told, "at least two") {
		t.Errorf("got %s", told)
	}
}

func TestAPictureIsStoredOnceAndABrokenOneLeavesNoHole(t *testing.T) {
	set := numbered(7)
	set.Cards[0].Picture = cards.DrawingPicture("banana")
	set.Cards[1].Picture = &cards.Picture{File: cards.File{FS: fstest.MapFS{}, Path: "gone.png", Name: "gone.png"}}
	bingo := paperOf(Bingo, set)
	page, result := written(t, bingo)
	shown := strings.Count(page, "<use")
	if strings.Count(page, "data:image") != 1 || shown < 10 || shown >= strings.Count(page, ">zqaa<") ||
		len(result.Problems) != 1 {
		t.Errorf("%d pictures are shown, with %v", shown, result.Problems)
	}
	bingo.WordsOnly = true
	page, _ = written(t, bingo)
	if strings.Contains(page, "data:image") {
		t.Error("large words should come with no pictures")
	}
}

func TestUsersTextStaysTextOnEveryKind(t *testing.T) {
	const markup = `"'><x-evil>`
	set := numbered(6)
	set.Name, set.Columns[0].Language = markup, markup
	set.Cards[0].Texts = []string{markup, "a" + markup}
	for _, kind := range Kinds() {
		page, _ := written(t, paperOf(kind, set))
		if strings.Contains(page, "<x-evil") || strings.Contains(page, `"'>`) || !strings.Contains(page, "&lt;x-evil") {
			t.Errorf("%s does not keep it as text", kind)
		}
	}
}

func TestEveryMarkLiesOnItsSheetAndThePreviewIsTheFirst(t *testing.T) {
	text := rapid.OneOf(
		rapid.StringMatching(`[a-zéW]{0,30}`),
		rapid.StringMatching(`([a-z]{1,12} ){1,25}\.`),
		rapid.StringMatching(`[ا-ي]{2,9}|[ぁ-ん]{1,12}`),
	)
	rapid.Check(t, func(t *rapid.T) {
		set := listOf()
		for range rapid.IntRange(0, 30).Draw(t, "cards") {
			card := cards.Card{Texts: []string{text.Draw(t, "word"), text.Draw(t, "hint")}}
			if rapid.Bool().Draw(t, "has a picture") {
				card.Picture = cards.DrawingPicture(fmt.Sprint(len(set.Cards)))
			}
			set.Cards = append(set.Cards, card)
		}
		set.Deck = rapid.Bool().Draw(t, "is a deck")
		page := paperOf(rapid.SampledFrom(Kinds()[1:]).Draw(t, "kind"), set)
		page.Language = rapid.SampledFrom([]locale.Language{"en", "ar"}).Draw(t, "language")
		page.Seed, page.Copies = rapid.Uint64().Draw(t, "seed"), 2
		sheets, err := page.newPlan(nil).layOut()
		preview, inPreview := page.Preview()
		if (err == nil) != (inPreview == nil) || err == nil && !reflect.DeepEqual(preview, sheets[0]) {
			t.Fatalf("the preview (%v) is not the first sheet (%v)", inPreview, err)
		}
		for _, sheet := range sheets {
			for _, mark := range sheet.Marks {
				box := mark.Box
				if min(box.X, box.Y, box.X+box.W, box.Y+box.H) < -0.01 ||
					mark.Shape != Loop && min(box.W, box.H) <= 0 ||
					box.X+box.W > SheetWidth+0.01 ||
					box.Y+box.H > SheetHeight+0.01 {
					t.Fatalf("%+v is off the sheet", mark)
				}
			}
		}
	})
}

func BenchmarkPreview(b *testing.B) {
	for _, kind := range Kinds() {
		page := paperOf(kind, numbered(600))
		b.Run(string(kind), func(b *testing.B) {
			for b.Loop() {
				_, err := page.Preview()
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
