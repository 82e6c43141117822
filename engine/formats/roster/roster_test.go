package roster_test

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"parlour/engine/formats/roster"
)

func TestParse(t *testing.T) {
	const first, whole = "Anna|Bo|Åsa", "Anna Berg|Bo Ek|Åsa Lind"
	for text, want := range map[string]string{
		"":                                   "",
		"Anna\r\n\r\n  Bo \r\nA\u030asa\r\n": first,
		"Anna, Bo,Åsa,":                      first,
		"Anna,\nBo,\nÅsa":                    first,
		"Anna\tBo\tÅsa\n":                    first,
		"1. Anna\n2) Bo\n3 Åsa":              first,
		"• Anna\n- Bo\n* Åsa":                first,
		"Class 3A\nAnna\nBo\nÅsa":            first,
		"Autumn\nNamn:\nAnna\nBo\nÅsa":       first,
		"1\tAnna\tF\t3A\n2\tBo\tM\t3A\n3\tÅsa\tF\t3A":                   first,
		"Anna,Berg\nBo,Ek\nÅsa,Lind":                                    whole,
		"Anna Berg\tEva Berg\nBo Ek\tPer Ek\nÅsa Lind\tMia Lind":        whole,
		"sep=;\nNr;Efternamn;Förnamn\n1;Berg;Anna\n2;Ek;Bo\n3;Lind;Åsa": whole,
		"Name,Vorname\nBerg,Anna\nEk,Bo\nLind,Åsa":                      whole,
		"Parent,Pupil\nEva,Anna Berg\nPer,Bo Ek\nMia,\"Åsa Lind\"":      whole,
		"Anna Berg <a@example.org>; Bo Ek <b@example.org>; Åsa Lind":    whole,
		"Berg, Anna\nEk, Bo":                                            "Berg, Anna|Ek, Bo",
		"Anna, Bo, Åsa,\nDan, Eva":                                      "Anna|Bo|Åsa|Dan|Eva",
		"Anna\nAnna\nA. Berg":                                           "Anna|Anna|A. Berg",
		"Pupil 1\nPupil 2":                                              "Pupil 1|Pupil 2",
		"No,First name,Last name\n":                                     "",
		"101\n102":                                                      "101|102",
		"ليلى، عمر":                                                     "ليلى|عمر",
		"=SUM(1,2)\n<b>Bo</b>\n-Åsa\n":                                  "=SUM(1,2)|<b>Bo</b>|-Åsa",
	} {
		if got := strings.Join(roster.Parse(text), "|"); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestReadTakesTextsAndDocumentsAndNamesTheRest(t *testing.T) {
	var document bytes.Buffer
	archive := zip.NewWriter(&document)
	err := archive.AddFS(fstest.MapFS{
		"mimetype": {Data: []byte("application/vnd.oasis.opendocument.spreadsheet")},
		"content.xml": {Data: []byte(`<document-content><body><spreadsheet><table>
			<table-row><table-cell><p>Surname</p></table-cell><table-cell><p>First name</p></table-cell></table-row>
			<table-row><table-cell><p>Ek</p></table-cell><table-cell><p>Bo</p></table-cell></table-row>
			</table></spreadsheet></body></document-content>`)},
	})
	if err != nil || archive.Close() != nil {
		t.Fatal("the spreadsheet was not written:", err)
	}
	names, problems := roster.Read(t.Context(), fstest.MapFS{
		"a.txt": {Data: []byte("Bj\xf6rn\r\nAnna\r\n")},
		"b.ods": {Data: document.Bytes()},
		"c.pdf": {Data: []byte("%PDF-1.4")},
	})
	if !slices.Equal(names, []string{"Björn", "Anna", "Bo Ek"}) || len(problems) != 1 {
		t.Errorf("got %q and %v", names, problems)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("Nr;Name\n1;\"Berg,\nAnna\"\n")
	f.Add("Name\nName\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range roster.Parse(text) {
			if name == "" || strings.ContainsAny(name, "\t\r\n") {
				t.Errorf("%q is no name", name)
			}
		}
	})
}

func TestAListThatIsPastedAgainAddsOnlyItsNewNames(t *testing.T) {
	known := []string{"Anna", "Anna 2", "Bo"}
	if got := roster.WithoutKnown(known, []string{"Anna", "bo", "Cia", "Anna"}); !slices.Equal(got, []string{"Cia"}) {
		t.Errorf("got %q", got)
	}
	if got := roster.WithoutKnown(known, []string{"Bo"}); !slices.Equal(got, []string{"Bo"}) {
		t.Errorf("a second Bo gives %q", got)
	}
}

func TestNamesake(t *testing.T) {
	if got := roster.Namesake([]string{"Anna"}, []string{"Anna K", "Bo", "anna"}); got != "anna" {
		t.Errorf("got %q", got)
	}
	if got := roster.Namesake([]string{"Pupil 1"}, []string{"Pupil 2", "Pupil"}); got != "" {
		t.Errorf("%q is nobody's namesake", got)
	}
}
