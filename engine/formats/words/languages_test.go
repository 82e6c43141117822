package words

import (
	"testing"

	"parlour/engine/alphabet"
)

func TestLanguagesAreDeclaredNamedOrGuessed(t *testing.T) {
	const rows = "\ncat;meows\ndog;barks"
	for start, want := range map[string]string{
		"# language: pl, en": "pl en", "#Language: Polish": "pl ?", `"# language: no, pt-BR";`: "nb pt", "# language: sw yo": "sw yo",
		"# language: und, sv\nPolski;English": "? sv", "Polski;English": "pl en", "German;Swedish": "de sv", "Deutsch;Englisch": "de en",
		"FRANCAIS;anglais": "fr en", "Język polski;Język angielski": "pl en", "suomi;ruotsi": "fi sv", "Engelsk;Nordsamisk": "en se",
		"английский;Deutsch": "en de", "en;sv": "en sv", "EN;NO": "en nb", "eng;swe": "en sv", "word_en;word_de": "en de",
		"Word (English);Hint": "en ?", "Svenskt ord;Engelskt ord": "sv en", "Week 3\nNorsk bokmål;In English": "nb en", "Word;Hint": "? ?",
	} {
		wantList(t, "list.csv", []byte(start+rows), pets)
		wantLanguages(t, "list.csv", start+rows, want)
	}
	for text, want := range map[string]string{
		"uk;sv\nкіт;katt":                          "uk sv",
		"żółw;kaşık\nłyżka;ışık":                   "pl tr",
		"Nr;en;sv;Level;de\n1;cat;katt;easy;Katze": "en sv de",
		"Polski\nkot\npies":                        "pl ?",
		"# language: sv, en\nHint;Word\ncat;katt":  "sv en",
		"cat;猫\nowl;بومة":                          "? ?",
		"he;el\nshe;ella":                          "? ?",
		"svenska;Swedish\nkatt;cat":                "? ?",
		"French;Spanish\nGerman;Danish":            "? ?",
	} {
		wantLanguages(t, "list.csv", text, want)
	}
}

func TestEveryLanguageIsKnownByItsOwnName(t *testing.T) {
	for _, a := range alphabet.All() {
		if got := languageOf(a.Name); got != a.Code {
			t.Errorf("%s is %q, want %s", a.Name, got, a.Code)
		}
	}
}

func TestALanguageThatIsNotKnownIsReported(t *testing.T) {
	wantList(t, "list.txt", []byte("# language: Elvish\ncat"), "cat / !1 words.unknown-language")
}

func TestALanguageFollowsItsColumn(t *testing.T) {
	list, _ := readWith("list.txt", []byte("# language: en, sv\ncat;katt"), Options{WordColumn: 2})
	if columns := list.Entries.Columns; columns[0].Language != "sv" || columns[1].Language != "en" {
		t.Errorf("columns = %v", columns)
	}
}
