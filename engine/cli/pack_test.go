package cli_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func textOf(name string) string {
	data, _ := os.ReadFile(name)
	return string(data)
}

func TestPackListsWhatItLeftOutAndSucceeds(t *testing.T) {
	enterFolder(t, gameFolder())
	stdout, stderr := runPack.want(t, 0, "game", "-o", "game.zip")
	wantParts(t, stdout, "game.zip: 1 word list, 1 picture, 1 sound")
	wantParts(t, stderr, "1234", "cut.png")
	stdout, _ = runCheck.want(t, 0, "-json", "game.zip")
	wantJSON(t, stdout, `{
		"words": [{"word": "blåbær", "hint": ""}, {"word": "elg", "hint": ""}],
		"pictures": [{"file": "CardImages/red_fox.jpg", "name": "red fox", "width": 64, "height": 1024}],
		"sets": [{"name": "My pictures", "cards": 1}, {"name": "week 12", "cards": 2}],
		"sounds": [{"file": "yes.wav", "seconds": 0.6}], "problems": [], "languages": ["", ""]}`)
}

func TestPackNeverPacksItsOutput(t *testing.T) {
	for _, output := range []string{"game/game.zip", "game/Words/game.zip", "game/CardImages/game.zip"} {
		enterFolder(t, gameFolder())
		runPack.want(t, 0, "-o", output, "game")
		first := textOf(output)
		runPack.want(t, 0, "-o", output, "game")
		if textOf(output) != first {
			t.Errorf("%s changed", output)
		}
	}
}

func TestPackNeverReplacesAnOriginal(t *testing.T) {
	enterFolder(t, gameFolder())
	runPack.want(t, 0, "-o", "game.zip", "game")
	for original, input := range map[string]string{
		"game/Words/week 12.txt": "game", "game/CardImages/red_fox.JPG": "game", "game/yes.wav": "game", "game.zip": "game.zip",
	} {
		before := textOf(original)
		runPack.want(t, 1, "-o", original, input)
		if textOf(original) != before {
			t.Errorf("%s changed", original)
		}
	}
}

func TestFailedPackLeavesAllAsItWas(t *testing.T) {
	files := gameFolder()
	files["old.zip"], files["bad/cut.png"] = "old", files["game/CardImages/cut.png"]
	enterFolder(t, files)
	for _, args := range [][]string{{"old.zip", "missing"}, {"old.zip", "bad"}, {"no/such.zip", "game"}, {"bad", "game"}} {
		if _, stderr := runPack.want(t, 1, "-o", args[0], args[1]); stderr == "" {
			t.Errorf("%q failed in silence", args)
		}
	}
	left, _ := filepath.Glob("*")
	if !slices.Equal(left, []string{"bad", "game", "old.zip"}) || textOf("old.zip") != "old" {
		t.Errorf("the folder has %q", left)
	}
}
