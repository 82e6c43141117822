package words

import (
	"os"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"parlour/engine/cards"
)

func TestVersion1IsStillRead(t *testing.T) {
	stored, err := os.ReadFile("testdata/version-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, data := range inEveryEncoding(Decode(stored)) {
		wantList(
			t,
			"list.txt",
			data,
			`Word (Hint) / blåbær (Vokser i skogen; blå, søt) / 1. mai / #hashtag ("Quoted" - or not) / Yes, please`,
		)
	}
}

func TestVersion2IsStillRead(t *testing.T) {
	stored, err := os.ReadFile("testdata/version-2.txt")
	if err != nil {
		t.Fatal(err)
	}
	want := Entries{
		Columns: []cards.Column{{Title: "Hint", Language: "pl"}, {Title: "Word"}, {Language: "ar"}},
		Texts: []string{
			"żółw",
			"turtle",
			"سلحفاة",
			"3+4",
			"7",
			"",
			"#1",
			"",
			"two\nlines",
			"",
			`"Yes"`,
			"",
			"3+4",
			"7",
			"",
		},
	}
	for _, data := range inEveryEncoding(Decode(stored)) {
		if list, err := read("list.txt", data); err != nil || !reflect.DeepEqual(list.Entries, want) {
			t.Errorf("got %v, %v", list.Entries, err)
		}
	}
}

func TestVersion1IsWrittenWhenItSaysItAll(t *testing.T) {
	titled := EntriesOf(Entry{"cat", ""})
	titled.Columns[0].Title = "Animal"
	for version, lists := range map[int][]Entries{
		1: {{}, EntriesOf(Entry{"cat", "meows"}, Entry{"#tag", ""})},
		2: {titled, EntriesOf(Entry{"3+4", "7"}), EntriesOf(Entry{"bat", "flies"}, Entry{"bat", "hits"})},
	} {
		for _, entries := range lists {
			if text := string(Encode(entries)); versionOf(text) != version {
				t.Errorf("%q is not in version %d", text, version)
			}
		}
	}
}

func TestNewerVersionIsRefused(t *testing.T) {
	wantRefusal(t, "list.txt", []byte(ownHeading+"3\ncat\n"), "words.newer")
}

func TestOwnListSavedByASpreadsheet(t *testing.T) {
	wantList(
		t,
		"list.txt",
		[]byte("\""+ownHeading+"1\"\t\r\ncat\t\"meows, purrs\"\r\ndog\t\r\n"),
		"cat (meows, purrs) / dog",
	)
}

func TestEncodeRoundTrip(t *testing.T) {
	misleading := rapid.SampledFrom([]string{
		"word", "Hint", "sep=", "#", "# ", "1. ", "- ", " - ", `"`, ";", ",", "=", ":", "\t", "\n", " ",
		"å", "a\u030a", "\u030a", "\u200d", "\ufeff", "ﬁ", "<b>", "Week 12", "ł", `\`, "\r", "\u00a0", "\x1a",
	})
	text := rapid.Custom(func(t *rapid.T) (text string) {
		for range rapid.IntRange(0, 4).Draw(t, "pieces") {
			text += rapid.OneOf(misleading, rapid.StringN(0, 3, -1)).Draw(t, "piece")
		}
		return text
	})
	rapid.Check(t, func(t *rapid.T) {
		entries := Entries{Columns: make([]cards.Column, rapid.IntRange(2, 4).Draw(t, "columns"))}
		if rapid.Bool().Draw(t, "described") {
			for i := range entries.Columns {
				entries.Columns[i] = cards.Column{
					Title:    text.Draw(t, "title"),
					Language: rapid.SampledFrom([]string{"", "pl", "zh"}).Draw(t, "language"),
				}
			}
		}
		for range len(entries.Columns) * rapid.IntRange(1, 8).Draw(t, "rows") {
			entries.Texts = append(entries.Texts, text.Draw(t, "text"))
		}
		list, _ := read("list.txt", Encode(entries))
		if !reflect.DeepEqual(list.Entries, entries) || len(list.Problems) > 0 {
			t.Fatalf("%v came back as %v, %v", entries, list.Entries, list.Problems)
		}
	})
}
