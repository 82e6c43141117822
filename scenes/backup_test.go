package scenes_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"time"
)

func sampleBackup(t testing.TB) fs.FS {
	data, err := os.ReadFile("../engine/backup/testdata/version-1.zip")
	if err != nil {
		t.Fatal(err)
	}
	return dropped("school.zip", string(data))
}

func (p *player) backUp() fs.FS {
	p.t.Helper()
	p.click("settings", "backup")
	p.at("settings", "exported")
	p.click("ok")
	return dropped("backup.zip", p.window.exported.String())
}

func (o tour) backups() {
	p := o.room().start()
	p.drop(sampleBackup(o.t))
	o.visit(p, "ok", "ok", "menu", "settings", "backup", "ok")
}

func TestABackupCarriesSetsAndTakesSettingsOnlyWhenAsked(t *testing.T) {
	school := newRoom(t, "settings.json", `{"volume": 30, "kiosk": {"pin": "4711"}}`).start()
	school.drop(dropped("Pets.txt", "cat\n"))
	school.click("keep", "menu", "settings")
	school.expect("backup", "")
	school.click("menu")
	carried := school.backUp()
	today := time.Now().Format(time.DateOnly)
	again := school.start()
	again.click("settings")
	again.expect("backup", today)

	r := newRoom(t)
	r.browser = true
	home := r.start("-scene", "hangman", "-name", "Ada")
	home.drop(carried)
	home.at("library", "restore")
	home.reads("summary", "Sets: 1")
	home.expect("take-settings", "off")
	home.click("ok")
	home.reads("summary", "Sets")
	home.click("ok")
	home.reads("item-1", "Pets")
	home.click("menu", "settings")
	home.expect("volume", "100", "backup", "")

	home.window.picks = carried
	home.click("restore", "ok")
	home.reads("message", "here already")
	home.click("ok", "restore", "take-settings", "ok", "ok")
	home.expect("volume", "30")
	if kept, _ := r.data.Read("settings.json"); strings.Contains(string(kept), "4711") {
		t.Errorf("the PIN came along: %s", kept)
	}
}

func TestABackupHoldsWhatAFullDiskRefused(t *testing.T) {
	r := newRoom(t)
	p := r.start()
	r.disk.FailAfter(0)
	p.click("players", "new-player")
	p.enter("Ada")
	p.program.Shell.Notices.Dismiss()
	p.program.Shell.GoToMenu()
	p.do()
	carried := p.backUp()

	other := newRoom(t).start()
	other.click("players")
	other.drop(carried)
	other.click("ok", "ok")
	other.reads("player-1", "Ada")
}

func TestARestoreClaimsNothingThatIsNotStored(t *testing.T) {
	r := newRoom(t)
	p := r.start()
	p.drop(sampleBackup(t))
	r.disk.FailAfter(0)
	p.click("ok")
	p.reads("message", "Keep the backup")
	p.click("ok")
	p.reads("message", "Not everything")
	p.lacks("summary")
}

func TestAPlayersExportIsRestoredLikeABackup(t *testing.T) {
	export, err := os.ReadFile("testdata/release-2/player.json")
	if err != nil {
		t.Fatal(err)
	}
	p := newRoom(t).start()
	p.drop(dropped("Ada.json", string(export)))
	p.at("library", "restore")
	p.lacks("take-settings")
	p.click("ok")
	p.reads("summary", "Players", "Progress")
}

func TestAKiosksVisitorCannotRestoreOrBackUp(t *testing.T) {
	p := newRoom(t).start("-kiosk")
	p.drop(sampleBackup(t))
	p.lacks("take-settings", "settings")
	p.program.Shell.BackUp(func(bool) {})
	p.do()
	if p.window.exported.Len() > 0 {
		t.Error("a backup was written")
	}
}
