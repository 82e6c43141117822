package scenes_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parlour/engine/input"
)

const pets = "English;Svenska\ncat;katt\ndog;hund\nowl;uggla\n"

// secondEditor opens the same set in another window.
func (p *player) secondEditor() *player {
	p.flush()
	other := p.start()
	other.click("library", "item-1", "edit")
	return other
}

func (p *player) flush() {
	p.program.Shell.Storage.Wait(time.Minute)
	p.do()
}

func (p *player) comeBack() {
	p.press(input.Activated)
	p.flush()
}

func TestTheKeysAndTheButtonsShareOneHistory(t *testing.T) {
	p := editing(t, "a.csv", pets)
	p.click("text-2-2")
	p.typeText("ar")
	p.click("remove-3")
	p.reads("undo", "Undo: delete “owl”")
	p.press(input.Undo)
	if !p.announced("Undone: delete “owl”") {
		t.Error("the step was not named")
	}
	p.expect("text-2-2", "hundar", "text-3-1", "owl")
	p.reads("undo", "Undo: type “hundar”")
	p.click("undo")
	p.expect("text-2-2", "hund")
	p.lacks("undo")
	p.press(input.Redo)
	p.reads("redo", "Redo: delete “owl”")
	p.click("redo")
	same(t, rows(p.stored()), "cat=katt", "dog=hundar")
}

func TestStepsStayWithTheirSet(t *testing.T) {
	p := editing(t, "a.csv", pets)
	p.click("remove-1", "close", "close")
	p.press(input.Undo)
	p.click("new-list")
	p.enter("B")
	p.lacks("undo")
	p.press(input.Undo)
	same(t, rows(p.stored()), "dog=hund", "owl=uggla")
	p.click("close", "item-1", "edit", "undo")
	p.expect("text-1-1", "cat")
}

func TestUndoTurnsToWhatItChanges(t *testing.T) {
	var list strings.Builder
	for i := range 60 {
		fmt.Fprintf(&list, "word%c%c\n", 'a'+i/26, 'a'+i%26)
	}
	p := editing(t, "a.txt", list.String())
	p.click("picture-1", "card-fact")
	p.typeText("Hi")
	p.click("close", "remove-2", "add-word")
	p.lacks("text-2-1")
	p.press(input.Undo)
	p.expect("text-2-1", "wordab")
	p.press(input.Undo)
	p.at("library", "card")
	p.expect("card-name", "wordaa", "card-fact", "")
}

func TestTypingFollowsItsCellWhenAnotherWindowSwaps(t *testing.T) {
	a := editing(t, "a.csv", pets)
	b := a.secondEditor()
	b.click("text-2-1")
	a.click("swap-columns", "remove-1")
	a.flush()
	b.typeText("g")
	b.flush()
	b.expect("text-1-1", "hund", "text-1-2", "dogg")
	b.do(input.Event{Kind: input.SetText, ID: "text-2-1", Text: "doggi"}) // A page has not yet seen the move.
	b.typeText("e")
	same(t, rows(b.stored()), "hund=doggie", "uggla=owl")
}

func TestTypingInWhatAnotherWindowDeletedOverwritesNothing(t *testing.T) {
	a := editing(t, "a.csv", pets)
	b := a.secondEditor()
	b.click("text-1-1")
	a.click("remove-1")
	a.flush()
	b.typeText("s")
	same(t, rows(b.stored()), "cats=katt", "dog=hund", "owl=uggla")

	b.click("text-2-1")
	a.comeBack()
	a.click("columns", "remove-column-1", "ok")
	a.flush()
	b.comeBack()
	b.typeText("s")
	same(t, rows(b.stored()), "katt", "hund", "uggla")
}

func TestUndoLeavesAnotherWindowsChanges(t *testing.T) {
	a := editing(t, "a.csv", pets)
	a.click("swap-columns", "text-1-1")
	a.typeText("e")
	b := a.secondEditor()
	b.click("text-1-1")
	b.typeText("r")
	b.flush()
	a.comeBack()
	a.press(input.Undo)
	if !a.announced("Not changed") || a.announced("Undone") {
		t.Error("the refusal was not told")
	}
	a.press(input.Undo)
	same(t, rows(a.stored()), "cat=katter", "dog=hund", "owl=uggla")
}

func TestANewColumnNeverHasARemovedOnesID(t *testing.T) {
	p := editing(t, "a.csv", pets)
	removed := p.stored().ColumnID(1)
	p.click("columns", "remove-column-2")
	p = p.secondEditor()
	p.click("columns", "add-column")
	if set := p.stored(); len(set.Columns) != 2 || set.ColumnID(1) == removed {
		t.Errorf("%+v", set.Columns)
	}
}

func TestAPhotoThatTheSetHasCountsOnce(t *testing.T) {
	p := editing(t, "Mum.png", picture(1))
	p.drop(dropped("copy.png", picture(1), "Mum.png", picture(2)))
	if !p.announced("1 card added. Already in the set, so not added again: copy.png") {
		t.Error("the repeat was not told")
	}
	p.click("picture-2")
	p.drop(dropped("again.png", picture(1)))
	if set := p.stored(); len(set.Cards) != 2 || set.Cards[1].Picture.Name != "Mum.png" || !p.announced("again.png") {
		t.Errorf("%+v", set)
	}
}

func TestDeletingASetIsUndoneAndRedone(t *testing.T) {
	p := editing(t, "a.csv", pets)
	p.click("more", "delete", "ok")
	p.press(input.Undo)
	p.node("item-1")
	p.click("redo")
	p.lacks("item-1")
	p.click("undo")
	same(t, rows(p.stored()), "cat=katt", "dog=hund", "owl=uggla")
}
