package classes

import (
	"slices"
	"strconv"

	"parlour/engine/records/classes"
	"parlour/engine/ui"
)

// describePupils adds a tile for each pupil of the class that is shown, after one that adds more.
func (c *Classes) describePupils(s *ui.Screen, area ui.Rect) {
	class := c.all[c.shownIndex()]
	add := func(i int, box ui.Rect) {
		if i == 0 {
			s.Slot(box, ui.Button{
				ID:    "add-pupils",
				Label: s.Translate("classes.add-pupils"),
				Icon:  ui.IconPlus,
				Press: func() { c.openDraft(&draft{classID: class.ID, known: pupilNames(class)}) },
			})
			return
		}
		pupil := class.Pupils[i-1]
		face := s.Tile(box, 12, ui.Plain, s.Add(ui.Node{
			ID:     "pupil-" + strconv.Itoa(i),
			Label:  pupil.Name,
			Value:  pupil.Name,
			Box:    box,
			Radius: 12,
			Press:  func() { c.editPupil(pupil) },
		})).Pad(12, 1)
		s.Draw(face.CutRight(16, 6), ui.IconPencil, ui.SoftInk)
		s.DrawTruncated(face, pupil.Name, ui.TextStyle{Size: s.Spacing(16, 18), Bold: true})
	}
	showTiles(s, area, &c.pupilPager, ui.Items{
		ID:     "page",
		Count:  len(class.Pupils) + 1,
		Width:  s.Grown(s.Spacing(170, 200)),
		Height: s.Spacing(ui.MinTouchSize, 52),
		Add:    add,
	})
}

func pupilNames(class classes.Class) []string {
	names := make([]string, len(class.Pupils))
	for i, pupil := range class.Pupils {
		names[i] = pupil.Name
	}
	return names
}

// editPupil opens the dialog that renames, moves and removes a pupil of the class that is shown.
func (c *Classes) editPupil(pupil classes.Pupil) {
	stage, classID := c.shell.Stage, c.classID
	field := nameField(pupil.Name, longestPupilName)
	var refusal error
	// A new name is kept also when the pupil is moved next.
	renameAnd := func(then func()) func() {
		return func() {
			refusal = c.renamePupil(classID, pupil, field.Value())
			if refusal == nil {
				pupil.Name = field.Value()
				stage.Close()
				then()
			}
		}
	}
	done := renameAnd(func() {})
	move := renameAnd(func() { c.askWhereTo(classID, pupil) })
	remove := func() {
		stage.Close()
		question := c.shell.Prefs.Translate("classes.remove-warning", pupil.Name)
		c.shell.ConfirmDelete(question, func() { c.removePupil(classID, pupil) })
	}
	stage.Open(func(s *ui.Screen) {
		body := []ui.Block{s.Cells(0, func(box ui.Rect) {
			s.FieldWithKeys(box, "text", s.Translate("library.name"), &field, done)
		})}
		if refusal != nil {
			style := ui.TextStyle{Size: 16, Color: ui.Red, Align: ui.Centre, Direction: ui.ByInterface}
			body = append(body, s.Paragraph("message", s.Language.Explain(refusal), style))
		}
		if s.NeedsKeys(&field) {
			body = append(body, s.FieldKeys("text", &field))
		}
		buttons := []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: done}}
		if len(c.all) > 1 {
			buttons = append(buttons, ui.Button{ID: "move", Label: s.Translate("classes.move"), Press: move})
		}
		s.ShowDialog(ui.Dialog{
			ID:    "edit-pupil",
			Title: s.Translate("classes.pupil"),
			Width: 680,
			Focus: "text",
			Back:  stage.Close,
			Body:  body,
			Buttons: append(buttons,
				ui.Button{ID: "remove", Label: s.Translate("classes.remove"), Press: remove},
				ui.Button{ID: "cancel", Label: s.Translate("button.cancel"), Press: stage.Close},
			),
		})
	})
}

func (c *Classes) askWhereTo(classID string, pupil classes.Pupil) {
	others := slices.DeleteFunc(optionsOf(c.all), func(option ui.Option) bool { return option.ID == classID })
	title := c.shell.Prefs.Translate("classes.move-where")
	ui.Pick(c.shell.Stage, "move-pupil", title, others, "", func(to string) { c.movePupil(classID, pupil, to) })
}
