//go:build !js

package scenes_test

import (
	"fmt"
	"maps"
	"time"
)

// This file has the household's actions on windows, backups and disks.

func (u *user) turnAway() {
	next := u.house.users[u.house.random.IntN(len(u.house.users))]
	u.house.focused = next
	u.note(next.name)
	next.activate()
	next.dismissErrors()
}

func (u *user) makeBackup() {
	u.goTo("settings")
	u.tap("backup", "ok")
	holds := factsIn(u.t, u.program.Shell.Storage.WithUnsaved(u.files))
	u.checkBackup(holds)
	file := dropped("backup.zip", u.window.exported.String())
	u.house.backups = append(u.house.backups, carriedBackup{file, holds})
}

// restoreBackup takes in one of the latest backups, from either device.
func (u *user) restoreBackup() {
	h, d := u.house, u.device
	if len(h.backups) == 0 {
		return
	}
	number := max(0, len(h.backups)-1-h.random.IntN(3))
	u.note(fmt.Sprintf("(backup %d)", number+1))
	u.goTo("library")
	d.check() // The way there may have led through a move.
	restore := func() facts {
		u.drop(h.backups[number].file)
		u.tap("ok")
		u.tapFirst("ok")
		return factsIn(u.t, d.disk)
	}
	after := restore()
	u.mayChange("")
	for _, other := range d.users { // What an Undo should do across a restore is left to tests by example.
		other.forgetSteps()
	}
	if d.isFull {
		return
	}
	h.checkRestore(d.stored, h.backups[number].holds, after)
	if u.oneIn(3) && !maps.Equal(restore(), after) {
		u.t.Error("restoring twice is not the same as once")
	}
}

// restart quits, even if the sign is up, and starts again as a reloaded tab or as a new window.
func (u *user) restart() {
	if u.has("unsaved") {
		u.settleClaims(cutShort)
	}
	u.end()
	u.relaunch()
}

func (u *user) relaunch() {
	u.files.KillAfter(0)
	u.files.isDead.Store(true)
	u.end()
	if u.oneIn(2) {
		u.note("(a new window)")
		u.device.closedTabs = append(u.device.closedTabs, u.tabID)
		u.tabID = u.house.newName("window")
	}
	u.launch()
}

// killAtWork stops the program after some of an action's writes. Only that action, and what was unsaved, may be lost.
func (u *user) killAtWork() {
	writes, work := u.house.random.IntN(4), u.house.draw(workActions)
	u.note(fmt.Sprintf("(after %d writes of: %s)", writes, work.name))
	u.files.KillAfter(writes)
	u.isDying = true
	work.do(u)
	if u.has("unsaved") {
		u.settleClaims(cutShort)
	}
	u.relaunch()
}

func (u *user) fillDisk() {
	if !u.device.isFull {
		u.device.isFull = true
		u.device.disk.FailAfter(u.house.random.IntN(3))
	}
}

// makeRoom also lets every program try again, as each does by itself within seconds.
func (u *user) makeRoom() {
	d := u.device
	if !d.isFull {
		return
	}
	d.disk.Recover()
	for _, i := range u.house.random.Perm(len(d.users)) {
		other := d.users[i]
		other.program.Shell.Storage.Flush(time.Minute)
		other.do()
		other.dismissErrors()
		other.lacks("unsaved")
	}
	d.isFull = false
	u.activate()
}
