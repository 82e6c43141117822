//go:build !js

package scenes_test

import (
	"testing"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/input"
	"parlour/engine/records/players"
)

// This file has an example of each fault that the household has found.

func TestAPlayerWhoIsDeletedOnAFullDiskStaysDeleted(t *testing.T) {
	r := newRoom(t)
	p := r.start()
	p.hasPractised("Ada", "1", 0)
	p.click("players", "player-1")
	r.disk.KillAfter(0)
	p.click("delete", "ok", "ok")
	p.activate()
	p.lacks("player-1")
	p.makeRoomOnDisk()
	p = r.start()
	p.click("players")
	p.lacks("player-1")
}

func TestABackupThatIsMadeAfterADeletionIsRestoredWithoutComplaint(t *testing.T) {
	p := newRoom(t).start()
	p.hasPractised("Ada", "1", 0)
	p.click("players", "player-1", "delete", "ok", "menu")
	other := newRoom(t).start()
	other.drop(p.backUp())
	other.click("ok")
	other.at("library", "restored")
}

func TestARestoreBringsBackTheBackupsSetAndNotOneThatAWindowRemembers(t *testing.T) {
	a := editing(t, "a.csv", pets)
	b := a.secondEditor()
	b.click("remove-1", "close", "close", "menu")
	carried := b.backUp()
	b.click("menu", "library", "item-1", "delete", "ok")
	a.click("close", "close")
	a.drop(carried)
	a.click("ok")
	same(t, a.sets(), "a: dog owl")
}

func TestARestoreLeavesOutTheProgressOfADeletedPlayer(t *testing.T) {
	p := newRoom(t).start()
	name := players.ProgressFile(p.hasPractised("Ada", "1", 0).ID)
	p.click("players")
	progress, _ := p.data.Read(name)
	p.click("player-1", "delete", "ok", "menu")
	_ = p.data.Write(name, progress) // Another window's write can come late, after a full disk.

	other := newRoom(t).start()
	other.drop(p.backUp())
	other.click("ok", "ok")
	same(t, players.IDsWithProgress(other.data))
}

func TestAPupilWhoIsAddedAgainByRedoHasTheirResults(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	class := p.hasClassToCollect("3A")
	p.click("classes", "change-view", "add-pupils")
	p.paste("Al")
	p.click("ok")
	class.Class = p.program.Records.Classes.WithID(class.ID)
	p.paste(class.link(1))
	p.click("undo", "redo")
	p.stillWaitsFor(class, "Ada", "Bo", "Cy")
}

func TestUndoInTheLibraryLeavesAClassThatWasMadeForHomework(t *testing.T) {
	t.Parallel()
	p := teacher(t)
	p.click("homework", "new-class")
	p.typeText("3A")
	p.click("ok", "close", "close")
	p.press(input.Undo)
	same(t, p.storedHomework(), "3A learn 2")
}

func TestUndoLeavesThePupilsNameThatAnotherWindowHasGivenSince(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	rename := func(name string) *player {
		p := r.start()
		p.click("classes", "pupil-1")
		p.typeText(name)
		p.click("ok")
		return p
	}
	r.start().withClasses("3A")
	first := rename("Ada K")
	rename("Ada Karlsson")
	first.activate()
	first.click("undo")
	first.listsPupils("Ada Karlsson", "Bo")
}

func TestHomeworkWithResultsIsNotGivenAgainOnceItsWordsHavePictures(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start().withClasses("3A")
	p.drop(dropped("Spelling.txt", "cat\ndog\n"))
	p.click("keep", "item-1", "homework")
	link, store := p.handedOut(), p.program.Records.Classes
	store.Receive([]share.Result{handedIn(store.Homework(link.ID), link.Pupils[0], 0)})
	p.click("close", "find-pictures", "ok", "homework")
	same(t, []cards.Side{p.handedOut().Shown}, cards.PictureSide)
	same(t, p.storedHomework(), "3A learn 2")
}
