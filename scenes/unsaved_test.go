package scenes_test

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"parlour/engine/input"
	"parlour/engine/locale"
	"parlour/engine/sound"
	"parlour/engine/ui"
)

// withFullDisk starts Hangman, and makes a move that cannot be stored. The message about it is still shown.
func withFullDisk(r *room, args ...string) *player {
	p := r.start(append([]string{"-scene", "hangman", "-name", "Ada"}, args...)...)
	p.disk.FailAfter(0)
	isKey := func(node ui.NodeDescription) bool { return strings.HasPrefix(node.ID, "key-") }
	p.click(p.last.Nodes[slices.IndexFunc(p.last.Nodes, isKey)].ID)
	p.at("hangman", "error")
	return p
}

// seesSign fails unless the sign can be pressed, lies below all else, and every text fits.
func (p *player) seesSign() {
	p.t.Helper()
	sign := p.node("unsaved")
	if sign.Disabled || sign.Y+sign.H != p.viewport.Height {
		p.t.Errorf("the sign is %+v", sign)
	}
	for _, node := range p.last.Nodes {
		if node.ID != sign.ID && node.Y+node.H > sign.Y {
			p.t.Errorf("the sign covers %s", node.ID)
		}
	}
	if cut := p.stage.Screen().Overflowing; len(cut) > 0 {
		p.t.Errorf("no room for %q", cut)
	}
}

func (p *player) hasQuit(want bool) {
	p.t.Helper()
	if got := p.program.Shell.HasQuit(); got != want {
		p.t.Fatalf("it has quit: %v, want %v", got, want)
	}
}

func (p *player) closeWindow() {
	p.program.Shell.CloseWindow()
	p.do()
}

func (p *player) makeRoomOnDisk() {
	p.disk.Recover()
	p.program.Shell.Storage.Flush(0)
	p.do()
}

func TestTheSignStaysUntilWritesSucceed(t *testing.T) {
	p := withFullDisk(newRoom(t))
	p.seesSign()
	p.click("ok", "menu-game")
	p.seesSign()
	p.click("item-main-menu", "unsaved")
	p.at("menu", "unsaved")
	p.reads("message", "hangman.json", "no space left", "USB")
	p.lacks("quit-anyway")
	p.makeRoomOnDisk()
	p.at("menu", "")
	p.lacks("unsaved")
	p.click("quit")
	p.hasQuit(true)
}

func TestTheSignAndItsQuestionFitAPhoneInEveryLanguage(t *testing.T) {
	t.Parallel()
	for _, language := range locale.Codes() {
		r := newRoom(t)
		r.glances = true
		p := withFullDisk(r, "-lang", language)
		p.closeWindow()
		for _, size := range windows[2:4] {
			p.viewport = ui.Viewport{Width: size.X, Height: size.Y, Density: 1}
			p.tick()
			p.at("hangman", "unsaved")
			p.seesSign()
		}
	}
}

func TestQuitAsksWhileSomethingIsUnsaved(t *testing.T) {
	p := withFullDisk(newRoom(t))
	backups := 0
	p.program.Shell.BackUp = func(func(bool)) { backups++ }
	p.click("ok", "menu-game", "item-quit")
	p.at("hangman", "unsaved")
	p.click("cancel", "menu-game", "item-quit", "save-backup")
	p.hasQuit(false)
	if backups != 1 {
		t.Errorf("%d backups", backups)
	}
	p.click("menu-game", "item-quit", "quit-anyway")
	p.hasQuit(true)
}

func TestQuitTriesTheDiskAgainBeforeItAsks(t *testing.T) {
	p := withFullDisk(newRoom(t))
	p.disk.Recover()
	p.closeWindow()
	p.hasQuit(true)
}

func TestClosingTheWindowAsksOnce(t *testing.T) {
	p := withFullDisk(newRoom(t))
	p.click("unsaved")
	p.closeWindow()
	p.hasQuit(false)
	p.closeWindow()
	p.hasQuit(true)
}

func TestTheWindowClosesDuringAReveal(t *testing.T) {
	for _, isFull := range []bool{false, true} {
		p := board(newRoom(t), 4, 4)
		p.click("card-0")
		if isFull {
			p.disk.FailAfter(0)
		}
		p.click("card-1")
		if !p.stage.Screen().Locked {
			t.Fatal("no cards are being revealed")
		}
		p.closeWindow()
		if isFull {
			p.hasQuit(false)
			p.click("quit-anyway")
		}
		p.hasQuit(true)
	}
}

func TestWithNoDataDirectoryTheSignIsAlwaysThere(t *testing.T) {
	r := newRoom(t)
	r.forbidden = fs.ErrPermission
	p := r.start()
	p.seesSign()
	if p.program.Shell.MustAskBeforeLeaving(p.stage.Screen()) {
		t.Error("it would ask, with nothing to lose")
	}
	p.click("ok", "settings", "sound")
	p.closeWindow()
	p.reads("message", "cannot be stored", "permission")
	if !p.program.Shell.MustAskBeforeLeaving(p.stage.Screen()) {
		t.Error("a page would be left without a question")
	}
}

func TestAtAKioskOnlyTheOperatorCanBackUpOrQuit(t *testing.T) {
	r := newRoom(t)
	r.forbidden = fs.ErrPermission
	p := r.start("-kiosk")
	p.click("ok", "hangman", "nickname-fox", "start", "unsaved")
	p.reads("message", "staff")
	p.lacks("save-backup", "quit-anyway")
	p.click("ok")
	p.press(input.Operator)
	p.click("operator-exit")
	p.hasQuit(false)
	p.click("quit-anyway")
	p.hasQuit(true)
}

func TestASoundThatAFullDiskRefusesIsStoredLater(t *testing.T) {
	p := newRoom(t).start()
	custom, err := sound.ReadCustom(os.DirFS("../assets"), "yes.wav")
	if err != nil {
		t.Fatal(err)
	}
	p.disk.FailAfter(0)
	p.program.Shell.Effects.Use(map[sound.Name]sound.Custom{sound.No: custom})
	p.do()
	p.seesSign()
	p.makeRoomOnDisk()
	p.lacks("unsaved")
	if stored, _ := p.program.Shell.Effects.ReadStored(); len(stored) != 1 {
		t.Errorf("%d sounds are stored", len(stored))
	}
}

func TestEachLetterTypedInTheEditorIsStored(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("Pets.txt", "cat\n"))
	p.click("keep", "item-1", "edit")
	isField := func(node ui.NodeDescription) bool { return node.Role == ui.RoleField && node.Value == "cat" }
	p.click(p.last.Nodes[slices.IndexFunc(p.last.Nodes, isField)].ID)
	p.typeText("zq")
	names, _ := p.disk.List("library")
	if file, _ := p.disk.Read("library/" + names[0]); !strings.Contains(string(file), "zq") {
		t.Errorf("the file has %s", file)
	}
}
