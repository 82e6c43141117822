//go:build !js

package scenes_test

import (
	"fmt"
	"slices"

	"parlour/engine/formats/share"
	"parlour/engine/records/classes"
	"parlour/engine/records/results"
)

// This file has the household's actions on classes, homework and results, and reads their facts.

func classFact(id, name string) fact { return fact{"class", id, "", name} }

func pupilFact(class, id, name string) fact { return fact{"pupil", id, class, name} }

func homeworkFact(class, id string) fact { return fact{"homework", id, class, ""} }

func resultFact(class, homework, pupil string) fact {
	return fact{"result", homework + " " + pupil, class + " " + homework + " " + pupil, ""}
}

func (c census) readClasses() {
	stored := classes.New(c.files, c.queue, results.New(c.files, c.queue, nil, nil))
	c.wantWhole(stored.Load()...)
	for _, class := range stored.All() {
		c.once("the class", class.Name)
		c.facts[classFact(class.ID, class.Name)] = true
		c.readTerm(stored.Term(class.ID))
	}
}

func (c census) readTerm(term classes.Term) {
	class := term.Class.ID
	for _, homework := range term.Homework {
		c.once("the homework", homework.ID)
		c.facts[homeworkFact(class, homework.ID)] = true
	}
	for _, row := range term.Rows {
		c.once("the pupil", row.Pupil.ID)
		c.once("the name", firstName(row.Pupil.Name))
		c.facts[pupilFact(class, row.Pupil.ID, row.Pupil.Name)] = true
		for column, cell := range row.Cells {
			if cell.IsSent {
				c.facts[resultFact(class, term.Homework[column].ID, row.Pupil.ID)] = true
			}
		}
	}
	for _, waiting := range term.Waiting {
		c.once("the pupil", waiting.Name) // Only the result of a pupil who is gone may wait.
		for _, homework := range waiting.Homework {
			c.facts[resultFact(class, homework.ID, waiting.Name)] = true
		}
	}
}

// listClass fills in the dialog for a new class, and returns the class's facts with its own first.
func (u *user) listClass() []fact {
	name := u.house.newName("Class")
	u.tap("new-class")
	u.fill(name)
	u.tap("pupils")
	u.reply(u.house.newName("Pupil") + ", " + u.house.newName("Pupil"))
	all := u.program.Records.Classes.All()
	class := all[slices.IndexFunc(all, func(class classes.Class) bool { return class.Name == name })]
	made := []fact{classFact(class.ID, name)}
	for _, pupil := range class.Pupils {
		made = append(made, pupilFact(class.ID, pupil.ID, pupil.Name))
	}
	return made
}

func (u *user) newClass() {
	u.goTo("classes")
	made := u.listClass()
	for _, f := range made {
		u.gains(f)
	}
	remove, bringBack := u.removal(made[0].id)
	u.noteStep("classes", undoStep{undo: remove, redo: bringBack})
}

// openClass shows the pupils of any class. If there is none it makes one, and the ID is "".
func (u *user) openClass() classes.Class {
	u.goTo("classes")
	number := u.anyNumber("class-%d")
	if number == 0 {
		u.newClass()
		return classes.Class{}
	}
	u.tap(fmt.Sprint("class-", number))
	if !u.has("add-pupils") {
		u.tap("change-view")
	}
	return u.program.Records.Classes.All()[number-1]
}

func (u *user) deleteClass() {
	if class := u.openClass(); class.ID != "" {
		u.tap("delete-class", "ok")
		u.deleted("classes", class.ID)
	}
}

func (u *user) addPupil() {
	class := u.openClass()
	if class.ID == "" {
		return
	}
	name := u.house.newName("Pupil")
	u.tap("add-pupils")
	u.reply(name)
	pupils := u.program.Records.Classes.WithID(class.ID).Pupils
	id := pupils[slices.IndexFunc(pupils, func(pupil classes.Pupil) bool { return pupil.Name == name })].ID
	added := pupilFact(class.ID, id, name)
	u.did("classes", undoStep{undo: func() { u.losesAnyName(added) }, redo: func() { u.gains(added) }})
}

// losesAnyName claims that a fact is gone, and so is the name that another window may have given in its place.
func (u *user) losesAnyName(named fact) {
	u.loses(named)
	for f := range u.device.stored {
		if f.id == named.id {
			u.loses(f)
		}
	}
}

// openPupil opens the dialog of any pupil. The fact is the zero value if there is none.
func (u *user) openPupil() fact {
	class := u.openClass()
	number := u.anyNumber("pupil-%d")
	if class.ID == "" || number == 0 {
		return fact{}
	}
	u.tap(fmt.Sprint("pupil-", number))
	return pupilFact(class.ID, class.Pupils[number-1].ID, class.Pupils[number-1].Name)
}

func (u *user) renamePupil() {
	old := u.openPupil()
	if old.id == "" {
		return
	}
	renamed := pupilFact(old.of, old.id, u.house.newName("Pupil"))
	u.reply(renamed.text)
	u.did("classes", undoStep{
		undo: func() {
			u.loses(renamed)
			u.gains(old)
		},
		redo: func() {
			u.losesAnyName(old)
			u.gains(renamed)
		},
	})
}

func (u *user) removePupil() {
	if pupil := u.openPupil(); pupil.id != "" {
		u.tap("remove", "ok")
		u.deleted("classes", pupil.id)
	}
}

// giveHomework hands out any set. The dialog may choose a class by itself, and then gives it to that one too.
func (u *user) giveHomework() {
	if !u.openSet() || !u.canPress("homework") { // There is no set, or it has no words.
		u.newWord()
		return
	}
	before := u.givenHomework()
	u.tap("homework")
	if !u.has("class-1") {
		for _, f := range u.listClass() {
			u.gains(f)
		}
	}
	u.noteHomework(before)
	u.tap(fmt.Sprint("class-", u.anyNumber("class-%d")))
	u.noteHomework(before)
	u.goTo("library")
}

// givenHomework lists the IDs of the homework that the window knows, by class and set.
func (u *user) givenHomework() map[[2]string][]string {
	given, known := map[[2]string][]string{}, u.program.Records.Classes
	for _, class := range known.All() {
		for _, homework := range known.HomeworkOf(class.ID) {
			key := [2]string{class.ID, homework.Sets[0].Identity}
			given[key] = append(given[key], homework.ID)
		}
	}
	return given
}

// noteHomework claims the homework whose link is shown. A class that has had the set must get the same again.
func (u *user) noteHomework(before map[[2]string][]string) {
	if !u.has("qr") {
		return
	}
	link := u.handedOut()
	if had := before[[2]string{link.Class, link.Sets[0].Identity}]; had != nil && !slices.Contains(had, link.ID) {
		u.t.Errorf("%s is given twice", link.Title)
	}
	u.gains(homeworkFact(link.Class, link.ID))
	u.house.homework = append(u.house.homework, link)
}

// collectResult pastes a pupil's answer to one of the latest links. Its class or pupil may be gone by now, and it may
// have been given on the other device.
func (u *user) collectResult() {
	h := u.house
	if len(h.homework) == 0 {
		u.giveHomework()
		return
	}
	link := h.homework[max(0, len(h.homework)-1-h.random.IntN(6))]
	if len(link.Pupils) == 0 {
		return
	}
	pupil := link.Pupils[h.random.IntN(len(link.Pupils))]
	u.note(link.Title + " by " + pupil.Name)
	pupil.Name = pupil.ID // This tells whose it is if it has to wait under "Who is this?".
	fragment, err := share.EncodeResult(handedIn(classes.Homework{
		ID:    link.ID,
		Class: link.Class,
		Title: link.Title,
		Sets:  link.Sets,
	}, pupil, 0))
	if err != nil {
		u.t.Fatal(err)
	}
	u.goTo("classes")
	u.pasteText(pageAddress + "#" + fragment)
	if u.announced("Already here") {
		u.gains(resultFact(link.Class, link.ID, pupil.ID))
		return
	}
	if u.program.Records.Classes.HasHomework(link.ID) {
		u.t.Fatalf("the result was turned away: %s", u)
	}
	u.note("(not on this device)")
	u.click("ok")
}
