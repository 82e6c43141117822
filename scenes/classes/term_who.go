package classes

// This file asks whose the results are that match no pupil, or several.

import (
	"slices"
	"strconv"

	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/records/classes"
	"parlour/engine/ui"
)

// describeWaiting adds the button that asks "Who is this?", if any result waits.
func (c *Classes) describeWaiting(s *ui.Screen, box ui.Rect) {
	count := len(c.term.value.Waiting)
	if count == 0 {
		return
	}
	title := s.Translate("term.who")
	face := s.Tile(box, gridRadius, ui.Chosen, s.Add(ui.Node{
		ID:     "who-is-this",
		Label:  title + " · " + s.Translate("term.waiting", count),
		Value:  strconv.Itoa(count),
		Box:    box,
		Radius: gridRadius,
		Press:  c.openWho,
	})).Pad(s.Spacing(6, 12), 2)
	style := ui.TextStyle{Size: s.Spacing(14, 17), Bold: true, Direction: ui.ByInterface}
	s.DrawTruncated(face.CutRight(style.Width(strconv.Itoa(count))+4, 4), strconv.Itoa(count), style)
	s.DrawText(face, title, style)
}

// whoDialog is the state of the dialog that goes through those who wait.
type whoDialog struct {
	classes *Classes
	at      int
	pager   ui.Pager
}

func (c *Classes) openWho() {
	dialog := &whoDialog{classes: c}
	c.shell.Stage.Open(dialog.describe)
}

func (d *whoDialog) describe(s *ui.Screen) {
	c := d.classes
	dialog := ui.Dialog{
		ID:      "who-is-this",
		Title:   s.Translate("term.who"),
		Width:   860,
		Back:    c.shell.Stage.Close,
		Buttons: []ui.Button{c.sheetBack(s)},
	}
	dialog.Buttons[0].Style = ui.OnPaper
	all := c.term.value.Waiting
	if len(all) == 0 { // Another window has answered.
		dialog.Body = []ui.Block{s.Paragraph("message", s.Translate("term.waiting", 0), s.Prose())}
		s.ShowDialog(dialog)
		return
	}
	waiting := all[d.at%len(all)]
	latest := len(waiting.Homework) - 1
	work := s.Language.Labelled(waiting.Homework[latest].Title, cellSentence(s, waiting.Cells[latest]))
	dialog.Body = []ui.Block{
		s.Paragraph("message", s.Translate("term.who-sent", waiting.Name)+"\n"+work, s.Prose()),
		d.pupils(s, waiting),
	}
	dialog.Buttons = append(dialog.Buttons, ui.Button{
		ID:    "dismiss",
		Label: s.Translate("button.delete"),
		Press: func() {
			dismiss := func() func() { return c.records.Classes.Dismiss(waiting) }
			d.settle(history.Named("step.delete-results", waiting.Name), dismiss)
		},
	})
	if len(all) > 1 {
		skip := func() { d.at, d.pager = d.at%len(all)+1, ui.Pager{} }
		dialog.Buttons = append(dialog.Buttons, ui.Button{ID: "skip", Label: s.Translate("term.next"), Press: skip})
	}
	s.ShowDialog(dialog)
}

// pupils offers the class, and after it a place for a pupil who is not on its list yet.
func (d *whoDialog) pupils(s *ui.Screen, waiting classes.Waiting) ui.Block {
	store, term := d.classes.records.Classes, d.classes.term.value
	pupils := likeliestFirst(term, waiting)
	add := func(i int, box ui.Rect) {
		if i == len(pupils) {
			s.Slot(box, ui.Button{
				ID:    "add-as-pupil",
				Label: s.Translate("term.new-pupil"),
				Icon:  ui.IconPlus,
				Press: func() { d.addAsPupil(waiting) },
			})
			return
		}
		pupil := pupils[i]
		assign := func() func() { return store.Assign(waiting, pupil.ID) }
		face := s.Tile(box, 12, ui.OnPaper, s.Add(ui.Node{
			ID:     "is-" + strconv.Itoa(i+1),
			Label:  pupil.Name,
			Value:  pupil.Name,
			Box:    box,
			Radius: 12,
			Press:  func() { d.settle(history.Named("term.step-assign", pupil.Name), assign) },
		}))
		s.DrawTruncated(face.Pad(8, 2), pupil.Name, ui.TextStyle{Size: s.Spacing(16, 19), Align: ui.Centre})
	}
	return s.Paged(&d.pager, ui.Items{
		ID:     "who-page",
		Count:  len(pupils) + 1,
		Width:  s.Spacing(140, 180),
		Height: s.Spacing(ui.MinTouchSize, 48),
		Add:    add,
	})
}

// likeliestFirst returns a class's pupils, beginning with those who have not sent that homework.
func likeliestFirst(term classes.Term, waiting classes.Waiting) []classes.Pupil {
	pupils := term.NotSent(term.Column(waiting.Homework[len(waiting.Homework)-1].ID))
	for _, pupil := range term.Class.Pupils {
		if !slices.Contains(pupils, pupil) {
			pupils = append(pupils, pupil)
		}
	}
	return pupils
}

func (d *whoDialog) addAsPupil(waiting classes.Waiting) {
	store, classID := d.classes.records.Classes, d.classes.classID
	pupils := classes.NewPupils(waiting.Name)
	d.settle(history.Named("term.step-assign", waiting.Name), func() func() {
		undo := store.AddPupils(classID, pupils)
		for _, pupil := range pupils {
			store.Assign(waiting, pupil.ID) // The name alone does not tell, if others have it too.
		}
		return undo
	})
}

// settle makes a change that ends one wait, and closes the dialog after the last.
func (d *whoDialog) settle(name locale.Message, apply func() (undo func())) {
	classID := d.classes.classID
	d.classes.do(change{name: name, classID: classID, isPossible: d.classes.hasClass(classID), apply: apply})
	d.pager = ui.Pager{}
	if len(d.classes.term.value.Waiting) == 0 {
		d.classes.shell.Stage.Close()
	}
}
