package suggest

import (
	"os"
	"slices"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/drawings"
	"parlour/engine/locale"
)

// propose returns the pictures for rows such as "dog=Hund". Languages is the columns' codes, as in "en=de" or "=".
func propose(t *testing.T, languages string, rows ...string) []string {
	t.Helper()
	var set cards.Set
	for language := range strings.SplitSeq(languages, "=") {
		set.Columns = append(set.Columns, cards.Column{Language: language})
	}
	for _, row := range rows {
		set.Cards = append(set.Cards, cards.Card{Texts: strings.Split(row, "=")})
	}
	pictures, err := Pictures(t.Context(), set, "de")
	if err != nil {
		t.Fatal(err)
	}
	return pictures
}

func TestWordsAreFoundAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct{ languages, row, want string }{
		{"en", "The CAT (pet)", "cat"},
		{"en", "moggy/cat", "cat"},
		{"en", "cats", "cat"},
		{"en", "to run", "🏃"},
		{"en", "run", "🏃"},
		{"en", "to fly", ""},
		{"en", "bear (v.)", ""},
		{"en", "red, round and sweet", ""},
		{"en", "stubborn", ""},
		{"en", "animal", ""},
		{"de", "die Katze, -n", "cat"},
		{"sv", "katt, en", "cat"},
		{"sv", "katten", "cat"},
		{"nb", "å løpe", "🏃"},
		{"da", "at løbe", "🏃"},
		{"fr", "l’éléphant", "elephant"},
		{"es", "los gatos", "cat"},
		{"tr", "KIRMIZI", "🔴"},
		{"uk", "п’ять", "dots-5"},
		{"ar", "الْمَاء", "💧"},
		{"it", "burro", ""},
		{"it=en", "gatto=cat", "cat"},
		{"en=en", "dairy farmer=milk", ""},
		{"en=de", "x=🐸", "🐸"},
	} {
		if got := propose(t, c.languages, c.row)[0]; got != c.want {
			t.Errorf("%s in %s got %q, want %q", c.row, c.languages, got, c.want)
		}
	}
}

func TestTheWholeListTellsTheLanguage(t *testing.T) {
	for list, want := range map[string]string{
		"kind gift":                    ",🎁",
		"kind hat because":             ",hat,",
		"Kind Gift Katze Igel":         "🧒,,cat,hedgehog",
		"burro sedia gatto mela letto": ",,,,",
	} {
		if got := strings.Join(propose(t, "", strings.Fields(list)...), ","); got != want {
			t.Errorf("%s got %s, want %s", list, got, want)
		}
	}
}

func TestAbstractWordsGetNoPicture(t *testing.T) {
	for language, list := range map[string]string{
		"en": "because very Tuesday although idea freedom maybe important difficult between already enough " +
			"reason truth future lucky quiet careful become believe problem example opinion during without",
		"sv": "eftersom mycket tisdag fastän idé frihet kanske viktig svår mellan redan sanning framtid tyst utan",
		"de": "weil sehr Dienstag obwohl Idee Freiheit vielleicht wichtig schwer zwischen schon Zukunft leise ohne",
		"fr": "parce très mardi idée liberté important difficile entre déjà assez raison vérité avenir calme sans",
	} {
		words := strings.Fields(list)
		for i, picture := range propose(t, language, words...) {
			if picture != "" {
				t.Errorf("%s got %s", words[i], picture)
			}
		}
	}
}

// TestFirstWordsGetFittingPictures takes each language's column alone, with no language declared. The last column
// has the model-labelled pictures that fit.
func TestFirstWordsGetFittingPictures(t *testing.T) {
	for _, file := range []string{"first-words.csv", "held-out.csv"} {
		data, err := os.ReadFile("testdata/" + file)
		if err != nil {
			t.Fatal(err)
		}
		lines := strings.Split(strings.TrimSpace(string(data)), "\n")
		titles := strings.Split(lines[0], ";")
		for column, language := range titles[:len(titles)-1] {
			var words, fits, missing, wrong []string
			for _, line := range lines[1:] {
				cells := strings.Split(line, ";")
				words, fits = append(words, cells[column]), append(fits, cells[len(cells)-1])
			}
			for i, picture := range propose(t, "", words...) {
				if picture == "" {
					missing = append(missing, words[i])
				} else if !strings.Contains(fits[i], picture) {
					wrong = append(wrong, words[i]+" "+picture)
				}
			}
			right := len(words) - len(missing) - len(wrong)
			t.Logf("%s, %s: %d of %d fit. Wrong: %q. None: %q", file, language, right, len(words), wrong, missing)
			if right*6 < len(words)*5 || len(wrong)*25 > len(words) {
				t.Errorf("%s, %s: too few fit, or too many are wrong", file, language)
			}
		}
	}
}

func TestTheTableOfFirstWordsIsWhole(t *testing.T) {
	for _, row := range strings.Split(strings.TrimSpace(firstWords), "\n")[1:] {
		cells := strings.Split(row, "|")
		if len(cells) != 13 || !drawings.Exists(cells[0]) {
			t.Errorf("%s has no picture, or not twelve languages", row)
		}
	}
}

func TestSearchFindsAPictureByItsNameInEveryLanguage(t *testing.T) {
	index, err := NewIndex(locale.English)
	if err != nil {
		t.Fatal(err)
	}
	for _, query := range strings.Fields("zebra zebr Zèbre cebra seepra sebra зебра 🦓") {
		if found := index.Search(query); slices.Index(found, "🦓") != 0 {
			t.Errorf("%s found %q", query, found)
		}
	}
	for _, language := range locale.Languages {
		if found := index.Search(language.Picture("hedgehog")); !slices.Contains(found, "hedgehog") {
			t.Errorf("%s found %q", language, found)
		}
	}
}
