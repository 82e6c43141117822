package cli_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"

	"parlour/engine/cli"
	"parlour/engine/publish"
	"parlour/engine/publish/publishtest"
)

var runPublish contentCommand = func(c cli.Console, args []string) int {
	c.Edition = publishtest.Edition()
	return c.Publish(args)
}

func TestPublishWritesEachForm(t *testing.T) {
	enterFolder(t, map[string]string{"game/Words/Farm & zoo.txt": "cat\nfox\n"})
	for _, c := range []struct{ form, output, start string }{
		{"site", "site.ZIP", "PK"}, {"file", "game.html", "<!doctype html>"}, {"scorm", "course.zip", "PK"},
	} {
		stdout, _ := runPublish.want(t, 0, "-as", c.form, "-o", c.output, "game")
		if stdout != c.output+"\n" || !strings.HasPrefix(textOf(c.output), c.start) {
			t.Errorf("%s printed %q, and begins %.20q", c.form, stdout, textOf(c.output))
		}
	}
	wantParts(t, textOf("game.html"), "<title>Farm &amp; zoo</title>")
}

func TestPublishWritesAListAsASiteInAFolder(t *testing.T) {
	enterFolder(t, map[string]string{"farm.txt": "cat\nfox\n", "my site/CNAME": "kept"})
	_, stderr := runPublish.want(t, 0, "farm.txt", "-o", "my site")
	wantParts(t, stderr, `<iframe src="./my%20site/" title="farm"`)
	stdout, _ := runCheck.want(t, 0, "-json", "my site/game.zip")
	wantParts(t, stdout, `"fox"`)
	wantParts(t, textOf("my site/CNAME"), "kept")
	runPublish.want(t, 0, "farm.txt", "-o", "my site")
}

func TestPublishNeverReplacesWhatIsNotItsOwn(t *testing.T) {
	enterFolder(
		t,
		map[string]string{"farm.txt": "cat\n", "blog/index.html": "mine", "site/CNAME": "", "old.zip": "old"},
	)
	runPack.want(t, 0, "-o", "site/game.zip", "farm.txt")
	for kept, args := range map[string][]string{
		"farm.txt":        {"-as", "file", "-o", "farm.txt", "farm.txt"},
		"blog/index.html": {"-o", "blog", "farm.txt"},
		"site/game.zip":   {"-o", "site", "site/game.zip"},
		"old.zip":         {"-o", "old.zip", "missing"},
	} {
		before := textOf(kept)
		if _, stderr := runPublish.want(t, 1, args...); stderr == "" || textOf(kept) != before {
			t.Errorf("%q changed %s, or failed in silence", args, kept)
		}
	}
}

func TestPublishKeepsThePinOnlyWhereAKioskMayNeedIt(t *testing.T) {
	enterFolder(t, map[string]string{
		"plain/settings.json": `{"kiosk": {"pin": "4711"}}`,
		"kiosk/settings.json": `{"kiosk": {"pin": "4711", "start": true}}`,
	})
	for _, c := range []struct {
		folder string
		form   publish.Form
		isKept bool
	}{{"plain", publish.Site, true}, {"plain", publish.File, false}, {"kiosk", publish.File, true}} {
		var messages strings.Builder
		game, err := console(nil, &messages).ReadGame(t.Context(), c.folder, c.form, "out")
		if err != nil {
			t.Fatal(err)
		}
		folder, err := zip.NewReader(bytes.NewReader(game.Zip), int64(len(game.Zip)))
		if err != nil {
			t.Fatal(err)
		}
		settings, _ := fs.ReadFile(folder, "settings.json")
		isTold := strings.Contains(messages.String(), "kiosk.pin")
		if strings.Contains(string(settings), "4711") != c.isKept || isTold != c.isKept {
			t.Errorf("%v has %s, and says %q", c, settings, &messages)
		}
	}
}

func TestPublishWithNoEditionSaysHowToGetOne(t *testing.T) {
	enterFolder(t, nil)
	_, stderr := contentCommand(cli.Console.Publish).want(t, 1, "-o", "site")
	wantParts(t, stderr, "released", "go run ./tools/dist web")
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestPublishRefusesWrongUsage(t *testing.T) {
	for _, args := range [][]string{{}, {"-as", "pdf", "-o", "x"}, {"-o", "x", "a", "b"}, {"-o", "x", ""}} {
		_, stderr := runPublish.want(t, 2, args...)
		wantParts(t, stderr, "parlour publish")
	}
}
