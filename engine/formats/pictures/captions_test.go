package pictures

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func captioned(t testing.TB, text string) Deck {
	t.Helper()
	folder := named("IMG_1.JPG", "blåbær.png", "red_fox.png")
	folder["Captions.CSV"] = []byte(text)
	return readDeck(t, folder.fs())
}

func captionsOf(deck []Picture) (all []string) {
	for _, picture := range deck {
		line := picture.Name + "|" + picture.Fact
		for _, language := range slices.Sorted(slices.Values(Languages(deck))) {
			line += fmt.Sprint(picture.In(language))
		}
		all = append(all, line)
	}
	return all
}

// savedCaptions is the same captions, as people and their programs save them.
func savedCaptions() map[string]string {
	const (
		commas     = "IMG_1.JPG,Bjørn,\"Big, brown; shy\"\nblåbær.png,,Søt\n"
		semicolons = "fil;navn;fakta\r\nIMG_1.JPG;Bjørn;\"Big, brown; shy\"\r\nblåbær.png;;Søt\r\n;;\r\n"
		tabs       = "IMG_1.JPG\tBjørn\tBig, brown; shy\r\nblåbær.png\t\tSøt"
	)
	windows, _ := charmap.Windows1252.NewEncoder().String(semicolons)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(tabs)
	return map[string]string{
		"commas":            commas,
		"semicolons":        semicolons,
		"tabs":              tabs,
		"Windows-1252":      windows,
		"UTF-16":            wide,
		"BOM and header":    "\ufeffFile,Name,Fact\n" + commas,
		"unknown header":    "Datei,Tier,Wissen\n" + commas,
		"title and remarks": "sep=,\nOur trip,,\n\nfile,name,fact\n# the best\n" + commas,
		"stray NUL":         strings.Replace(commas, "Bjørn", "Bjørn\x00", 1),
		"old Mac":           strings.ReplaceAll(commas, "\n", "\r"),
		"typed":             "img_1.jpg, \"Bjørn\" , Big, brown; shy\nbla\u030abær.png, , Søt",
		"no extensions":     "img 1,Bjørn,\"Big, brown; shy\"\nblåbær,,Søt",
		"paths":             "C:\\Photos\\IMG_1.HEIC,Bjørn,\"Big,\nbrown; shy\"\n./blåbær.png,,Søt",
		"other order":       "Fact,Name,File name,Source\n\"Big, brown; shy\",Bjørn,IMG_1.JPG,me\nSøt,blåbær,blåbær.png,me",
		"index column":      "1;IMG_1.JPG;Bjørn;Big, brown; shy\n2;blåbær.png;;Søt",
	}
}

func TestCaptionsAsPeopleSaveThem(t *testing.T) {
	for kind, text := range savedCaptions() {
		t.Run(kind, func(t *testing.T) {
			deck := captioned(t, text)
			want := []string{"Bjørn|Big, brown; shy", "blåbær|Søt", "red fox|"}
			if got := captionsOf(deck.Pictures); !slices.Equal(got, want) {
				t.Errorf("captions = %q, want %q", got, want)
			}
			wantProblems(t, deck.Problems)
		})
	}
}

func TestCaptionsWithoutNames(t *testing.T) {
	if got := captioned(t, "file,fact\nred_fox.png,Sly").Pictures[2]; got.Name != "red fox" || got.Fact != "Sly" {
		t.Errorf("picture = %+v", got)
	}
}

func TestStrayQuoteSpoilsNoOtherRow(t *testing.T) {
	got := captionsOf(captioned(t, "IMG_1.JPG,\"Bear,Big\nred_fox.png,Fox,\"Sly\"").Pictures)
	if want := []string{`"Bear|Big`, "blåbær|", "Fox|Sly"}; !slices.Equal(got, want) {
		t.Errorf("captions = %q, want %q", got, want)
	}
}

func TestBadCaptionRowsAreReportedWithTheirLine(t *testing.T) {
	folder := named("a.png", "a.gif", "b.png")
	folder["c.heic"] = []byte("x")
	folder["captions.csv.txt"] = []byte("typo.png,X\nb.png,Bee,\"Two\nlines\"\na,Ant\nB.PNG,Again\nc.heic,Cat")
	deck := readDeck(t, folder.fs())
	var got []string
	for _, p := range deck.Problems {
		got = append(got, fmt.Sprint(p.Line, " ", keyOf(p)))
	}
	want := []string{
		"0 content.picture-heic",
		"1 content.captions-unknown",
		"4 content.captions-ambiguous",
		"5 content.captions-twice",
	}
	if !slices.Equal(got, want) || deck.Pictures[2].Name != "Bee" {
		t.Errorf("problems = %q, want %q; captions = %q", got, want, captionsOf(deck.Pictures))
	}
}

func TestWrittenCaptionsHoldNoFormula(t *testing.T) {
	folder := named("-1.png", "a.png")
	folder[CaptionsFile] = []byte("-1.png,@SUM(A1),=1+1\na.png,''=kept,\"So; +2\"")
	want := []string{"@SUM(A1)|=1+1", "'=kept|So; +2"}
	folder[CaptionsFile] = Captions(readDeck(t, folder.fs()).Pictures)
	if got := string(
		folder[CaptionsFile],
	); got != "\ufefffile,name,fact\n'-1.png,'@SUM(A1),'=1+1\na.png,''=kept,So;' +2\n" {
		t.Errorf("written as %q", got)
	}
	if got := captionsOf(readDeck(t, folder.fs()).Pictures); !slices.Equal(got, want) {
		t.Errorf("captions = %q, want %q", got, want)
	}
}

func TestCaptionsThatCannotBeUsed(t *testing.T) {
	wantProblems(t, captioned(t, "PK\x03\x04").Problems, "Captions.CSV content.captions-not-text")
	wantProblems(
		t,
		captioned(t, strings.Repeat("x", MaxCaptionBytes+1)).Problems,
		"Captions.CSV content.captions-bytes",
	)
	wantProblems(t, captioned(t, strings.Repeat("x.png,X\n", 500)).Problems, "Captions.CSV content.captions-unknown")
	folder := named("a.png")
	folder["captions.xlsx"] = []byte("PK\x03\x04")
	wantProblems(t, readDeck(t, folder.fs()).Problems, "captions.xlsx content.captions-misnamed")
}

func FuzzCaptions(f *testing.F) {
	for _, text := range savedCaptions() {
		f.Add(text)
	}
	f.Add("file,Name (sv),fact_pt-br,name-zh_Hant\nred_fox.png,räv,Esperta,狐")
	folder := named("IMG_1.JPG", "blåbær.png", "red_fox.png", "red_fox.gif", "name", "#1; a,b.png")
	read := func(t *testing.T, captions []byte) []Picture {
		folder[CaptionsFile] = captions
		return readDeck(t, folder.fs()).Pictures
	}
	f.Fuzz(func(t *testing.T, text string) {
		deck := read(t, []byte(text))
		if slices.ContainsFunc(deck, func(p Picture) bool { return p.Name == "" }) {
			t.Error("a picture has no name")
		}
		// This is what packing a deck relies on.
		if got, want := captionsOf(read(t, Captions(deck))), captionsOf(deck); !slices.Equal(got, want) {
			t.Errorf("written and read again: %q, want %q", got, want)
		}
	})
}
