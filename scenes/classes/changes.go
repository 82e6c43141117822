package classes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/records/classes"
	"parlour/engine/ui"
)

// The most characters in a name.
const longestClassName, longestPupilName = 32, 48

// change is something that Undo can take back.
type change struct {
	name    locale.Message
	classID string // where it shows
	// isPossible reports whether what it changes is still there, since another window may have deleted it.
	isPossible func() bool
	apply      func() (undo func())
	// canUndo reports whether another window has left the change as it was made. If it is nil, the class must be there.
	canUndo func() bool
}

// do makes a change, and reports whether it could.
func (c *Classes) do(ch change) bool {
	if ch.canUndo == nil {
		ch.canUndo = c.hasClass(ch.classID)
	}
	var undo func()
	redo := func() bool {
		if !ch.isPossible() {
			return false
		}
		undo = ch.apply()
		c.showChanged(ch.classID)
		return true
	}
	if !redo() {
		c.shell.Notices.Show(locale.NewMessage("classes.gone"))
		return false
	}
	c.shell.History.Add(history.Scene, &history.Step{Name: ch.name, Redo: redo, Undo: func() bool {
		if !ch.canUndo() {
			return false
		}
		undo()
		c.showChanged(ch.classID)
		return true
	}})
	return true
}

// showChanged stays on the same page if the class is the one that is shown.
func (c *Classes) showChanged(classID string) {
	if classID == c.classID {
		c.update()
	} else {
		c.show(classID)
	}
}

func (c *Classes) hasClass(id string) func() bool {
	return func() bool { return c.records.Classes.WithID(id).ID != "" }
}

func (c *Classes) hasPupil(classID, id string) func() bool {
	return func() bool { return c.pupilName(classID, id) != "" }
}

// pupilName is "" if the class has no such pupil.
func (c *Classes) pupilName(classID, id string) string {
	for _, pupil := range c.records.Classes.WithID(classID).Pupils {
		if pupil.ID == id {
			return pupil.Name
		}
	}
	return ""
}

// rename changes a name. Current returns that name as it is now, or "" if what had it is gone.
func (c *Classes) rename(classID string, current func() string, apply func() (undo func())) {
	var given string
	c.do(change{
		name:       history.Named("step.rename", current()),
		classID:    classID,
		isPossible: func() bool { return current() != "" },
		apply: func() func() {
			undo := apply()
			given = current()
			return undo
		},
		canUndo: func() bool { return current() == given },
	})
}

// keepDraft makes the class, or adds the pupils.
func (c *Classes) keepDraft(d *draft) {
	d.note = nil
	d.addTyped()
	names := d.kept()
	if len(names) == 0 && d.classID == "" && d.name.Value() == "" {
		d.note = locale.NewMessage("library.needs-name")
		return
	}
	d.close()
	if d.note != nil {
		c.shell.Notices.Toast(c.shell.Prefs.Language().Explain(d.note))
	}
	if d.classID != "" {
		c.addPupils(d.classID, classes.NewPupils(names...))
		return
	}
	class := c.addClass(d.name.Value(), names)
	if d.made != nil {
		// Another scene does not show the class, so its Undo must not delete it.
		d.made(class.ID)
	} else {
		c.shell.History.Add(history.Scene, c.stepOfMaking(class))
	}
}

func (c *Classes) addPupils(classID string, pupils []classes.Pupil) {
	if len(pupils) == 0 {
		return
	}
	isThere := func(pupil classes.Pupil) bool { return c.pupilName(classID, pupil.ID) != "" }
	c.do(change{
		name:       history.Named("classes.step-add", c.records.Classes.WithID(classID).Name),
		classID:    classID,
		isPossible: c.hasClass(classID),
		apply:      func() func() { return c.records.Classes.AddPupils(classID, pupils) },
		canUndo:    func() bool { return slices.ContainsFunc(pupils, isThere) },
	})
}

func (c *Classes) addClass(wanted string, pupils []string) classes.Class {
	wanted = cmp.Or(wanted, c.shell.Prefs.Translate("classes.numbered", len(c.all)+1))
	name := wanted
	for number := 2; c.checkClassName("", name) != nil; number++ {
		name = wanted + " " + strconv.Itoa(number)
	}
	class, _ := c.records.Classes.Add(name, pupils)
	c.show(class.ID)
	return class
}

// stepOfMaking has a Redo that brings back the very same class, so that the steps after it can be made again too.
func (c *Classes) stepOfMaking(class classes.Class) *history.Step {
	var bringBack func()
	return &history.Step{
		Name: history.Named("classes.step-make", class.Name),
		Undo: func() bool {
			if !c.hasClass(class.ID)() {
				return false
			}
			bringBack = c.records.Classes.Delete(class.ID)
			c.update()
			return true
		},
		Redo: func() bool {
			bringBack()
			c.show(class.ID)
			return true
		},
	}
}

func (c *Classes) checkClassName(id, name string) error {
	return checkName(name, slices.ContainsFunc(c.all, func(other classes.Class) bool {
		return other.ID != id && strings.EqualFold(other.Name, name)
	}))
}

func checkName(name string, isTaken bool) error {
	switch {
	case name == "":
		return locale.NewMessage("library.needs-name")
	case isTaken:
		return locale.NewMessage("classes.name-taken")
	}
	return nil
}

func (c *Classes) askClassName() {
	class := c.all[c.shownIndex()]
	ui.Ask(c.shell.Stage, ui.Prompt{
		ID:    "class-name",
		Title: c.shell.Prefs.Translate("classes.name"),
		Label: c.shell.Prefs.Translate("classes.name"),
		Field: nameField(class.Name, longestClassName),
		Done: func(name string) error {
			if err := c.checkClassName(class.ID, name); err != nil || name == class.Name {
				return err
			}
			current := func() string { return c.records.Classes.WithID(class.ID).Name }
			c.rename(class.ID, current, func() func() { return c.records.Classes.Rename(class.ID, name) })
			return nil
		},
	})
}

func (c *Classes) askToDeleteClass() {
	class := c.all[c.shownIndex()]
	c.shell.ConfirmDelete(c.shell.Prefs.Translate("classes.delete-warning", class.Name), func() {
		c.do(change{
			name:       history.Named("step.delete", class.Name),
			classID:    class.ID,
			isPossible: c.hasClass(class.ID),
			apply:      func() func() { return c.records.Classes.Delete(class.ID) },
			canUndo:    func() bool { return !c.hasClass(class.ID)() },
		})
	})
}

// renamePupil returns why a pupil cannot have a name, or nil.
func (c *Classes) renamePupil(classID string, pupil classes.Pupil, name string) error {
	isTaken := slices.ContainsFunc(c.records.Classes.WithID(classID).Pupils, func(other classes.Pupil) bool {
		return other.ID != pupil.ID && strings.EqualFold(other.Name, name)
	})
	if err := checkName(name, isTaken); err != nil || name == pupil.Name {
		return err
	}
	current := func() string { return c.pupilName(classID, pupil.ID) }
	c.rename(classID, current, func() func() { return c.records.Classes.RenamePupil(pupil.ID, name) })
	return nil
}

func (c *Classes) movePupil(from string, pupil classes.Pupil, to string) {
	isMoved := c.do(change{
		name:       history.Named("classes.step-move", pupil.Name),
		classID:    from,
		isPossible: func() bool { return c.hasPupil(from, pupil.ID)() && c.hasClass(to)() },
		apply:      func() func() { return c.records.Classes.MovePupil(pupil.ID, to) },
		canUndo:    func() bool { return c.hasPupil(to, pupil.ID)() && c.hasClass(from)() },
	})
	if isMoved {
		c.shell.Notices.Toast(c.shell.Prefs.Translate("classes.moved", pupil.Name, c.records.Classes.WithID(to).Name))
	}
}

func (c *Classes) removePupil(classID string, pupil classes.Pupil) {
	c.do(change{
		name:       history.Named("step.delete", pupil.Name),
		classID:    classID,
		isPossible: c.hasPupil(classID, pupil.ID),
		apply:      func() func() { return c.records.Classes.RemovePupil(pupil.ID) },
	})
}
