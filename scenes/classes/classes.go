// Package classes is the scene where a teacher keeps classes, collects their homework and sees the term.
package classes

import (
	"parlour/engine/records"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// Classes makes the scene and its dialogs. It is also the ui.Service that takes what is pasted or dropped there.
type Classes struct {
	ui.NoopService
	shell   *shell.Shell
	records *records.Records

	classID string // of the class that is shown, or "" while there is none
	term    termView
}

// New returns the classes' scene and service.
func New(shell *shell.Shell, records *records.Records) *Classes {
	return &Classes{shell: shell, records: records}
}

// Open makes the scene.
func (c *Classes) Open() ui.Scene {
	c.update()
	return scene{c}
}

// show turns to a class.
func (c *Classes) show(classID string) {
	c.classID = classID
	c.update()
}

// update works out what is shown from the records. It must be called after every change to them.
func (c *Classes) update() {
	c.updateTerm()
}
