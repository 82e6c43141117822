// Package classes is the scene where a teacher keeps classes, collects their homework and sees the term.
package classes

import (
	"context"
	"io/fs"
	"slices"

	"parlour/engine/jobs"
	"parlour/engine/records"
	"parlour/engine/records/classes"
	"parlour/engine/records/library"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// Classes makes the scene and its dialogs. It is also the ui.Service that takes what is pasted or dropped there.
type Classes struct {
	ui.NoopService
	shell   *shell.Shell
	records *records.Records
	// OpenSet goes to the page of a set in the library.
	OpenSet func(library.Item)
	// SearchForResults has some files searched for result links, which then come to Collect.
	SearchForResults func(fs.FS)
	collector        collector

	classID string // of the class that is shown, or "" while there is none
	term    termView

	// These are as of the last update.
	all         []classes.Class
	hasHomework bool // the class that is shown has
	revision    int64

	showsPupils bool // in place of the term
	pupilPager  ui.Pager
	draft       *draft // the latest that was opened
}

// New returns the classes' scene and service.
func New(shell *shell.Shell, records *records.Records) *Classes {
	return &Classes{shell: shell, records: records}
}

// Open makes the scene.
func (c *Classes) Open() ui.Scene {
	c.showsPupils = false
	c.update()
	c.shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(context.Context, func(float64)) func() {
		problems := c.records.Classes.Load()
		return func() {
			c.shell.Notices.Report(problems...)
			c.update()
		}
	}})
	return scene{c}
}

// show turns to a class.
func (c *Classes) show(classID string) {
	c.classID = classID
	c.pupilPager = ui.Pager{}
	c.update()
}

// update works out what is shown from the records. It must be called after every change to them.
func (c *Classes) update() {
	c.revision = c.records.Classes.Revision()
	c.all = c.records.Classes.All()
	if c.shownIndex() < 0 {
		c.classID = ""
		if len(c.all) > 0 {
			c.classID = c.all[0].ID
		}
	}
	c.hasHomework = len(c.records.Classes.HomeworkOf(c.classID)) > 0
	c.updateTerm()
}

// shownIndex is the place of the class that is shown, or -1.
func (c *Classes) shownIndex() int {
	return slices.IndexFunc(c.all, func(class classes.Class) bool { return class.ID == c.classID })
}
