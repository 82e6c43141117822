package words

import (
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestVersion1IsStillRead(t *testing.T) {
	stored, err := os.ReadFile("testdata/version-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, data := range inEveryEncoding(Decode(stored)) {
		wantList(t, "list.txt", data, `Word (Hint) / blåbær (Vokser i skogen; blå, søt) / 1. mai / #hashtag ("Quoted" - or not) / Yes, please`)
	}
}

func TestNewerVersionIsRefused(t *testing.T) {
	wantRefusal(t, "list.txt", []byte(ownHeading+"2\ncat\n"), "words.newer")
}

func TestOwnListSavedByASpreadsheet(t *testing.T) {
	wantList(t, "list.txt", []byte("\""+ownHeading+"1\"\t\r\ncat\t\"meows, purrs\"\r\ndog\t\r\n"), "cat (meows, purrs) / dog")
}

func TestEncodeRoundTrip(t *testing.T) {
	misleading := rapid.SampledFrom([]string{
		"word", "Hint", "sep=", "#", "# ", "1. ", "- ", " - ", `"`, ";", ",", "=", ":", "\t", "\n", " ",
		"å", "a\u030a", "\u030a", "\u200d", "\ufeff", "ﬁ", "\xff", "<b>", "Week 12",
	})
	text := rapid.Custom(func(t *rapid.T) (text string) {
		for range rapid.IntRange(0, 4).Draw(t, "pieces") {
			text += rapid.OneOf(misleading, rapid.StringN(0, 3, -1)).Draw(t, "piece")
		}
		return text
	})
	rapid.Check(t, func(t *rapid.T) {
		var entries []Entry
		for range rapid.IntRange(1, 20).Draw(t, "count") {
			entry, err := NewEntry(text.Draw(t, "word"), text.Draw(t, "hint"))
			if err == nil && !slices.ContainsFunc(entries, func(e Entry) bool { return Key(e.Word) == Key(entry.Word) }) {
				entries = append(entries, entry)
			}
		}
		list, _ := read("list.txt", Encode(entries))
		if !slices.Equal(list.Entries, entries) || len(list.Problems) > 0 {
			t.Fatalf("%q came back as %q, %v", entries, list.Entries, list.Problems)
		}
	})
}
