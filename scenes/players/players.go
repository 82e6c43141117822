// Package players is the scene where players see their progress, and a teacher sees everyone's results.
package players

import (
	"context"
	"io"
	"io/fs"
	"slices"
	"time"

	"parlour/engine/jobs"
	"parlour/engine/problem"
	"parlour/engine/records"
	"parlour/engine/records/progress"
	"parlour/engine/records/results"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// Players makes the scene, and the dialogs that other scenes open. It is also
// the ui.Service that takes the results which are pasted or dropped.
type Players struct {
	ui.Passive
	shell   *shell.Shell
	records *records.Records

	sets   []results.SetResults           // as of the last update
	counts map[string]progress.WordCounts // likewise, by player
	drops  []fs.FS                        // that wait for their turn
}

// New is the players' scene and service.
func New(shell *shell.Shell, records *records.Records) *Players {
	return &Players{shell: shell, records: records}
}

// Open makes the scene.
func (p *Players) Open() ui.Scene {
	p.load(func() {})
	return &scene{Players: p}
}

// load reads what is stored now, and then goes on.
func (p *Players) load(then func()) {
	p.shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(context.Context, func(float64)) func() {
		problems := p.read()
		return func() {
			p.shell.Notices.Report(problems...)
			p.update()
			then()
		}
	}})
}

// read blocks.
func (p *Players) read() (problems []error) {
	return append(p.records.Results.Load(), p.records.Library.Prepare()...)
}

// update follows every change. It is not done for each screen, since a school year has thousands of results.
func (p *Players) update() {
	p.sets, p.counts = p.records.Results.BySet(), map[string]progress.WordCounts{}
	for _, player := range p.records.Players.All() {
		p.counts[player.ID] = p.records.Progress.Of(player.ID).Value().Counts(progress.DayOf(time.Now()))
	}
	for _, item := range p.records.Library.Items() { // A pupil's copy may have another name than the teacher's.
		if i := indexOf(p.sets, item.Identity()); i >= 0 && item.Name != "" {
			p.sets[i].Name = item.Name
		}
	}
}

func indexOf(sets []results.SetResults, identity string) int {
	return slices.IndexFunc(sets, func(set results.SetResults) bool { return set.Identity == identity })
}

// deleted offers to undo what has just been deleted.
func (p *Players) deleted(undo func()) {
	p.update()
	p.shell.Notices.OfferUndo(func() {
		undo()
		p.update()
	})
}

// export hands the user a file. Write runs off the game loop.
func (p *Players) export(name string, write func(io.Writer) error) {
	export := p.shell.Window.Device().Export
	p.shell.Jobs.Start(jobs.Job{Title: "work.packing", Run: func(context.Context, func(float64)) func() {
		where, err := export(name, write)
		if err != nil {
			return func() { p.shell.Notices.Report(problem.New(where, "store.not-saved", err)) }
		}
		return func() { p.shell.ShowExported(where) }
	}})
}

func (p *Players) exportCSV(name string, sets ...results.SetResults) {
	p.export(shell.FileName(name, "results")+".csv", func(w io.Writer) error {
		if _, err := io.WriteString(w, "\ufeff"); err != nil { // Excel would not take it for UTF-8 otherwise.
			return err
		}
		return results.WriteCSV(w, sets)
	})
}

func closeButton(s *ui.Screen, press func()) ui.Button {
	return ui.Button{ID: "close", Label: s.Translate("button.close"), Finish: ui.OnPaper, Press: press}
}

// page is the part of a window that is not too wide to read.
func page(s *ui.Screen, area ui.Rect, width float64) ui.Rect {
	area = area.Inset(s.Spacing(6, 20))
	return area.Centre(width, area.H)
}

func smallType(s *ui.Screen) ui.Type {
	return ui.Type{Size: s.Spacing(13, 16), Color: ui.SoftInk, Direction: ui.ByInterface}
}

// paintBar paints the shares of so many words that are known, due and being learnt.
func paintBar(s *ui.Screen, box ui.Rect, counts progress.WordCounts, words int) {
	s.Fill(box, box.H/2, ui.Hollow)
	left := counts.Known + counts.Due + counts.Learning
	words = max(words, left)
	for _, part := range []struct {
		count int
		color ui.Color
	}{{counts.Learning, ui.Yellow}, {counts.Due, ui.Blue}, {counts.Known, ui.Green}} {
		if part.count > 0 {
			s.Fill(
				ui.Rect{X: box.X, Y: box.Y, W: max(box.H, box.W*float64(left)/float64(words)), H: box.H},
				box.H/2,
				part.color,
			)
		}
		left -= part.count
	}
}
