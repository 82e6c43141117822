package formats

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlour/engine/filetree"
	"parlour/engine/formats/words"
	"parlour/engine/prefs"
	"parlour/engine/prefs/audit"
)

func TestGameFolderInAnyLetterCase(t *testing.T) {
	found := inspect(t, game().under("game/").fs(), "game")
	wantOutline(t, found, gameOutline...)
	wantProblems(t, found.Problems, "README.txt content.notice")
	if !IsGameFolder(game().fs()) || IsGameFolder(files{"words.txt": "", "Words": "a file"}.fs()) {
		t.Error("IsGameFolder is wrong")
	}
	if got := Find(game().fs(), "CardImages/birds/OWL.png"); got != "cardimages/Birds/owl.PNG" {
		t.Errorf("Find gives %q", got)
	}
}

func TestDropOfManyKinds(t *testing.T) {
	found := inspect(t, files{
		"fox.png": picture(1), "no extension": picture(2), "captions.csv": "fox.png,Fox", "source.psd": "8BPS",
		"Birds/owl.png": picture(3), "list.txt": "apple", "more.zip": files{"pear.txt": "pear"}.zip(),
		"beep.wav": beep, "notes.pages": "PK\x03\x04", ".DS_Store": "x",
	}.fs(), ".")
	wantOutline(
		t,
		found,
		"word list/apple/",
		"word pear/pear/",
		"picture /Fox/",
		"picture /no extension/",
		"picture Birds/owl/",
		"sound",
	)
	wantProblems(t, found.Problems, "notes.pages words.document", "source.psd content.other-file")
}

func TestSingleFilesAreKnownByContent(t *testing.T) {
	for want, data := range map[string]string{
		"picture /file/": picture(1), "sound": beep, "word file/apple/": "apple", "word a/pear/": files{"a.txt": "pear"}.zip(),
	} {
		wantOutline(t, inspect(t, files{"file.dat": data}.fs(), "file.dat"), want)
	}
}

func TestNothingUsableIsAlwaysExplained(t *testing.T) {
	fsys := files{
		"empty/.keep":               "",
		"game/CardImages/Thumbs.db": "x",
		"a.zip":                     "not a zip",
		"b.zip":                     files{}.zip(),
		"c.heic":                    "x",
		"large/settings.json":       strings.Repeat(" ", prefs.MaxBytes+1),
	}.fs()
	for name, want := range map[string]string{
		"empty": "empty content.nothing", "game": "CardImages content.no-pictures", "missing": "missing ",
		"a.zip": "a.zip content.zip-damaged", "b.zip": "b.zip content.nothing", "c.heic": "c.heic content.picture-heic",
		"large": "settings.json content.settings-bytes",
	} {
		found := inspect(t, fsys, name)
		wantOutline(t, found)
		wantProblems(t, found.Problems, want)
	}
}

func TestSettingsAreChecked(t *testing.T) {
	fsys := files{"settings.json": `{"volume": 199, "kiosk": {"logo": "missing.png"}}`}.fs()
	found := inspect(t, fsys, "settings.json")
	if p := found.Problems; len(p) != 2 || p[0].File != "settings.json" || p[1].File != "missing.png" {
		t.Errorf("problems = %v", p)
	}
	wantOutline(t, found, "settings")
}

func TestVerifyFindsPicturesThatAreCutShort(t *testing.T) {
	found := inspect(
		t,
		files{"a/cut.png": picture(1)[:50], "a/whole.png": picture(2), "b/cut.png": picture(3)[:50]}.fs(),
		".",
	)
	wantProblems(t, found.Problems)
	if err := found.Verify(t.Context()); err != nil || len(found.Decks) != 1 {
		t.Errorf("%d decks, error = %v", len(found.Decks), err)
	}
	wantOutline(t, found, "picture a/whole/")
	wantProblems(t, found.Problems, "a/cut.png content.picture-unreadable", "b/cut.png content.picture-unreadable")
}

func TestProgressAndCancel(t *testing.T) {
	var shares []float64
	_, err := Inspect(
		t.Context(),
		game().fs(),
		".",
		audit.For(prefs.NewSchema(words.Decode)),
		func(share float64) { shares = append(shares, share) },
	)
	if err != nil || len(shares) == 0 || !slices.IsSorted(shares) || slices.Max(shares) > 1 {
		t.Errorf("progress = %v, error = %v", shares, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Inspect(
		ctx,
		game().fs(),
		".",
		audit.For(prefs.NewSchema(words.Decode)),
		func(float64) { cancel() },
	); !errors.Is(
		err,
		context.Canceled,
	) {
		t.Errorf("error = %v", err)
	}
}

func TestLinksOnTheDisk(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, files{"photos/fox.png": picture(1), "game/Words/a.txt": "apple"}.fs()); err != nil {
		t.Fatal(err)
	}
	for link, target := range map[string]string{"CardImages": "../photos", "Words/loop": ".", "Words/gone.txt": "nowhere"} {
		if err := os.Symlink(target, filepath.Join(dir, "game", link)); err != nil {
			t.Fatal(err)
		}
	}
	fsys, name := filetree.Locate(filepath.Join(dir, "game"))
	found := inspect(t, fsys, name)
	wantOutline(t, found, "word a/apple/", "picture /fox/")
	wantProblems(t, found.Problems, "Words/gone.txt ", "Words/loop content.same-folder")
}

func TestFoldersThatLinkToEachOtherAreReadOnce(t *testing.T) {
	const count = 8
	dir, folder := t.TempDir(), files{}
	for i := range count {
		folder[fmt.Sprint("Words/", i, "/a.txt")], folder[fmt.Sprint("CardImages/", i, "/a.png")] = "apple", picture(i)
	}
	err := os.CopyFS(dir, folder.fs())
	for i := range count * count {
		for _, part := range []string{"Words", "CardImages"} {
			err = errors.Join(
				err,
				os.Symlink(fmt.Sprint("../", i%count), filepath.Join(dir, part, fmt.Sprint(i/count, "/to ", i%count))),
			)
		}
	}
	if err := errors.Join(err, os.Symlink("..", filepath.Join(dir, "CardImages", "up"))); err != nil {
		t.Fatal(err)
	}
	fsys, name := filetree.Locate(dir)
	found := inspect(t, fsys, name)
	if len(found.Lists) != count || len(found.Decks) != count || strings.Contains(fmt.Sprint(outline(found)), "to ") {
		t.Errorf("found %q", outline(found))
	}
	wantOneSummary(t, found.Problems, "content.same-folder", 2*count*count+1)
}
