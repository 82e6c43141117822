//go:build e2e

package browser

import (
	"archive/zip"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlour/e2e/desk"
	"parlour/engine/backup"
	"parlour/engine/cli"
	"parlour/engine/locale"
	"parlour/scenes"
)

func TestADesktopsBackupGoesIntoThePageAndBack(t *testing.T) {
	command := func(name string, args ...string) string {
		var out strings.Builder
		console := cli.Console{Stdout: &out, Stderr: &out, Language: locale.English, Games: scenes.Games}
		if status := console.Command(name)(args); status != 0 {
			t.Fatalf("%s gave %d: %s", name, status, &out)
		}
		return out.String()
	}
	school, fromSchool := t.TempDir(), filepath.Join(t.TempDir(), "school.zip")
	command("restore", "-data", school, "../../engine/backup/testdata/version-1.zip")
	command("backup", "-data", school, "-o", fromSchool)

	b := inChromium(t, plainSite, desktop)
	b.open("")
	b.press("library")
	b.pick(fromSchool)
	b.untilScreen("library", "restore")
	b.untilText("summary", "Sets: 6")
	b.press("ok")
	b.untilScreen("library", "restored")
	b.untilText("summary", "Progress")
	b.press("ok", "menu", "settings", "backup")
	b.untilScreen("settings", "exported")
	fromHome := filepath.Join(b.downloads, backup.FileName(time.Now()))
	b.must(desk.Until("the whole of "+fromHome, func() bool {
		archive, err := zip.OpenReader(fromHome)
		return err == nil && archive.Close() == nil
	}))

	if out := command("restore", "-data", school, fromHome); !strings.Contains(out, "here already") {
		t.Errorf("the page changed something: %s", out)
	}
	_, sent, _ := strings.Cut(command("check", fromSchool), "\n")
	_, returned, _ := strings.Cut(command("check", fromHome), "\n")
	if returned != sent {
		t.Errorf("the page was given\n%s\nand gave back\n%s", sent, returned)
	}
}
