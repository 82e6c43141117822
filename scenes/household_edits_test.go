//go:build !js

package scenes_test

import (
	"fmt"
	"slices"

	"parlour/engine/input"
	"parlour/engine/records/library"
	"parlour/engine/records/players"
)

// This file has the household's actions on sets and players, with Undo and Redo.

// openSet opens the dialog of any set, and reports whether there is one.
func (u *user) openSet() bool {
	u.goTo("library")
	number := u.anyNumber("item-%d")
	if number == 0 {
		return false
	}
	u.setID = u.program.Records.Library.Items()[number-1].ID
	u.tap(fmt.Sprint("item-", number))
	return u.last.Dialog == "item"
}

// openedSet is the zero value if the set has been deleted.
func (u *user) openedSet() library.Item {
	items := u.program.Records.Library.Items()
	if i := slices.IndexFunc(items, func(item library.Item) bool { return item.ID == u.setID }); i >= 0 {
		return items[i]
	}
	return library.Item{}
}

// openEditor stays in the editor that is open, or else opens one.
func (u *user) openEditor() {
	if u.last.Dialog == "editor" && u.openedSet().ID != "" {
		return
	}
	if u.openSet() {
		u.tap("edit")
	} else {
		u.newSet()
	}
}

func (u *user) newSet() {
	name := u.house.newName("Set")
	u.goTo("library")
	for !u.has("new-list") {
		u.tap("page-previous")
	}
	u.tap("new-list")
	u.reply(name)
	items := u.program.Records.Library.Items()
	item := items[slices.IndexFunc(items, func(item library.Item) bool { return item.Name == name })]
	u.setID = item.ID
	u.gains(setFact(item, name))
	u.noteEdit(item.Identity())
}

// edited claims an edit of the opened set, as a step that can be undone. Either fact may be the zero value.
func (u *user) edited(subject string, old, changed fact) {
	identity := u.openedSet().Identity()
	swap := func(from, to fact) {
		u.noteEdit(identity)
		if from != (fact{}) {
			u.loses(from)
		}
		if to != (fact{}) {
			u.gains(to)
		}
	}
	u.did(subject, undoStep{undo: func() { swap(changed, old) }, redo: func() { swap(old, changed) }})
}

func (u *user) newWord() {
	u.openEditor()
	word := u.house.newName("w")
	u.tap("add-word")
	u.fill(word)
	u.edited(u.setID, fact{}, wordFact(u.openedSet(), word))
}

func (u *user) correctWord() {
	u.openEditor()
	row := u.anyNumber("remove-%d")
	if row == 0 {
		return
	}
	id := fmt.Sprintf("text-%d-1", row)
	old, word := u.node(id).Value, u.house.newName("w")
	if old == u.typed { // More typing in the same cell would join the step before.
		return
	}
	u.tap(id)
	u.fill(word)
	u.edited(u.setID, wordFact(u.openedSet(), old), wordFact(u.openedSet(), word))
}

func (u *user) removeWord() {
	u.openEditor()
	if row := u.anyNumber("remove-%d"); row > 0 {
		word := u.node(fmt.Sprintf("text-%d-1", row)).Value
		u.tap(fmt.Sprint("remove-", row))
		u.edited(u.setID, wordFact(u.openedSet(), word), fact{})
	}
}

// findPictures chooses a picture for one word, since the household's made-up words get none.
func (u *user) findPictures() {
	if !u.openSet() || !u.tapFirst("find-pictures") {
		return
	}
	if row := u.anyNumber("picture-%d"); row > 0 {
		u.tap(fmt.Sprint("picture-", row), "pick-bee")
		u.edited("library", fact{}, fact{})
	}
	u.goTo("library")
}

func (u *user) renameSet() {
	if u.openSet() {
		item, name := u.openedSet(), u.house.newName("Set")
		u.tap("rename")
		u.reply(name)
		u.edited("library", setFact(item, item.Name), setFact(item, name))
		u.goTo("library")
	}
}

func (u *user) deleteSet() {
	if !u.openSet() {
		return
	}
	// An older backup brings it back, and can then be edited apart from a newer one.
	identity := u.openedSet().Identity()
	u.house.editors[identity] = nil
	u.tap("delete", "ok")
	for f := range u.device.stored { // Deleting one of two versions settles which of them is right.
		if f.id == u.setID && slices.ContainsFunc(u.program.Records.Library.Items(), func(item library.Item) bool {
			return item.Identity() == identity
		}) {
			u.house.replaced[f.portable()] = true
		}
	}
	u.deleted("library", u.setID)
}

// deleted claims that all about an ID is gone, as a step that can be undone.
func (u *user) deleted(subject, id string) {
	remove, bringBack := u.removal(id)
	u.did(subject, undoStep{undo: bringBack, redo: remove})
}

// removal returns the claims that all about an ID is gone, and that all which went is back.
func (u *user) removal(id string) (remove, bringBack func()) {
	var had facts
	var isSure bool
	remove = func() {
		had, isSure = u.device.stored, len(u.device.claims) == 0
		u.deletes(id)
	}
	bringBack = func() {
		if !isSure {
			u.mayChange(id)
			return
		}
		for f := range had {
			if f.isAbout(id) {
				u.claim(id, f, present)
			}
		}
	}
	return remove, bringBack
}

func (u *user) newPlayer() {
	name := u.house.newName("P")
	u.goTo("players")
	if u.tapFirst("new-player") { // It may be on another page.
		u.reply(name)
		u.gains(playerFact(u.program.Records.Players.Named(name).ID, name))
	}
}

// openPlayer opens the page of any player. The ID is "" if there is none.
func (u *user) openPlayer() players.Player {
	u.goTo("players")
	id := fmt.Sprint("player-", u.anyNumber("player-%d"))
	if !u.has(id) {
		return players.Player{}
	}
	player := u.program.Records.Players.Named(u.node(id).Value)
	u.tap(id)
	return player
}

func (u *user) renamePlayer() {
	if player := u.openPlayer(); player.ID != "" {
		name := u.house.newName("P")
		u.tap("rename")
		u.reply(name)
		u.loses(playerFact(player.ID, player.Name))
		u.gains(playerFact(player.ID, name))
	}
}

// switchGentle goes there and back, and claims nothing, since all else about the player has to stay as it is.
func (u *user) switchGentle() {
	if player := u.openPlayer(); player.ID != "" {
		u.tap("gentle", "gentle")
	}
}

func (u *user) chooseSticker() {
	if player := u.openPlayer(); player.ID != "" {
		u.tapFirst("sticker-1")
	}
}

func (u *user) deletePlayer() {
	if player := u.openPlayer(); player.ID != "" {
		u.tap("delete", "ok")
		u.deleted("players", player.ID)
	}
}

// undoStep makes the claims that go with undoing and redoing something.
type undoStep struct{ undo, redo func() }

// did claims a step, and notes it.
func (u *user) did(subject string, step undoStep) {
	step.redo()
	u.noteStep(subject, step)
}

// noteStep keeps a step for a subject: a scene, or the ID of a set in the editor.
func (u *user) noteStep(subject string, step undoStep) {
	u.done[subject] = append(u.done[subject], step)
	delete(u.undone, subject)
}

func (u *user) forgetSteps() {
	u.done = map[string][]undoStep{}
	u.undone = map[string][]undoStep{}
}

func (u *user) undo() { u.takeStep(input.Undo, "Undone", u.done, u.undone) }

func (u *user) redo() { u.takeStep(input.Redo, "Redone", u.undone, u.done) }

func (u *user) takeStep(key input.Kind, confirmation string, from, to map[string][]undoStep) {
	subject := map[string]string{"": u.last.Scene, "editor": u.setID}[u.last.Dialog]
	steps := from[subject]
	if len(steps) == 0 {
		return
	}
	step := steps[len(steps)-1]
	from[subject] = steps[:len(steps)-1]
	u.press(key)
	if !u.announced(confirmation) {
		u.note("(refused)")
		return
	}
	u.note("(done)")
	to[subject] = append(to[subject], step)
	if key == input.Undo {
		step.undo()
	} else {
		step.redo()
	}
}
