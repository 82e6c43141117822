package formats

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"strings"
	"testing"

	"parlour/engine/formats/pictures"
	"parlour/engine/formats/pictures/picturetest"
)

func pack(t *testing.T, folder files) (archive string, packed Packed) {
	t.Helper()
	var out strings.Builder
	packed, err := Pack(t.Context(), &out, inspect(t, folder.under("game/").fs(), "game"), nil)
	if err != nil {
		t.Fatal(err)
	}
	return out.String(), packed
}

func TestPackedGameIsTheSameGame(t *testing.T) {
	archive, packed := pack(t, game())
	if packed.Lists != 1 || packed.Pictures != 2 || packed.Sounds != 2 || !packed.HasSettings {
		t.Errorf("packed = %+v", packed)
	}
	found := inspectZip(t, archive)
	wantOutline(t, found, gameOutline...)
	wantProblems(t, found.Problems)
	if again, _ := pack(t, game()); again != archive {
		t.Error("the same folder gave another zip")
	}
}

func TestPackLeavesNothingPrivate(t *testing.T) {
	photo := string(picturetest.WithEXIF(picturetest.JPEG(picturetest.Quarters(1200, 600)), 6))
	archive, _ := pack(t, files{
		"CardImages/large.jpg": photo, "CardImages/small.png": string(picturetest.WithEXIF(picturetest.Plain(1), 1)),
		"art/logo.jpeg": photo, "Words/a.txt": "apple", "diary.txt": picturetest.Secret,
		"settings.json": `{"kiosk": {"pin": "4711", "logo": "Art/logo.jpeg"}} // The PIN is 4711.`,
	})
	found := inspectZip(t, archive)
	wantProblems(t, found.Problems)
	if found.Settings == nil || len(found.Settings.Pictures) == 0 {
		t.Fatal("the logo is missing")
	}
	for _, p := range []pictures.Picture{found.Decks[0].Pictures[0], found.Settings.Pictures[0]} {
		if p.Width != 512 || p.Height != 1024 {
			t.Errorf("%s is %d × %d", p.File, p.Width, p.Height)
		}
	}
	packed := found.Settings.FS
	_ = fs.WalkDir(packed, ".", func(name string, _ fs.DirEntry, _ error) error {
		data, _ := fs.ReadFile(packed, name)
		for _, private := range []string{picturetest.Secret, "Exif", "eXIf", "4711"} {
			if strings.Contains(string(data), private) {
				t.Errorf("%s has %q", name, private)
			}
		}
		return nil
	})
}

func TestLogoThatIsACardIsPackedOnce(t *testing.T) {
	archive, _ := pack(t, files{
		"cardimages/fox.gif": picture(1),
		"settings.json":      `{"kiosk": {"logo": "cardimages/fox.gif"}}`,
	})
	found := inspectZip(t, archive)
	wantOutline(t, found, "picture /fox/", "settings")
	wantProblems(t, found.Problems)
}

func TestPackKeepsAllThatShareAName(t *testing.T) {
	archive, _ := pack(t, files{
		"Words/a.csv": "apple", "Words/a.txt": "pear",
		// These two differ only in what packing takes away.
		"CardImages/1.jpeg": string(picturetest.WithEXIF(picturetest.Plain(1), 1)), "CardImages/1.png": picture(1),
	})
	found := inspectZip(t, archive)
	wantOutline(t, found, "word a/apple/", "word a/pear/", "picture /1/", "picture /1/")
	wantProblems(t, found.Problems)
}

func TestPackSaysWhatItLeftOut(t *testing.T) {
	archive, packed := pack(t, files{"Cats/cut.png": picture(1)[:50], "Cats/tom.png": picture(2), "meow.wav": beep})
	wantProblems(t, packed.Problems, "Cats/cut.png content.picture-unreadable", "meow.wav content.sound-unused")
	wantOutline(t, inspectZip(t, archive), "picture Cats/tom/")
}

func TestAPackedGameKeepsItsNamesAndCanBeEdited(t *testing.T) {
	archive, _ := pack(t, files{
		"Words/What?.txt":      "apple",
		"Words/Why?.txt":       "pear",
		"CardImages/Con/a.png": picture(1),
	})
	wantOutline(t, inspectZip(t, archive), "word What?/apple/", "word Why?/pear/", "picture Con/a/")

	view, _ := viewZip(strings.NewReader(archive), int64(len(archive)))
	names, _ := fs.ReadFile(view, indexFile)
	edited := files{indexFile: string(names), "Words/What_.txt": "plum", "Words/New.txt": "fig"}
	wantOutline(t, inspect(t, edited.fs(), "."), "word New/fig/", "word What?/plum/")
	for text, key := range map[string]string{"{": "content.index-damaged", `{"version": 2, "sets": 1}`: "content.index-newer"} {
		edited[indexFile] = text
		found := inspect(t, edited.fs(), ".")
		wantOutline(t, found, "word New/fig/", "word What_/plum/")
		wantProblems(t, found.Problems, indexFile+" "+key)
	}
}

func TestPackCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Pack(ctx, io.Discard, inspect(t, game().fs(), "."), func(float64) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v", err)
	}
}
