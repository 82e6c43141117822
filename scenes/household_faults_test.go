//go:build !js

package scenes_test

import (
	"testing"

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
