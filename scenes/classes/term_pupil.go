package classes

// This file has one pupil's term.

import (
	"slices"
	"strconv"
	"time"

	"parlour/engine/formats/share"
	"parlour/engine/records/classes"
	"parlour/engine/ui"
)

// openPupilTerm shows how a pupil has done in each homework, the latest first.
func (c *Classes) openPupilTerm(id string) {
	pager := &ui.Pager{}
	c.shell.Stage.Open(func(s *ui.Screen) {
		name, work := c.workOf(id)
		area := s.ShowSheet(ui.Sheet{ID: "pupil-term", Title: name, Back: c.sheetBack(s)}).Inset(s.Spacing(6, 20))
		area = area.Centre(1100, area.H)
		if len(work) == 0 { // Another window has removed the pupil, or the homework.
			s.Label("no-results", area, s.Translate("results.none"), s.Prose())
			return
		}
		heading := ui.TextStyle{Size: s.Spacing(16, 22), Bold: true, Align: ui.Centre, Direction: ui.ByInterface}
		s.Label("totals", area.CutTop(s.Spacing(28, 40), s.Spacing(4, 12)), totalsOf(s, work), heading)
		ui.Show(area, s.Paged(pager, ui.Items{
			ID:     "work-page",
			Count:  len(work),
			Width:  s.Spacing(310, 420),
			Height: s.Spacing(60, 76),
			Add:    func(i int, box ui.Rect) { describeWork(s, box, "work-"+strconv.Itoa(i+1), work[i]) },
		}))
	})
}

// workOf returns a pupil's name and all their homework, also from a class that they were in before.
func (c *Classes) workOf(id string) (name string, work []classes.Earlier) {
	term := c.term.value
	i := slices.IndexFunc(term.Rows, func(row classes.Row) bool { return row.Pupil.ID == id })
	if i < 0 {
		return term.Class.Name, nil
	}
	work = slices.Clone(term.Rows[i].Earlier)
	for column, homework := range term.Homework {
		work = append(work, classes.Earlier{Homework: homework, Cell: term.Rows[i].Cells[column]})
	}
	slices.Reverse(work)
	return term.Rows[i].Pupil.Name, work
}

func totalsOf(s *ui.Screen, work []classes.Earlier) string {
	var sent, known, words int
	for _, each := range work {
		known += each.Cell.Known
		words += each.Cell.Total
		if each.Cell.IsSent {
			sent++
		}
	}
	return s.Translate("term.sent-count", sent, len(work)) + " · " + s.Translate("term.knows", known, words)
}

func describeWork(s *ui.Screen, box ui.Rect, id string, work classes.Earlier) {
	label := s.Language.Labelled(work.Homework.Title, cellSentence(s, work.Cell))
	detail := workDetail(s, work.Cell)
	if detail != "" {
		label += " · " + detail
	}
	s.Add(ui.Node{ID: id, Label: label, Value: score(work.Cell), Box: box})
	s.Fill(box, 14, ui.Paper)
	face := box.Inset(s.Spacing(8, 12))
	paintCell(s, face.CutRight(s.Spacing(84, 112), 8), work.Cell)
	if detail != "" {
		drawDetail(s, face.CutBottom(face.H*0.45, 0), detail)
	}
	s.DrawTruncated(face, work.Homework.Title, ui.TextStyle{Size: s.Spacing(16, 19), Bold: true})
}

// workDetail is when the homework was done, and the words that were missed, the hardest first.
func workDetail(s *ui.Screen, cell classes.Cell) string {
	if !cell.IsSent {
		return ""
	}
	words := slices.Clone(cell.Words)
	slices.SortStableFunc(words, func(a, b share.WordResult) int { return b.Wrong - a.Wrong })
	var missed []string
	for _, word := range words {
		if word.Wrong > 0 {
			missed = append(missed, word.Word)
		}
	}
	date := time.UnixMilli(cell.Time).Format(time.DateOnly)
	if len(missed) == 0 {
		return date
	}
	return date + " · " + s.Translate("term.missed", listed(s, missed))
}
