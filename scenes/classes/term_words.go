package classes

// This file has one homework's sheet, with its table of words.

import (
	"io"
	"slices"

	"parlour/engine/filename"
	"parlour/engine/history"
	"parlour/engine/records/classes"
	"parlour/engine/records/results"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

type wordsSheet struct {
	classes  *Classes
	homework classes.Homework
	results  results.SetResults
	table    widget.WordTable
	revision int64 // of the term that the table was filled from
}

// openWords shows a homework's words, at the page that has a pupil, if one is given.
func (c *Classes) openWords(homeworkID, pupilID string) {
	sheet := &wordsSheet{classes: c, homework: classes.Homework{ID: homeworkID}}
	sheet.fill()
	isTheirs := func(pupil results.PupilResult) bool { return pupil.Pupil == pupilID }
	sheet.table.TurnTo(slices.IndexFunc(sheet.results.Pupils, isTheirs))
	c.shell.Stage.Open(sheet.describe)
}

func (w *wordsSheet) fill() {
	term := w.classes.term
	w.revision = term.revision
	w.results = results.SetResults{}
	if column := term.value.Column(w.homework.ID); column >= 0 {
		w.homework = term.value.Homework[column]
		w.results = term.value.Words(column)
	}
	w.table.Fill(w.results)
}

func (w *wordsSheet) describe(s *ui.Screen) {
	c := w.classes
	if w.revision != c.term.revision {
		w.fill()
	}
	sheet := ui.Sheet{ID: "results", Title: w.homework.Title, Back: c.sheetBack(s)}
	column := c.term.value.Column(w.homework.ID) // Another window may have deleted it.
	if column >= 0 {
		sheet.End = w.barButtons(s)
	}
	area := s.ShowSheet(sheet).Inset(s.Spacing(6, 20))
	if column >= 0 {
		strip := area.CutTop(min(noteHeight(s), s.Area.H/8), s.Spacing(6, 12))
		missing := c.missingNote(s, column)
		missing.button.ID = "results-" + missing.button.ID // The scene behind has one too.
		missing.describe(s, strip.Centre(720, strip.H))
	}
	w.table.Describe(s, area, func(pupil results.PupilResult) { c.openPupilTerm(pupil.Pupil) })
}

func (c *Classes) sheetBack(s *ui.Screen) ui.Button {
	return ui.Button{ID: "close", Label: s.Translate("button.close"), Press: c.shell.Stage.Close}
}

func (w *wordsSheet) barButtons(s *ui.Screen) []ui.Button {
	buttons := []ui.Button{
		{
			ID:       "delete-homework",
			Label:    s.Translate("term.delete-homework"),
			Icon:     ui.IconBin,
			IconOnly: true,
			Press:    w.askToDelete,
		},
		{
			ID:    "show-link",
			Label: s.Translate("term.link"),
			Icon:  ui.IconShare,
			Press: func() { w.classes.openLink(w.homework) },
		},
	}
	if len(w.results.Pupils) > 0 {
		buttons = append(buttons, ui.Button{
			ID:       "export-set",
			Label:    s.Translate("results.export"),
			Icon:     ui.IconSave,
			IconOnly: s.Area.W < 1000,
			Press:    w.export,
		})
	}
	return buttons
}

func (w *wordsSheet) export() {
	sets := []results.SetResults{w.results}
	w.classes.shell.Export(filename.ForExport(w.homework.Title, "results")+".csv", func(file io.Writer) error {
		return results.SaveCSV(file, sets)
	})
}

func (w *wordsSheet) askToDelete() {
	c, homework := w.classes, w.homework
	c.shell.ConfirmDelete(c.shell.Prefs.Translate("term.delete-warning", homework.Title), func() {
		c.shell.Stage.CloseAll()
		c.do(change{
			name:       history.Named("step.delete", homework.Title),
			classID:    homework.Class,
			isPossible: func() bool { return c.records.Classes.HasHomework(homework.ID) },
			apply:      func() func() { return c.records.Classes.DeleteHomework(homework.ID) },
		})
	})
}
