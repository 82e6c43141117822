package scenes_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"parlour/engine/input"
	"parlour/engine/ui"
)

func (p *player) enter(texts ...string) {
	for _, text := range texts {
		p.typeText(text)
		p.press(input.Confirm)
	}
}

func (p *player) announced(sentence string) bool {
	return slices.ContainsFunc(p.trace, func(d ui.Description) bool { return strings.Contains(d.Say, sentence) })
}

func (p *player) awaitDialog(dialog string) {
	p.t.Helper()
	p.until("the dialog "+dialog, func() bool { return p.last.Dialog == dialog })
}

func TestTwoEditorsOfOneListLoseNothing(t *testing.T) {
	r := newRoom(t)
	first := r.start()
	first.drop(dropped("Pets.txt", "cat\n"))
	first.click("keep", "item-1", "rename")
	second := r.start()
	second.click("library", "item-1", "edit")
	first.enter("Ours")
	first.click("edit", "add-word")
	first.enter("dog", "")
	second.click("add-word")
	second.enter("owl", "")

	p := r.start()
	p.click("library", "item-1", "edit")
	p.reads("dialog-title", "Ours")
	p.expect("entry-1", "cat", "entry-2", "dog", "entry-3", "owl")
}

func TestTwoProgramsKeepEachOthersSettings(t *testing.T) {
	r := newRoom(t)
	first, second := board(r, 2, 2), board(r, 2, 2)
	first.click("menu-settings", "item-sound", "menu-settings", "item-save")
	second.click("menu-settings", "item-time", "time-more", "ok", "menu-settings", "item-save")
	p := board(r, 2, 2)
	p.click("menu-settings")
	p.expect("item-sound", "off")
	p.click("item-time")
	p.expect("time", "2")
}

func TestAnOlderTabCatchesUp(t *testing.T) {
	r := newRoom(t, "Words/a.txt", "horse\nsheep\ntiger\nzebra\n")
	older := r.start("-scene", "hangman", "-name", "Ada")
	older.typeText(older.secret())
	older.click("keep-playing")
	newer := r.start()
	newer.click("resume")
	for range 2 {
		newer.typeText(newer.secret())
		newer.click("keep-playing")
	}
	older.typeText("q")
	older.expect("points", "15", "tries", "10")
	if !older.announced("another window") {
		t.Error("the player was not told")
	}
	older.typeText(older.secret())
	older.click("stop")
	newer.typeText("q")
	newer.do()
	newer.at("menu", "")
	newer.lacks("resume")
	same(t, newer.runs(), "1. Ada, 20 points, 4 games")
}

func TestOfTwoSavesOnASlowDiskTheLaterWins(t *testing.T) {
	r := newRoom(t)
	p := board(r, 2, 2)
	release := p.slowDisk()
	for range 2 {
		p.click("menu-settings", "item-time", "time-more", "ok", "menu-settings", "item-save")
	}
	if p.announced("saved") {
		t.Error("it is said to be saved before it is")
	}
	release()
	p = board(r, 2, 2)
	p.click("menu-settings", "item-time")
	p.expect("time", "2.5")
}

func TestADeletionOnASlowDiskShowsAtOnceAndCannotBeCancelled(t *testing.T) {
	r := newRoom(t)
	p := r.start()
	p.drop(dropped("Pets.txt", "cat\n"))
	p.click("keep", "item-1", "delete")
	release := p.slowDisk()
	p.click("ok")
	p.wait(60)
	p.lacks("item-1", "cancel")
	release()
	p = r.start()
	p.click("library")
	p.lacks("item-1")
}

func TestASaveThatFailsIsToldAlsoWhileQuitting(t *testing.T) {
	p := board(newRoom(t), 2, 2)
	release := p.slowDisk()
	p.disk.FailAfter(0)
	p.click("menu-settings", "item-sound", "menu-settings", "item-save", "quit")
	release()
	p.reads("message", "settings.json", "no space left")
	p.click("quit-anyway")
	if !p.program.Shell.HasQuit() {
		t.Error("it did not quit")
	}
}

func TestASaveThatFailsAsTheWindowClosesIsToldOnStandardError(t *testing.T) {
	p := board(newRoom(t), 2, 2)
	p.click("menu-settings", "item-sound", "menu-settings")
	p.disk.FailAfter(0)
	p.program.Shell.SaveSettings()
	p.end()
	if !strings.Contains(p.messages.String(), "no space left") {
		t.Errorf("standard error has %q", &p.messages)
	}
}

func TestASecondDropWaitsItsTurn(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("First.txt", "cat\n"))
	release := p.slowDisk()
	p.click("keep")
	p.awaitDialog("progress")
	p.drop(dropped("Second.txt", "dog\n"))
	release()
	p.awaitDialog("preview")
	p.click("keep")
	p.expect("item-1", "First", "item-2", "Second")
}

func TestADropOverAPreviewLeavesThatToComeBackTo(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("First.txt", "cat\n"))
	p.drop(dropped("Second.txt", "dog\n"))
	p.click("keep", "keep")
	p.expect("item-1", "Second", "item-2", "First")
}

func TestPlayGoesOnWithAFullDiskAndNothingIsLost(t *testing.T) {
	p := newRoom(t, "Words/a.txt", "cat\n").start("-scene", "hangman", "-name", "Ada")
	p.disk.FailAfter(0)
	p.typeText("c")
	p.click("ok")
	p.typeText("at")
	p.click("stop", "scores")
	p.reads("score-1", "Ada")
	p.disk.Recover()
	same(t, p.runs(), "1. Ada, 3 points, 1 game")
}

func TestSaveSaysOnlyWhatIsSo(t *testing.T) {
	p := newRoom(t).start("-lang", "en")
	p.click("settings", "save")
	if p.announced("are saved") || !p.announced("lasts only") {
		t.Error("a flag is said to be saved")
	}
	r := newRoom(t)
	r.forbidden = fs.ErrPermission
	p = r.start()
	p.click("ok", "settings", "sound", "save")
	p.reads("message", "cannot be stored")
	if p.announced("are saved") {
		t.Error("it is said to be saved with no storage")
	}
}
