package cli_test

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"parlour/engine/cli"
	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/locale"
	"parlour/scenes"
)

// contentCommand is Check or Pack.
type contentCommand func(cli.Console, []string) int

func console(out, messages io.Writer) cli.Console {
	return cli.Console{Stdout: out, Stderr: messages, Language: locale.English, Games: scenes.Games}
}

func (command contentCommand) want(t *testing.T, status int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, messages strings.Builder
	if got := command(console(&out, &messages), args); got != status {
		t.Errorf("%q: status = %d, want %d; %s", args, got, status, &messages)
	}
	return out.String(), messages.String()
}

var runCheck, runPack contentCommand = cli.Console.Check, cli.Console.Pack

// enterFolder makes a working directory with these files.
func enterFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, data := range files {
		_ = os.MkdirAll(filepath.Dir(name), 0o700)
		if err := os.WriteFile(name, []byte(data), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in %q", part, text)
		}
	}
}

func wantJSON(t *testing.T, got, want string) {
	t.Helper()
	var gotValue, wantValue any
	_ = json.Unmarshal([]byte(want), &wantValue)
	if err := json.Unmarshal([]byte(got), &gotValue); err != nil || !reflect.DeepEqual(gotValue, wantValue) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func gameFolder() map[string]string {
	return map[string]string{
		"game/Words/week 12.txt": "blåbær\n1234\nelg\n",
		"game/CardImages/red_fox.JPG": string(
			picturetest.WithEXIF(picturetest.JPEG(picturetest.Quarters(1024, 64)), 6),
		),
		"game/CardImages/cut.png": string(picturetest.Plain(1)[:50]),
		"game/yes.wav": "RIFF\x00\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00" +
			"data\xc0\x12\x00\x00" + strings.Repeat(
			"\x80",
			4800,
		),
	}
}

func TestCheckJSON(t *testing.T) {
	enterFolder(t, gameFolder())
	for _, args := range [][]string{{"-json", "game"}, {"game/", "--json"}, {"-json", "--", "game"}} {
		stdout, _ := runCheck.want(t, 0, args...)
		wantJSON(t, stdout, `{
			"words": [{"word": "blåbær", "hint": ""}, {"word": "elg", "hint": ""}],
			"pictures": [{"file": "CardImages/red_fox.JPG", "name": "red fox", "width": 64, "height": 1024}],
			"languages": ["", ""],
			"sets": [{"name": "My pictures", "cards": 1}, {"name": "week 12", "cards": 2}],
			"sounds": [{"file": "yes.wav", "seconds": 0.6}],
			"problems": [
				{"file": "Words/week 12.txt", "line": 2, "message": "\"1234\" has no letters"},
				{"file": "CardImages/cut.png", "line": 0, "message": "`+locale.English.Translate("content.picture-unreadable")+`"}]}`)
	}
}

func TestCheckOfNothingFailsWithFourLists(t *testing.T) {
	enterFolder(t, nil)
	stdout, stderr := runCheck.want(t, 1, "-json", "no/such.txt")
	wantJSON(t, stdout, `{"words": [], "pictures": [], "sounds": [], "sets": [], "languages": ["", ""],
		"problems": [{"file": "no/such.txt", "line": 0, "message": "there is no such file or folder"}]}`)
	wantParts(t, stderr, "no/such.txt")
	runCheck.want(t, 1, ".")
}

func TestCheckGivesTheLanguagesThatTheListsShare(t *testing.T) {
	enterFolder(t, map[string]string{"a.csv": "Polski;English\nkot;cat", "b.txt": "# language: pl, sv\nkot;katt"})
	for path, want := range map[string][]string{"a.csv": {"pl", "en"}, ".": {"pl", ""}} {
		stdout, _ := runCheck.want(t, 0, "-json", path)
		var got struct{ Languages []string }
		if err := json.Unmarshal([]byte(stdout), &got); err != nil || !reflect.DeepEqual(got.Languages, want) {
			t.Errorf("%s: %s", path, stdout)
		}
	}
	stdout, _ := runCheck.want(t, 0, "b.txt")
	wantParts(t, stdout, "1 (Polski)", "2 (Svenska)")
}

func TestCheckSummary(t *testing.T) {
	enterFolder(t, gameFolder())
	stdout, stderr := runCheck.want(t, 0, "game")
	wantParts(
		t,
		stdout,
		"Words/week 12.txt: 2 words",
		"CardImages: 1 picture\n",
		"64 × 1024",
		"yes.wav: a sound of 0.6 s",
	)
	wantParts(t, stderr, "Words/week 12.txt, line 2: ", "CardImages/cut.png: ")
}

func TestManyProblemsOfOneKindAreOneLine(t *testing.T) {
	files := map[string]string{"trip/week.txt": "cat"}
	for i := range 300 {
		files[fmt.Sprint("trip/", i, ".mov")] = "film"
	}
	enterFolder(t, files)
	_, checked := runCheck.want(t, 0, "trip")
	_, packed := runPack.want(t, 0, "-o", "trip.zip", "trip")
	wantParts(t, checked, "0.mov: a video", "300 such files")
	if strings.Count(checked, "\n") != 1 || packed != checked {
		t.Errorf("check says %q, and pack %q", checked, packed)
	}
	stdout, _ := runCheck.want(t, 0, "-json", "trip")
	wantParts(t, stdout, `"count": 300`, `"file": "299.mov"`)
}

func TestCheckSaysWhichColumn(t *testing.T) {
	enterFolder(t, map[string]string{"a.csv": "id,word,hint\n1,fox,Red\n2,owl,Wise\n"})
	stdout, _ := runCheck.want(t, 0, "a.csv")
	wantParts(t, stdout, "words are taken from column 2 (word)", "hints from column 3 (hint)")
	stdout, _ = runCheck.want(t, 0, "a.csv", "-json")
	wantParts(t, stdout, `"word": 2`, `"hint": 3`)
}

func TestUsersTextCannotSteerTheTerminal(t *testing.T) {
	enterFolder(t, map[string]string{"a\u009b2J\u202e.txt": "fox\x1b[31m\n12\a34\n"})
	for _, args := range [][]string{{"."}, {"-json", "."}, {"b\x1b[2J"}, {"-\x1b[2J"}} {
		var output strings.Builder
		console(&output, &output).Check(args)
		if strings.ContainsAny(output.String(), "\x1b\a\u009b\u202e") {
			t.Errorf("%q printed %q", args, &output)
		}
	}
}

func TestWrongUsageOfCheckAndPack(t *testing.T) {
	for _, args := range [][]string{{}, {"a", "b"}, {"-json"}, {"a", "-o"}, {"-o", "a.zip"}, {""}} {
		for _, command := range []contentCommand{runCheck, runPack} {
			if stdout, stderr := command.want(t, 2, args...); stdout != "" || !strings.Contains(stderr, "Usage:") {
				t.Errorf("%q printed %q and %q", args, stdout, stderr)
			}
		}
	}
	_, stderr := runCheck.want(t, 2, "a", "-jsn", "b")
	wantParts(t, stderr, "-jsn is not")
	runPack.want(t, 2, "game")
	stdout, _ := runPack.want(t, 0, "-h")
	wantParts(t, stdout, "parlour pack")
}
