package share

import (
	"crypto/rand"
	"os"
	"slices"
	"strings"
	"testing"

	"parlour/engine/formats/words"
)

var entries = words.EntriesOf(words.Entry{Word: "blåbær", Hint: "Vokser i skogen"}, words.Entry{Word: "<script>", Hint: "a, b; c"}, words.Entry{Word: "word"})

func TestALinkHoldsTheListButDoesNotShowIt(t *testing.T) {
	fragment, _ := Encode("Week 12", entries)
	name, got, err := Decode(fragment)
	if err != nil || name != "Week 12" || !slices.Equal(got.Texts, entries.Texts) || strings.Contains(fragment, "skogen") {
		t.Errorf("%s: %q, %v, %v", fragment, name, got, err)
	}
	for cut := range fragment {
		if _, _, err := Decode(fragment[:cut]); err == nil {
			t.Errorf("a link that is cut at %d is taken", cut)
		}
	}
}

func TestVersion1Opens(t *testing.T) {
	fragment, _ := os.ReadFile("testdata/v1.txt")
	if name, got, err := Decode(strings.TrimSpace(string(fragment))); err != nil || name != "Week 12" || !slices.Equal(got.Texts, entries.Texts) {
		t.Errorf("%q, %v, %v", name, got, err)
	}
}

func TestAnOversizedLinkIsRefused(t *testing.T) {
	var long []words.Entry
	for range 3000 {
		long = append(long, words.Entry{Word: rand.Text()})
	}
	if _, err := Encode("", words.EntriesOf(long...)); err == nil {
		t.Error("it was made")
	}
	if _, _, err := Decode(Prefix + strings.Repeat("A", MaxLength)); err == nil || !strings.Contains(err.Error(), "too large") {
		t.Errorf("it was read: %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	fragment, _ := Encode("Week 12", entries)
	f.Add(fragment)
	f.Add(Prefix + "1.")
	f.Fuzz(func(t *testing.T, fragment string) {
		if _, got, err := Decode(fragment); (err == nil) != (got.Len() > 0) {
			t.Errorf("%v with the error %v", got, err)
		}
	})
}
