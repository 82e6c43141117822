package scenes_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"parlour/engine/input"
)

// enterClass makes a class from the classes scene, as a teacher with a list on the clipboard does.
func (p *player) enterClass(name, list string) {
	p.t.Helper()
	p.click("new-class")
	p.at("classes", "class")
	p.typeAtOnce(name)
	p.click("pupils")
	p.paste(list)
	p.click("ok")
	p.at("classes", "")
}

// listsPupils fails unless the class that is shown has just these pupils.
func (p *player) listsPupils(names ...string) {
	p.t.Helper()
	var listed []string
	for i := 1; p.has("pupil-" + strconv.Itoa(i)); i++ {
		listed = append(listed, p.node("pupil-"+strconv.Itoa(i)).Value)
	}
	same(p.t, listed, names...)
}

func TestAClassListIsTypedPastedOrDropped(t *testing.T) {
	t.Parallel()
	for way, give := range map[string]func(*player){
		"typed with commas": func(p *player) { p.typeText("Bo Ek, Anna Berg") },
		"typed on lines": func(p *player) {
			p.typeText("Bo Ek")
			p.press(input.Confirm)
			p.typeText("Anna Berg")
			p.press(input.Confirm)
		},
		"pasted twice": func(p *player) {
			p.paste("1. Bo Ek\r\n2. Anna Berg\r\n")
			p.paste("1. Bo Ek\r\n2. Anna Berg\r\n")
		},
		"dropped": func(p *player) {
			p.drop(fstest.MapFS{"3A.csv": {Data: []byte("Surname;First name\nEk;Bo\nBerg;Anna\nTotal\n")}})
			p.click("name-1", "name-1", "name-3")
		},
	} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			r := newRoom(t)
			p := r.start()
			p.click("classes", "new-class")
			p.typeText("3A")
			p.click("pupils")
			give(p)
			p.reads("message", "2 pupils")
			p.click("ok")
			p.end()

			p = r.start()
			p.click("classes")
			p.reads("class-1", "3A", "2 pupils")
			p.listsPupils("Anna Berg", "Bo Ek")
		})
	}
}

func TestPastedNamesAreNotCoveredByTheKeys(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	p.click("classes", "new-class", "text")
	p.paste("Bo Ek\nAnna Berg\n")
	if !p.has("name-2") {
		t.Errorf("the names are not shown: %s", p)
	}
}

func TestPupilsAreAddedRenamedMovedAndRemovedWithUndo(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	p.click("classes")
	p.enterClass("3B", "Cia")
	p.enterClass("3A", "Anna\nBo\nAnna")
	p.listsPupils("Anna", "Anna 2", "Bo")

	p.click("add-pupils")
	p.paste("Anna\nAnna\nBo\nDan")
	p.reads("message", "1 pupil", "Already on the list: 3")
	p.click("ok", "pupil-2")
	p.typeText("bo")
	p.click("ok")
	p.reads("message", "taken")
	p.press(input.SelectAll)
	p.typeText("Anna K")
	p.click("ok", "pupil-3", "move", "pick-"+p.program.Records.Classes.All()[1].ID)
	p.click("pupil-1", "remove", "ok")
	p.listsPupils("Anna K", "Dan")
	p.click("class-2")
	p.listsPupils("Bo", "Cia")

	p.click("undo", "undo", "undo", "undo")
	p.listsPupils("Anna", "Anna 2", "Bo")
	p.click("undo", "redo", "redo", "redo", "redo", "redo")
	p.listsPupils("Anna K", "Dan")
}

func TestAClassIsRenamedAndDeletedWithUndo(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	p.click("classes")
	p.paste("Anna\nBo")
	p.click("ok")
	p.reads("class-1", "Class 1")
	p.click("rename-class")
	p.typeText("4A")
	p.click("ok", "delete-class")
	p.reads("message", "4A", "all its results")
	p.click("ok")
	p.lacks("class-1")
	p.click("undo")
	p.reads("class-1", "4A")
	p.listsPupils("Anna", "Bo")
}

func TestAHugeListFillsTheClassAndSaysSo(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	p.click("classes", "new-class")
	p.paste(numberedPupils(1000))
	p.reads("message", "300 pupils", "Left out: 700")
}

func TestClassesAreBehindTheLockAndNotInAKiosk(t *testing.T) {
	t.Parallel()
	p := lockedRoom(t, "sum").start()
	p.click("classes")
	p.lacks("new-class")
	p.openLock()
	p.at("classes", "")
	newRoom(t).start("-kiosk", "-scene", "menu").lacks("classes")
}

func numberedPupils(count int) string {
	var list strings.Builder
	for i := range count {
		fmt.Fprintf(&list, "Anne-Margrethe Bjørnsen %d\n", i+1)
	}
	return list.String()
}

func (o tour) classLists() {
	p := o.room().start("-lang", o.language)
	p.click("classes")
	o.visit(p, "privacy", "ok", "new-class")
	p.paste("Anna\nAnna\n" + numberedPupils(28))
	o.visit(p, "text-keys", "ok", "add-pupils", "cancel")
	for i := range 12 {
		p.program.Records.Classes.Add("The class of the year 20"+strconv.Itoa(20+i), nil)
	}
	p.do()
	o.visit(p, "pupil-1", "move", "cancel", "rename-class", "cancel", "delete-class", "ok")
}
