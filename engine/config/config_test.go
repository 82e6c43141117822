package config

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"parlour/engine/rules/memory"
	"parlour/engine/storage"
)

// open reads text as a game folder's writable settings.json.
func open(text string) (*Config, string, storage.Files) {
	folder := new(storage.Volatile)
	_ = folder.Write(fileName, []byte(text))
	c, problems := Open(Folder{fstest.MapFS{fileName: {Data: []byte(text)}}, fileName, folder}, new(storage.Volatile))
	told := ""
	for _, problem := range problems {
		told += problem.Error() + "\n"
	}
	return c, told, folder
}

func saved(t *testing.T, c *Config, files storage.Files) string {
	t.Helper()
	if err := c.Save(); err != nil {
		t.Fatal(err)
	}
	data, _ := files.Read(fileName)
	return string(data)
}

func TestTheShippedFileHoldsTheDefaults(t *testing.T) {
	data, err := os.ReadFile("../../settings.json")
	if c, told, _ := open(string(data)); err != nil || told != "" || !reflect.DeepEqual(c.Current, Defaults()) {
		t.Errorf("%v %s %+v", err, told, c.Current)
	}
}

func TestVersion1Opens(t *testing.T) {
	data, err := os.ReadFile("testdata/v1/settings.json")
	want := Settings{
		Language: "sv", Volume: 40, Fullscreen: true, ReducedMotion: true, Hangman: Hangman{"animals", Balloons},
		Memory: Memory{memory.Size{Rows: 5, Columns: 6}, 3, 2.5, PictureWord, "Birds", "food", [6]Seat{{Name: "Åse"}, {Computer: memory.Hard}}},
		Kiosk:  Kiosk{90, "0451", "The Museum", "logo.png", []string{"memory"}},
	}
	if c, told, _ := open(string(data)); err != nil || told != "" || !reflect.DeepEqual(c.Current, want) {
		t.Errorf("%v %s %+v", err, told, c.Current)
	}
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
		if c, told, _ := open(text); told != "" || c.Current.Kiosk.Title != "Blåbær" || c.Current.Kiosk.Pin != "12" {
			t.Errorf("%s: %s %+v", name, told, c.Current.Kiosk)
		}
	}
}

func TestValuesAreTakenAsPeopleWriteThem(t *testing.T) {
	c, told, _ := open(`{"version": 1.0, "language": " NB ", "memory": {"rows": 6.0}, "kiosk": {"title": "Bla` + "\u030a" + `"}}`)
	if s := c.Current; told != "" || s.Language != "nb" || s.Memory.Size.Rows != 6 || s.Kiosk.Title != "Blå" {
		t.Errorf("%s %+v", told, s)
	}
}

func TestABadValueFallsBackAlone(t *testing.T) {
	for key, text := range map[string]string{
		"memory.rows": `"memory": {"rows": 13}`, "memory.players": `"memory": {"players": "two"}`, "language": `"language": "de"`,
		"memory.delaySeconds": `"memory": {"delaySeconds": 0}`, "kiosk.idleSeconds": `"kiosk": {"idleSeconds": 4}`,
		"hangman.figure": `"hangman": {"figure": 1}`, "kiosk.games": `"kiosk": {"games": ["chess"]}`, "memory": `"memory": 4`,
		"memory.seats": `"memory": {"seats": [{"computer": "genius"}]}`,
	} {
		want := Defaults()
		want.Sound = false
		if c, told, _ := open(`{"sound": false, ` + text + `}`); !strings.HasPrefix(told, "settings.json: "+key+" must be") || !reflect.DeepEqual(c.Current, want) {
			t.Errorf("%s: %s %+v", key, told, c.Current)
		}
	}
}

func TestSaveKeepsWhatItDoesNotKnowAndLeavesFlagsOut(t *testing.T) {
	c, _, files := open("{\n// Room 4\n\"ours\": [1, 2],\n\"memory\": {\"rows\": 2, \"theme\": \"sea\" // blue\n}}")
	c.Current.Memory.Players, c.Current.Sound = 5, false
	c.Change(func(s *Settings) { s.Memory.Size.Columns, s.Volume = 6, 30 })
	text := saved(t, c, files)
	again, told, _ := open(text)
	want := Defaults()
	want.Memory.Size, want.Volume = memory.Size{Rows: 2, Columns: 6}, 30
	for _, kept := range []string{"// Room 4", "[1, 2]", `"sea"`, "// blue"} {
		if !strings.Contains(text, kept) || told != "" || !reflect.DeepEqual(again.Current, want) {
			t.Fatalf("%s\n%s", told, text)
		}
	}
}

func TestSaveKeepsACopyOfAFileThatItCannotParse(t *testing.T) {
	const broken = "{\n\"sound\": false\n\"volume\": 3}"
	c, told, files := open(broken)
	text := saved(t, c, files)
	names, _ := files.List(".")
	aside, _ := files.Read(names[len(names)-1])
	if !strings.HasPrefix(told, "settings.json, line 3:") || string(aside) != broken || !json.Valid([]byte(text)) {
		t.Errorf("%s %v\n%s", told, names, text)
	}
}

func TestANewerFileIsNotSavedOver(t *testing.T) {
	const newer = `{"version": 2, "sound": false}`
	c, told, files := open(newer)
	err := c.Save()
	if kept, _ := files.Read(fileName); err == nil || string(kept) != newer || !strings.Contains(told, "newer") || c.Current.Sound {
		t.Errorf("%v %s %s", err, told, kept)
	}
}

func TestTheDataDirectoryIsLaidOverAReadOnlyFolder(t *testing.T) {
	folder := Folder{FS: fstest.MapFS{"Settings.JSON": {Data: []byte(`{"volume": 10, "kiosk": {"pin": "77"}}`)}}, Name: "Settings.JSON"}
	data := storage.Dir(t.TempDir())
	c, _ := Open(folder, data)
	c.Change(func(s *Settings) { s.Language = "nb" })
	text := saved(t, c, data)
	if c, _ = Open(folder, data); c.Current.Language != "nb" || c.Current.Volume != 10 || c.Current.Kiosk.Pin != "77" || strings.Contains(text, "77") {
		t.Errorf("%+v\n%s", c.Current, text)
	}
	folder.Writable = new(storage.Volatile)
	if c, _ = Open(folder, data); c.Current.Language != Auto {
		t.Error("a writable file does not stand alone")
	}
}

func TestAHugeFileIsRefused(t *testing.T) {
	if _, told, _ := open("{" + strings.Repeat(" ", MaxBytes) + "}"); !strings.Contains(told, "larger than 1 MiB") {
		t.Error(told)
	}
}

func TestPortableHasNoPin(t *testing.T) {
	data, err := Portable([]byte("{\"kiosk\": {\"pin\": \"9182\", \"logo\": \"a.png\", // was 9182\n\"pin\": 9182}}"))
	if err != nil || strings.Contains(string(data), "9182") || Logo(data) != "a.png" {
		t.Errorf("%v %s", err, data)
	}
}

func FuzzSettings(f *testing.F) {
	for _, seed := range []string{"", "[]", `{"memory": {"rows": 3,}, /* a */}`, "{\"kiosk\": 1 // x\n}", `{"memory": {"seats": [{}]}, "memory": null}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, _, files := open(text)
		if c.Save() != nil {
			return
		}
		data, _ := files.Read(fileName)
		if again, _, _ := open(string(data)); !reflect.DeepEqual(again.Current, c.Current) {
			t.Errorf("saving changed %+v to %+v:\n%s", c.Current, again.Current, data)
		}
	})
}
