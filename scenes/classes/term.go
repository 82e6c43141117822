package classes

import (
	"io"

	"parlour/engine/filename"
	"parlour/engine/records/classes"
	"parlour/engine/ui"
)

// revisionSize is how many words a revision set has at most, which is one round of practice.
const revisionSize = 20

// termView is the state of the table of the class that is shown.
type termView struct {
	value   classes.Term
	hardest []classes.HardWord
	// revision is that of the records when the term was worked out.
	revision int64

	firstPupil int
	// laterHomework counts from the latest, which is what a teacher comes to see.
	laterHomework int
}

// updateTerm works out the term of the class that is shown. There may be none.
func (c *Classes) updateTerm() {
	revision := c.records.Classes.Revision()
	if c.term.value.Class.ID != c.classID {
		c.term = termView{}
	} else if c.term.revision == revision {
		return
	}
	c.term.revision = revision
	c.term.value = c.records.Classes.Term(c.classID)
	c.term.hardest = c.term.value.Hardest(revisionSize)
}

// describeTerm adds the table, and what lies under it, for a class that has homework.
func (c *Classes) describeTerm(s *ui.Screen, area ui.Rect) {
	if len(c.term.value.Homework) == 0 {
		return
	}
	notes := []note{c.missingNote(s, len(c.term.value.Homework)-1)}
	if len(c.term.hardest) > 0 {
		notes = append(notes, c.hardestNote(s))
	}
	if s.Short() {
		c.describeLowTerm(s, area, notes)
		return
	}
	gap := s.Spacing(6, 12)
	rows, columns := 1, len(notes)
	if s.Narrow() {
		rows, columns = columns, rows
	}
	foot := area.CutBottom(ui.TotalLength(noteHeight(s), rows, gap), gap)
	pupils, homework := c.termPages(s, area)
	var pagers ui.Rect
	if !pupils.IsAll() || !homework.IsAll() {
		pagers = area.CutBottom(ui.MinTouchSize, 6).Centre(680, ui.MinTouchSize)
		pupils, homework = c.termPages(s, area)
	}
	c.describeGrid(s, area, pupils, homework)
	if pupils.IsAll() || homework.IsAll() {
		pagers = pagers.Centre(320, pagers.H)
		describePagers(s, pagers, pagers, pupils, homework)
	} else {
		halves := pagers.Grid(1, 2, s.Spacing(6, 40))
		describePagers(s, halves[0], halves[1], pupils, homework)
	}
	for i, box := range foot.Grid(rows, columns, gap) {
		notes[i].describe(s, box)
	}
}

// describeLowTerm is for a phone on its side, where the table needs all the height.
func (c *Classes) describeLowTerm(s *ui.Screen, area ui.Rect, notes []note) {
	side := area.CutRight(220, 8)
	places := side.CutTop(min(side.H, 240), 0).Grid(4, 1, 2)
	pupils, homework := c.termPages(s, area)
	c.describeGrid(s, area, pupils, homework)
	for i, each := range notes {
		each.describe(s, places[i])
	}
	describePagers(s, places[2], places[3], pupils, homework)
}

func describePagers(s *ui.Screen, first, second ui.Rect, pupils, homework ui.Span) {
	s.SpanButtons(first, pupils, "term-pupils", "results.pupil-page", ui.IconUp, ui.IconDown)
	s.SpanButtons(second, homework, "term-homework", "term.homework-page", ui.IconLeft, ui.IconRight)
	s.Page = pupils.Turn
}

// exportTerm saves the term as a spreadsheet.
func (c *Classes) exportTerm() {
	term, language := c.term.value, c.shell.Prefs.Language()
	c.shell.Export(filename.ForExport(term.Class.Name, "class")+".csv", func(w io.Writer) error {
		return classes.SaveTable(w, language, term)
	})
}
