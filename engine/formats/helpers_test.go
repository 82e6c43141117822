package formats

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/formats/words"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/prefs/audit"
	"parlour/engine/problem"
)

// beep is a WAV file of four samples.
const beep = "RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00" +
	"data\x04\x00\x00\x00\x80\xff\x80\x00"

func picture(number int) string { return string(picturetest.Plain(number)) }

type files map[string]string

func (f files) fs() fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, data := range f {
		fsys[name] = &fstest.MapFile{Data: []byte(data)}
	}
	return fsys
}

func (f files) under(prefix string) files {
	moved := files{}
	for name, data := range f {
		moved[prefix+name] = data
	}
	return moved
}

// zip also has the bare entries, whose headers may say anything.
func (f files) zip(bare ...zip.FileHeader) string {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if entry, err := w.Create(name); err == nil {
			_, _ = entry.Write([]byte(f[name]))
		}
	}
	for _, header := range bare {
		_, _ = w.CreateRaw(&header)
	}
	w.Close()
	return file.String()
}

func inspect(t testing.TB, fsys fs.FS, name string) Found {
	t.Helper()
	found, err := Inspect(t.Context(), fsys, name, audit.For(prefs.NewSchema(words.Decode)), nil)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func inspectZip(t testing.TB, archive string) Found {
	t.Helper()
	return inspect(t, files{"game.zip": archive}.fs(), "game.zip")
}

// outline has a line for each thing that was found.
func outline(found Found) (lines []string) {
	for _, list := range found.Lists {
		for i := range list.Entries.Len() {
			entry := list.Entries.At(i)
			lines = append(lines, "word "+list.Name+"/"+entry.Word+"/"+entry.Hint)
		}
	}
	for _, deck := range found.Decks {
		for _, p := range deck.Pictures {
			lines = append(lines, "picture "+deck.Name+"/"+p.Name+"/"+p.Fact)
		}
	}
	for range found.Sounds {
		lines = append(lines, "sound")
	}
	if found.Settings != nil {
		lines = append(lines, "settings")
	}
	return lines
}

func wantOutline(t *testing.T, found Found, want ...string) {
	t.Helper()
	if got := outline(found); !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}

func keyOf(err error) string {
	var message locale.Message
	errors.As(err, &message)
	return message.Key
}

// wantProblems takes each as "file key".
func wantProblems(t *testing.T, problems []problem.Problem, want ...string) {
	t.Helper()
	var got []string
	for _, p := range problems {
		got = append(got, p.File+" "+keyOf(p))
	}
	if !slices.Equal(got, want) {
		t.Errorf("problems = %q, want %q", got, want)
	}
}

// game is a game folder with every part, in odd letter cases.
func game() files {
	return files{
		"cardimages/fox.png": picture(1), "cardimages/Birds/owl.PNG": picture(2),
		"cardimages/Birds/captions.csv": "owl.png;Tawny owl;Hoots", "cardimages/Thumbs.db": "x",
		"WORDS/week 12.csv": "blåbær;Vokser i skogen", "YES.WAV": beep, "no.wav": beep,
		"Settings.JSON": `{"sound": false}`, "README.txt": "Not a list",
	}
}

var gameOutline = []string{
	"word week 12/blåbær/Vokser i skogen",
	"picture /fox/",
	"picture Birds/Tawny owl/Hoots",
	"sound",
	"sound",
	"settings",
}
