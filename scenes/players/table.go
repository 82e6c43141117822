package players

import (
	"slices"
	"strconv"

	"parlour/engine/formats/share"
	"parlour/engine/history"
	"parlour/engine/records/results"
	"parlour/engine/ui"
)

const (
	tableDialog = "results"
	cellGap     = 3
)

// table is the sheet that shows a set's results, with a column for each pupil and a row for each word.
type table struct {
	*Players
	results.SetResults
	rows                  []results.WordRow
	firstWord, firstPupil int
}

// HasResults reports whether anyone has a result in a set. It blocks.
func (p *Players) HasResults(setIdentity string) bool {
	// Any problems are reported when the table opens.
	p.records.Results.Load()
	return indexOf(p.records.Results.BySet(), setIdentity) >= 0
}

// ShowResults opens a set's table over whatever is shown.
func (p *Players) ShowResults(setIdentity string) { p.load(func() { p.openTable(setIdentity) }) }

func (p *Players) openTable(setIdentity string) {
	t := &table{Players: p, SetResults: results.SetResults{Identity: setIdentity}}
	p.table = t
	p.shell.Stage.Open(t.describe)
}

// refreshRows recomputes the rows if the results have been updated. An update makes new slices, so comparing the
// addresses of the first pupils detects it.
func (t *table) refreshRows() {
	if i := indexOf(t.sets, t.Identity); i < 0 {
		t.Pupils, t.rows = nil, nil
	} else if len(t.Pupils) == 0 || &t.Pupils[0] != &t.sets[i].Pupils[0] {
		t.SetResults, t.rows = t.sets[i], t.sets[i].Rows()
	}
}

func (t *table) describe(s *ui.Screen) {
	t.refreshRows()
	area := contentArea(s, s.ShowSheet(ui.Sheet{
		ID:    tableDialog,
		Title: t.Name,
		Back:  ui.Button{ID: "close", Label: s.Translate("button.close"), Press: t.shell.Stage.Close},
		End:   t.barButtons(s),
	}), 1800)
	if len(t.rows) == 0 {
		s.Label("no-results", area, s.Translate("results.none"), s.Prose())
		return
	}
	if legend := smallType(s); !s.Short() {
		legend.Align = ui.Centre
		text := s.Translate("results.legend")
		s.Label("legend", area.CutBottom(legend.Height(text, area.W), s.Spacing(4, 10)), text, legend)
	}
	wordWidth := min(area.W*0.3, 220)
	headHeight := s.Spacing(ui.MinTouchSize+2, 52)
	rowHeight := s.Spacing(30, 34)
	columns := min(len(t.Pupils), ui.CountThatFits(area.W-wordWidth-cellGap, t.columnWidth(s), cellGap))
	lines := ui.CountThatFits(area.H-headHeight-cellGap, rowHeight, cellGap)
	var foot ui.Rect
	if columns < len(t.Pupils) || lines < len(t.rows) {
		foot = area.CutBottom(ui.MinTouchSize, 6)
		lines = ui.CountThatFits(area.H-headHeight-cellGap, rowHeight, cellGap)
	}
	words := pagesOf(&t.firstWord, lines, len(t.rows))
	pupils := pagesOf(&t.firstPupil, columns, len(t.Pupils))
	area = area.Centre(wordWidth+cellGap+ui.TotalLength(150, columns, cellGap), area.H)

	head := area.CutTop(headHeight, cellGap)
	s.DrawText(head.CutLeft(wordWidth, cellGap).Pad(8, 0), s.Translate("results.hardest-first"), smallType(s))
	for i, box := range head.Grid(1, columns, cellGap)[:pupils.end-pupils.start] {
		t.describePupil(s, box, pupils.start+i)
	}
	for row := words.start; row < words.end; row++ {
		line := area.CutTop(rowHeight, cellGap)
		t.describeWord(s, line.CutLeft(wordWidth, cellGap), row)
		for i, box := range line.Grid(1, columns, cellGap)[:pupils.end-pupils.start] {
			t.describeCell(s, box, row, pupils.start+i)
		}
	}
	halves := foot.Centre(640, foot.H).Grid(1, 2, s.Spacing(8, 40))
	words.describe(s, halves[0], "words", "results.word-page", ui.IconUp, ui.IconDown)
	pupils.describe(s, halves[1], "pupils", "results.pupil-page", ui.IconLeft, ui.IconRight)
	s.Page = words.turn
}

func nameType(s *ui.Screen) ui.TextStyle {
	return ui.TextStyle{Size: s.Spacing(14, 17), Bold: true, Align: ui.Centre}
}

// columnWidth returns the smallest column width in which the longest name can still be read.
func (t *table) columnWidth(s *ui.Screen) float64 {
	width := s.Spacing(56, 68)
	for _, pupil := range t.Pupils {
		width = max(width, 0.75*nameType(s).Width(pupil.Name)+8)
	}
	return min(width, s.Spacing(110, 140))
}

func (t *table) subject() history.Subject { return history.Subject("results/" + t.Identity) }

func (t *table) barButtons(s *ui.Screen) []ui.Button {
	buttons := t.shell.History.Offer(s, t.subject())
	slices.Reverse(buttons) // The bar is filled from its end.
	if len(t.rows) > 0 {
		buttons = append(buttons, ui.Button{
			ID:    "export-set",
			Label: s.Translate("results.export"),
			Icon:  iconSave,
			Press: func() { t.exportCSV(t.Name, t.SetResults) },
		})
	}
	if slices.ContainsFunc(t.Pupils, func(pupil results.PupilResult) bool { return pupil.IsSent }) {
		buttons = append(
			buttons,
			ui.Button{
				ID:       "delete-sent",
				Label:    s.Translate("results.delete-all"),
				Icon:     ui.IconBin,
				IconOnly: true,
				Press: func() {
					t.shell.ConfirmDelete(
						s.Translate("results.delete-warning", t.Name),
						func() { t.deleteSent("") },
					)
				},
			},
		)
	}
	return buttons
}

var iconSave = ui.Stroke(
	10,
	ui.Line(50, 10, 50, 62),
	ui.Line(28, 42, 50, 64, 72, 42),
	ui.Line(12, 68, 12, 88, 88, 88, 88, 68),
)

// deleteSent deletes the results that a pupil has sent in for the set. If pupil is "", it deletes those of all
// pupils.
func (t *table) deleteSent(pupil string) {
	set := t.Identity
	remove := func() (undo func()) {
		return t.records.Results.DeleteSent(func(result share.Result) bool {
			return result.Set == set && (pupil == "" || result.Pupil == pupil)
		})
	}
	name := t.Name
	if column := t.columnOf(pupil); column >= 0 {
		name = t.Pupils[column].Name
	}
	// By the time of an Undo, the table may have been closed and opened again.
	show := func() { t.table.turnTo(pupil) }
	t.deleteAsStep(t.subject(), history.Named("step.delete-results", name), remove, show)
}

func (t *table) columnOf(pupil string) int {
	return slices.IndexFunc(t.Pupils, func(result results.PupilResult) bool { return result.Pupil == pupil })
}

// turnTo shows the page that has a pupil, or else the first.
func (t *table) turnTo(pupil string) {
	t.refreshRows()
	t.firstPupil = max(0, t.columnOf(pupil))
}

func (t *table) describePupil(s *ui.Screen, box ui.Rect, column int) {
	pupil := t.Pupils[column]
	face := s.Tile(box, 10, ui.Plain, s.Add(ui.Node{
		ID:     "pupil-" + strconv.Itoa(column+1),
		Label:  s.Translate("results.summary", pupil.Name, pupil.Known(), t.Total(t.rows)),
		Value:  pupil.Name,
		Box:    box,
		Radius: 10,
		Press:  func() { t.openPupil(pupil) },
	})).Pad(3, 3)
	note := smallType(s)
	note.Size, note.Align = s.Spacing(12, 14), ui.Centre
	s.DrawTruncated(face.CutBottom(face.H*0.45, 0), strconv.Itoa(pupil.Known())+"/"+strconv.Itoa(t.Total(t.rows)), note)
	s.DrawTruncated(face, pupil.Name, nameType(s))
}

func (t *table) openPupil(pupil results.PupilResult) {
	stage := t.shell.Stage
	stage.Open(func(s *ui.Screen) {
		origin := "results.from-here"
		buttons := []ui.Button{closeButton(s, stage.Close)}
		if pupil.IsSent {
			origin = "results.from-link"
			buttons = append(buttons, ui.Button{
				ID:    "delete",
				Label: s.Translate("button.delete"),
				Style: ui.Danger,
				Press: func() {
					t.shell.AskParent(func() {
						stage.Close()
						t.deleteSent(pupil.Pupil)
					})
				},
			})
		}
		summary := s.Translate("results.summary", pupil.Name, pupil.Known(), t.Total(t.rows))
		message := summary + "\n" + s.Translate(origin, formatDate(pupil.Time), pupil.Answers())
		s.ShowDialog(ui.Dialog{
			ID:      "pupil",
			Title:   s.Translate("results.title"),
			Back:    stage.Close,
			Body:    []ui.Block{s.Paragraph("message", message, s.Prose())},
			Buttons: buttons,
		})
	})
}

func (t *table) describeWord(s *ui.Screen, box ui.Rect, index int) {
	row := t.rows[index]
	s.Add(ui.Node{
		ID:    "word-" + strconv.Itoa(index+1),
		Label: s.Translate("results.missed-by", row.Word, row.MissedBy, len(t.Pupils)),
		Value: row.Word,
		Box:   box,
	})
	s.Fill(box, 7, ui.Paper)
	s.DrawTruncated(box.Pad(8, 0), row.Word, ui.TextStyle{Size: s.Spacing(15, 18), Bold: true})
}

// describeCell shows the misses as a number, and a known word by a tick, so that colour is never the only signal.
func (t *table) describeCell(s *ui.Screen, box ui.Rect, row, column int) {
	cell := t.rows[row].Cells[column]
	node := ui.Node{
		ID: "cell-" + strconv.Itoa(row+1) + "-" + strconv.Itoa(column+1), Box: box,
		Label: t.Pupils[column].Sentence(t.rows[row].Word, cell).In(s.Language),
	}
	if cell == nil {
		s.Add(node)
		s.Fill(box, 7, ui.Recess)
		return
	}
	node.Value = strconv.Itoa(cell.Wrong)
	s.Add(node)
	number, middle := ui.TextStyle{Size: s.Spacing(16, 19), Bold: true, Align: ui.Centre}, box
	switch {
	case cell.Wrong > 0:
		s.Fill(box, 7, ui.Paper.Mix(ui.Red, 0.08+0.1*float64(min(cell.Wrong, 4))))
		if cell.Known {
			middle = box.Centre(number.Width(node.Value)+22, box.H)
			s.Draw(middle.CutRight(15, 4), ui.IconTick, ui.DeepGreen)
		}
		s.DrawTruncated(middle, node.Value, number)
	case cell.Known:
		s.Fill(box, 7, ui.Paper.Mix(ui.Green, 0.18))
		s.Draw(box.Centre(16, 16), ui.IconTick, ui.Green)
	default:
		s.Fill(box, 7, ui.Paper)
		s.DrawText(box, node.Value, number)
	}
}

// pages is the range of words, or of pupils, that is on the current page.
type pages struct {
	first                   *int
	start, end, size, count int
}

func pagesOf(first *int, size, count int) pages {
	start := min(*first, count-1) / size * size
	return pages{first, start, min(start+size, count), size, count}
}

func (p pages) turn(step int) { *p.first = max(0, min(p.start+step*p.size, p.count-1)) }

func (p pages) describe(s *ui.Screen, box ui.Rect, id, key string, previousIcon, nextIcon *ui.Drawing) {
	if p.size >= p.count {
		return
	}
	where, width := s.Translate(key, p.start+1, p.end, p.count), s.Spacing(ui.MinTouchSize, 60)
	previous, next := box.CutLeft(width, 2), box.CutRight(width, 2)
	s.Button(previous, ui.Button{
		ID:       id + "-previous",
		Label:    s.Language.Labelled(where, s.Translate("page.previous")),
		Icon:     previousIcon,
		IconOnly: true,
		Disabled: p.start == 0,
		Press:    func() { p.turn(-1) },
	})
	note := smallType(s)
	note.Align = ui.Centre
	s.Label(id, box, where, note)
	s.Button(next, ui.Button{
		ID:       id + "-next",
		Label:    s.Language.Labelled(where, s.Translate("page.next")),
		Icon:     nextIcon,
		IconOnly: true,
		Disabled: p.end == p.count,
		Press:    func() { p.turn(1) },
	})
}
