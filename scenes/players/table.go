package players

import (
	"slices"

	"parlour/engine/formats/share"
	"parlour/engine/history"
	"parlour/engine/records/results"
	"parlour/engine/shell"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

const tableDialog = "results"

// table is the sheet that shows a set's results, with a column for each pupil and a row for each word.
type table struct {
	players *Players
	shell   *shell.Shell
	set     results.SetResults
	words   widget.WordTable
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
	t := &table{players: p, shell: p.shell, set: results.SetResults{Identity: setIdentity}}
	p.table = t
	p.shell.Stage.Open(t.describe)
}

// refreshRows recomputes the rows if the results have been updated. An update makes new slices, so comparing the
// addresses of the first pupils detects it.
func (t *table) refreshRows() {
	sets := t.players.resultsBySet()
	if i := indexOf(sets, t.set.Identity); i < 0 {
		t.set.Pupils = nil
		t.words.Fill(t.set)
	} else if len(t.set.Pupils) == 0 || &t.set.Pupils[0] != &sets[i].Pupils[0] {
		t.set = sets[i]
		t.words.Fill(t.set)
	}
}

func (t *table) describe(s *ui.Screen) {
	t.refreshRows()
	area := contentArea(s, s.ShowSheet(ui.Sheet{
		ID:    tableDialog,
		Title: t.set.Name,
		Back:  ui.Button{ID: "close", Label: s.Translate("button.close"), Press: t.shell.Stage.Close},
		End:   t.barButtons(s),
	}), 1800)
	t.words.Describe(s, area, t.openPupil)
}

func (t *table) subject() history.Subject { return history.Subject("results/" + t.set.Identity) }

func (t *table) barButtons(s *ui.Screen) []ui.Button {
	buttons := t.shell.History.Offer(s, t.subject())
	slices.Reverse(buttons) // The bar is filled from its end.
	if len(t.set.Pupils) > 0 {
		buttons = append(buttons, ui.Button{
			ID:    "export-set",
			Label: s.Translate("results.export"),
			Icon:  ui.IconSave,
			Press: func() { t.players.exportCSV(t.set.Name, t.set) },
		})
	}
	if slices.ContainsFunc(t.set.Pupils, func(pupil results.PupilResult) bool { return pupil.IsSent }) {
		buttons = append(
			buttons,
			ui.Button{
				ID:       "delete-sent",
				Label:    s.Translate("results.delete-all"),
				Icon:     ui.IconBin,
				IconOnly: true,
				Press: func() {
					t.shell.ConfirmDelete(
						s.Translate("results.delete-warning", t.set.Name),
						func() { t.deleteSent("") },
					)
				},
			},
		)
	}
	return buttons
}

// deleteSent deletes the results that a pupil has sent in for the set. If pupil is "", it deletes those of all
// pupils.
func (t *table) deleteSent(pupil string) {
	set := t.set.Identity
	remove := func() (undo func()) {
		return t.players.records.Results.DeleteSent(func(result share.Result) bool {
			return result.Set == set && (pupil == "" || result.Pupil == pupil)
		})
	}
	name := t.set.Name
	if column := t.columnOf(pupil); column >= 0 {
		name = t.set.Pupils[column].Name
	}
	// By the time of an Undo, the table may have been closed and opened again.
	show := func() { t.players.table.turnTo(pupil) }
	t.players.deleteAsStep(t.subject(), history.Named("step.delete-results", name), remove, show)
}

func (t *table) columnOf(pupil string) int {
	return slices.IndexFunc(t.set.Pupils, func(result results.PupilResult) bool { return result.Pupil == pupil })
}

// turnTo shows the page that has a pupil, or else the first.
func (t *table) turnTo(pupil string) {
	t.refreshRows()
	t.words.TurnTo(t.columnOf(pupil))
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
		summary := s.Translate("results.summary", pupil.Name, pupil.Known(), t.words.Total())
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
