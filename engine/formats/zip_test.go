package formats

import (
	"archive/zip"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// zippedGames is the same game, as different programs zip it.
func zippedGames() map[string]string {
	fromMac, fromWindows := game().under("My game/"), files{}
	fromMac["__MACOSX/My game/cardimages/._fox.png"], fromMac[".DS_Store"], fromMac["My game/"] = "x", "x", ""
	for name, data := range game().under("Game/") {
		fromWindows[strings.ReplaceAll(name, "/", `\`)] = data
	}
	fromWindows[`Game\WORDS\`] = ""
	return map[string]string{
		"flat": game().zip(), "dotted": game().under("./").zip(), "deep": game().under("a/b/").zip(),
		"called Words": game().under("Words/").zip(), "macOS": fromMac.zip(), "backslashes": fromWindows.zip(),
	}
}

func TestZipIsTheFolderThatWasZipped(t *testing.T) {
	for kind, archive := range zippedGames() {
		t.Run(kind, func(t *testing.T) {
			found := inspectZip(t, archive)
			wantOutline(t, found, gameOutline...)
			wantProblems(t, found.Problems, "README.txt content.notice")
			if err := fstest.TestFS(found.Settings.FS, "cardimages/fox.png"); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestZipOfOnePartKeepsIt(t *testing.T) {
	for name, data := range map[string]string{"Words/a.txt": "apple", "CardImages/Words/a.png": picture(1)} {
		view, err := openZip(files{"a.zip": files{name: data}.zip()}.fs(), "a.zip")
		if err != nil || !view.Has(name) {
			t.Errorf("%s is not there; error = %v", name, err)
		}
	}
}

func TestZipNamesFromWindows(t *testing.T) {
	wantOutline(t, inspectZip(t, files{"bj\x9brn.png": picture(1)}.zip()), "picture game/bjørn/")
}

func escaping() string {
	link := zip.FileHeader{Name: "Words/link.txt"}
	link.SetMode(fs.ModeSymlink)
	return files{
		"../up.txt": "up", "/root.txt": "root", `C:\drive.txt`: "drive", "Words/../../round.txt": "round",
		"Words/a.txt": "apple", `Words\a.txt`: "again",
	}.zip(link)
}

func TestZipNeverLeadsOutside(t *testing.T) {
	found := inspectZip(t, escaping())
	wantOutline(t, found, "word a/apple/")
	wantProblems(t, found.Problems,
		"../up.txt content.zip-outside", "/root.txt content.zip-outside", "C:/drive.txt content.zip-outside",
		"../round.txt content.zip-outside", "Words/link.txt content.zip-outside", "Words/a.txt content.zip-twice")
}

// The entries hold no data, so the refusals cannot have come from reading any.
func TestZipIsRefusedFromItsIndex(t *testing.T) {
	many := make([]zip.FileHeader, MaxZipEntries+1)
	for i := range many {
		many[i].Name = fmt.Sprint(i)
	}
	sized := func(name string, size uint64) zip.FileHeader {
		return zip.FileHeader{Name: name, UncompressedSize64: size}
	}
	for _, c := range []struct {
		entries []zip.FileHeader
		want    string
	}{
		{many, "game.zip content.zip-entries"},
		{many[1:], "1 content.other-file"},
		{[]zip.FileHeader{sized("a", MaxZipBytes), sized("b", 1)}, "game.zip content.zip-bytes"},
		{[]zip.FileHeader{sized("a", 1<<63), sized("b", 1<<63)}, "game.zip content.zip-bytes"},
		{[]zip.FileHeader{sized("Words/a.txt", 65<<20)}, "Words/a.txt words.too-big"},
		{[]zip.FileHeader{sized("CardImages/a.png", 65<<20)}, "CardImages/a.png content.picture-bytes"},
		{[]zip.FileHeader{sized("yes.wav", 33<<20)}, "yes.wav wav.too-big"},
		{[]zip.FileHeader{sized("settings.json", 2<<20)}, "settings.json content.settings-bytes"},
		{[]zip.FileHeader{{Name: "a.txt", Flags: encrypted}}, "game.zip content.zip-password"},
		{[]zip.FileHeader{sized("a.txt", 5)}, "a.txt content.zip-entry"},
		{[]zip.FileHeader{{Name: "a.txt", Method: 99}}, "a.txt content.zip-entry"},
	} {
		wantProblems(t, inspectZip(t, files{}.zip(c.entries...)).Problems, c.want)
	}
}

func TestOpenPath(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.zip")
	if _, err := OpenPath(path); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("error = %v", err)
	}
	if err := os.WriteFile(path, []byte(game().zip()), 0o600); err != nil {
		t.Fatal(err)
	}
	fsys, err := OpenPath(path)
	if err != nil {
		t.Fatal(err)
	}
	if folder := IndexFolder(fsys); len(folder.Lists) != 1 || len(folder.Decks) != 2 || folder.Yes != "YES.WAV" {
		t.Errorf("folder = %+v", folder)
	}
}

// FuzzZip takes names apart from the archive, since they are what we parse most.
func FuzzZip(f *testing.F) {
	for _, archive := range zippedGames() {
		f.Add(archive, "top/Words/a.txt", `top\CardImages\b.png`)
	}
	f.Add(escaping(), "../a.txt", "C:/b.png")
	f.Fuzz(func(t *testing.T, fuzzed, list, card string) {
		for _, archive := range []string{fuzzed, files{list: "apple", card: picture(1)}.zip()} {
			view, err := viewZip(strings.NewReader(archive), int64(len(archive)))
			if err != nil {
				continue
			}
			for name := range view.Paths() {
				if !fs.ValidPath(name) || strings.Contains(name, `\`) {
					t.Errorf("%q may lead outside", name)
				}
			}
			if found := inspectZip(t, archive); len(outline(found))+len(found.Problems) == 0 {
				t.Error("nothing was found, and nothing was said")
			}
		}
	})
}

func BenchmarkInspectZipOf500Pictures(b *testing.B) {
	folder := files{}
	for i := range 500 {
		folder[fmt.Sprint("CardImages/", i, ".png")] = picture(i)
	}
	archive := folder.zip()
	for b.Loop() {
		inspectZip(b, archive)
	}
}

func TestNamesInOtherAlphabets(t *testing.T) {
	const inDOS = "\xe1\xae\xa1\xa0\xaa\xa0.txt"
	field := binary.LittleEndian.AppendUint32([]byte("\x75\x70\x0f\x00\x01"), crc32.ChecksumIEEE([]byte(inDOS)))
	for _, e := range []struct {
		name, extra, want string
		isInDoubt         bool
	}{
		{inDOS, string(field) + "кіт.txt", "кіт.txt", false},
		{"renamed.txt", string(field) + "кіт.txt", "renamed.txt", false},
		{inDOS, "", "собака.txt", true},
		{"\xbe\xa2\x88w.txt", "", "żółw.txt", true},
		{"bl\x86b\x91r.txt", "", "blåbær.txt", false},
	} {
		names, doubtful := zipNames([]*zip.File{{FileHeader: zip.FileHeader{Name: e.name, Extra: []byte(e.extra)}}})
		if names[0] != e.want || (doubtful != "") != e.isInDoubt {
			t.Errorf("got %q, with doubt about %q, want %s", names[0], doubtful, e.want)
		}
	}
}

func TestAnH5PPackageIsRefusedUnderAnyName(t *testing.T) {
	archive := files{"h5p.json": "{}", "content/images/image-0f3a9c.png": picture(1)}.zip()
	for name, named := range map[string]string{"cards.h5p": "cards.h5p", "cards.zip": "h5p.json"} {
		found := inspect(t, files{name: archive}.fs(), name)
		wantOutline(t, found)
		wantProblems(t, found.Problems, named+" words.other-cards")
	}
}
