package prefs

import (
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"time"
	"unicode/utf16"

	"parlour/engine/formats/words"
	"parlour/engine/storage"
)

var (
	rows   = Whole("board.rows", 4, 1, 12)
	figure = Choice("board.figure", "gallows", "balloons")
	schema = NewSchema(words.Decode, rows.Setting, figure.Setting)
)

func openFrom(from Sources) (*Prefs, string) {
	p, problems := Open(schema, from, storage.NewQueue(func(...error) {}))
	if len(problems) == 0 {
		return p, ""
	}
	return p, errors.Join(problems...).Error()
}

// open reads text as a game folder's writable settings.json.
func open(text string) (*Prefs, string, storage.Files) {
	folder := new(storage.Volatile)
	_ = folder.Write(fileName, []byte(text))
	p, told := openFrom(Sources{Name: fileName, Writable: folder, Data: new(storage.Volatile), Flags: Values{}})
	return p, told, folder
}

func save(p *Prefs) error {
	done := make(chan error)
	p.Save(func(_ string, err error) { done <- err })
	return <-done
}

func saved(t *testing.T, p *Prefs, files storage.Files) string {
	t.Helper()
	if err := save(p); err != nil {
		t.Fatal(err)
	}
	data, _ := files.Read(fileName)
	return string(data)
}

func TestHowAFileIsSavedMakesNoDifference(t *testing.T) {
	const plain = "{\n\"kiosk\": {\"title\": \"Blåbær\", \"pin\": \"12\"}\n}"
	wide := "\xff\xfe"
	for _, unit := range utf16.Encode([]rune(plain)) {
		wide += string([]byte{byte(unit), byte(unit >> 8)})
	}
	for name, text := range map[string]string{
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"UTF-16":       wide,
		"Windows-1252": strings.NewReplacer("å", "\xe5", "æ", "\xe6").Replace(plain),
		"comments":     "// Ours\n{/* the hall */\"kiosk\": {\"title\": \"Blåbær\", \"pin\": 12,},} // end",
	} {
		if p, told, _ := open(text); told != "" || Title.Get(p) != "Blåbær" || Pin.Get(p) != "12" {
			t.Errorf("%s: %s %v", name, told, p.layers())
		}
	}
}

func TestValuesAreTakenAsPeopleWriteThem(t *testing.T) {
	p, told, _ := open(
		`{"version": 1.0, "language": " NB ", "board": {"rows": 6.0}, "kiosk": {"title": "Bla` + "\u030a" + `"}}`,
	)
	if told != "" || p.Language() != "nb" || rows.Get(p) != 6 || Title.Get(p) != "Blå" {
		t.Errorf("%s %v", told, p.layers())
	}
}

func TestABadValueFallsBackAlone(t *testing.T) {
	for key, text := range map[string]string{
		"board.rows": `"board": {"rows": 13}`, "volume": `"volume": "two"`, "language": `"language": "tlh"`,
		"kiosk.idleSeconds": `"kiosk": {"idleSeconds": 4}`, "board.figure": `"board": {"figure": 1}`, "board": `"board": 4`,
	} {
		p, told, _ := open(`{"sound": false, ` + text + `}`)
		if !strings.HasPrefix(told, "settings.json: "+key+" must be") ||
			!maps.Equal(p.saved.Value().values, Values{"sound": false}) {
			t.Errorf("%s: %s %v", key, told, p.layers())
		}
	}
}

func TestSaveStoresOnlyWhatWasChanged(t *testing.T) {
	p, _, files := open("{\n// Room 4\n\"ours\": [1, 2],\n\"board\": {\"rows\": 2, \"sea\": \"calm\" // blue\n}}")
	p.flags[Sound.Path] = false
	Volume.Set(p, 30)
	text := saved(t, p, files)
	again, _, _ := open(text)
	for _, kept := range []string{"// Room 4", "[1, 2]", `"calm"`, "// blue"} {
		if !strings.Contains(text, kept) || !maps.Equal(again.saved.Value().values, Values{
			"volume":     30,
			"board.rows": 2,
		}) {
			t.Fatal(text)
		}
	}
}

func TestOnlySaveSetsAsideAFileThatItCannotParse(t *testing.T) {
	const broken = "{\n\"sound\": false\n\"volume\": 3}"
	p, told, files := open(broken)
	Volume.Keep(p, 50)
	p.queue.Wait(time.Minute)
	if kept, _ := files.Read(fileName); string(kept) != broken || Volume.Get(p) != 50 {
		t.Fatalf("it is now %s", kept)
	}
	text := saved(t, p, files)
	names, _ := files.List(".")
	aside, _ := files.Read(names[len(names)-1])
	if !strings.HasPrefix(told, "settings.json, line 3:") || string(aside) != broken || !json.Valid([]byte(text)) {
		t.Errorf("%s %v\n%s", told, names, text)
	}
}

func TestANewerFileIsNotSavedOver(t *testing.T) {
	const newer = `{"version": 2, "sound": false}`
	p, told, files := open(newer)
	Volume.Set(p, 30)
	err := save(p)
	kept, _ := files.Read(fileName)
	if err == nil || string(kept) != newer || !strings.Contains(told, "newer") || Sound.Get(p) || Volume.Get(p) != 30 {
		t.Errorf("%v %s %s", err, told, kept)
	}
}

func TestTheDataDirectoryIsLaidOverAReadOnlyFolder(t *testing.T) {
	from := Sources{
		Folder: fstest.MapFS{
			"Settings.JSON": {Data: []byte(`{"volume": 10, "kiosk": {"pin": "77"}}`)},
		},
		Name: "Settings.JSON",
		Data: new(storage.Volatile),
	}
	p, _ := openFrom(from)
	Language.Set(p, "nb")
	text := saved(t, p, from.Data)
	p, _ = openFrom(from)
	if p.Language() != "nb" || Volume.Get(p) != 10 || Pin.Get(p) != "77" || strings.Contains(text, "77") {
		t.Errorf("%v\n%s", p.layers(), text)
	}
	from.Writable = new(storage.Volatile)
	p, _ = openFrom(from)
	if Language.Get(p) != Auto {
		t.Error("a writable file does not stand alone")
	}
}

func TestAHugeFileIsRefused(t *testing.T) {
	if _, told, _ := open("{" + strings.Repeat(" ", MaxBytes) + "}"); !strings.Contains(told, "larger than 1 MiB") {
		t.Error(told)
	}
}

func TestPortableHasNoPin(t *testing.T) {
	data := schema.Portable([]byte("{\"kiosk\": {\"pin\": \"9182\", \"logo\": \"a.png\", // was 9182\n\"pin\": 9182}}"))
	if values, _ := schema.Check(fileName, data); strings.Contains(string(data), "9182") || Logo.In(values) != "a.png" {
		t.Error(string(data))
	}
}

func FuzzSettings(f *testing.F) {
	for _, seed := range []string{"", "[]", `{"board": {"rows": 3,}, /* a */}`, "{\"kiosk\": 1 // x\n}", `{"board": {"rows": 2}, "board": null}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, _, files := open(text)
		want := Values{rows.Path: 7}
		maps.Copy(want, p.saved.Value().values)
		want[rows.Path] = 7
		rows.Set(p, 7)
		if save(p) != nil {
			return
		}
		data, _ := files.Read(fileName)
		if again, _, _ := open(string(data)); !reflect.DeepEqual(again.saved.Value().values, want) {
			t.Errorf("saving changed %v to %v:\n%s", want, again.saved.Value().values, data)
		}
	})
}

func TestKeysMatchInAnyCaseAndInARepeatedSection(t *testing.T) {
	p, told, files := open(`{"Kiosk": {"PIN": "12"}, "kiosk": {"IdleSeconds": 9}}`)
	IdleSeconds.Set(p, 30)
	text := saved(t, p, files)
	if told != "" || Pin.Get(p) != "12" || strings.Count(strings.ToLower(text), "idleseconds") != 1 {
		t.Errorf("%s\n%s", told, text)
	}
}

func TestAKeyThatIsNearlyAKnownOneIsReported(t *testing.T) {
	for text, meant := range map[string]string{
		`{"lnaguage": "sv"}`: `"language"`, `{"reduced_motion": true}`: `"reducedMotion"`, `{"lang": "sv"}`: `"language"`, `{"kiosks": {}}`: `"kiosk"`,
		`{"board": {"row": 2}}`: `"board": {"rows": …}`, `{"rows": 2}`: `"board": {"rows": …}`, `{"board.rows": 2}`: `"board": {"rows": …}`,
		`{"ours": 1, "comment": "x", "board": {"sea": 2}}`: "",
	} {
		if _, told, _ := open(text); !strings.Contains(told, meant) || meant == "" && told != "" {
			t.Errorf("%s: %s", text, told)
		}
	}
}
