// Package players is the scene where players see their progress, and a teacher sees everyone's results.
package players

import (
	"context"
	"io"
	"io/fs"
	"slices"

	"parlour/engine/filename"
	"parlour/engine/formats/share"
	"parlour/engine/history"
	"parlour/engine/jobs"
	"parlour/engine/locale"
	"parlour/engine/records"
	"parlour/engine/records/progress"
	"parlour/engine/records/results"
	"parlour/engine/session"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// Players makes the scene, and the dialogs that other scenes open. It is also
// the ui.Service that takes the results which are pasted or dropped.
type Players struct {
	ui.NoopService
	shell   *shell.Shell
	records *records.Records
	// FindBackup blocks, and returns what offers to restore a backup among some files, or nil if there is none.
	FindBackup func(context.Context, fs.FS) (offer func())
	// FindLink does the same for a link to a set or to homework.
	FindLink func(fs.FS) (receive func())
	// CollectForClasses blocks, and returns what stores some results and shows them in their class.
	CollectForClasses func(share.FoundResults) (receive func())
	// Reviewer is the game that goes over due words, or nil.
	Reviewer *session.Game

	shown   *scene                         // the latest that was opened
	table   *table                         // likewise
	sets    []results.SetResults           // nil until resultsBySet is called after an update
	counts  map[string]progress.WordCounts // by player ID, as of the last update
	askable askable                        // as of the last reading
	drops   []fs.FS                        // dropped files that have not been searched yet
	openID  string                         // of the player whose page is open
}

// New returns the players' scene and service.
func New(shell *shell.Shell, records *records.Records) *Players {
	return &Players{shell: shell, records: records}
}

// Open makes the scene.
func (p *Players) Open() ui.Scene {
	p.load(func() {})
	p.shown = &scene{Players: p}
	return p.shown
}

// load reads the stored records in the background, and calls then on the game loop afterwards.
func (p *Players) load(then func()) {
	p.shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(context.Context, func(float64)) func() {
		problems := p.read()
		askable := p.readAskable()
		return func() {
			p.askable = askable
			p.shell.Notices.Report(problems...)
			p.update()
			then()
		}
	}})
}

// read loads the results, the stickers and the library from storage. It blocks.
func (p *Players) read(incoming ...share.Result) (problems []error) {
	problems = append(p.records.Library.Prepare(), p.records.Results.Load(incoming...)...)
	return append(problems, p.records.Stickers.Load())
}

// update recomputes the cached totals, and must be called after every change. They are cached because a school
// year has thousands of results, too many to add up for each frame.
func (p *Players) update() {
	p.sets = nil
	p.counts = map[string]progress.WordCounts{}
	for _, player := range p.records.Players.All() {
		p.counts[player.ID] = p.totalsOf(player.ID)
	}
}

// resultsBySet is worked out only when it is needed, since most who open the scene never look at results.
func (p *Players) resultsBySet() []results.SetResults {
	if p.sets != nil {
		return p.sets
	}
	p.sets = append([]results.SetResults{}, p.records.Results.BySet()...)
	// Prefer the name in this library, since a pupil's copy of a set may have a different one.
	for _, item := range p.records.Library.Items() {
		if i := indexOf(p.sets, item.Identity()); i >= 0 && item.Name != "" {
			p.sets[i].Name = item.Name
		}
	}
	return p.sets
}

func indexOf(sets []results.SetResults, identity string) int {
	return slices.IndexFunc(sets, func(set results.SetResults) bool { return set.Identity == identity })
}

// deleteAsStep makes a deletion that can be undone and redone. It keeps the totals up to date, and calls show
// to bring what changes into view.
func (p *Players) deleteAsStep(subject history.Subject, name locale.Message, remove func() (undo func()), show func()) {
	p.shell.History.Do(subject, name, func() func() {
		show()
		undo := remove()
		p.update()
		return func() {
			undo()
			p.update()
			show()
		}
	})
}

func (p *Players) exportCSV(name string, sets ...results.SetResults) {
	p.shell.Export(filename.ForExport(name, "results")+".csv", func(w io.Writer) error {
		return results.SaveCSV(w, sets)
	})
}

func closeButton(s *ui.Screen, press func()) ui.Button {
	return ui.Button{ID: "close", Label: s.Translate("button.close"), Style: ui.OnPaper, Press: press}
}

// contentArea returns the middle of an area, limited to a width that is comfortable to read.
func contentArea(s *ui.Screen, area ui.Rect, width float64) ui.Rect {
	area = area.Inset(s.Spacing(6, 20))
	return area.Centre(width, area.H)
}

// paintBar paints a progress bar with the shares of the words that are known, due and being learnt.
func paintBar(s *ui.Screen, box ui.Rect, counts progress.WordCounts, words int) {
	s.Fill(box, box.H/2, ui.Recess)
	left := counts.Known + counts.Due + counts.Learning
	words = max(words, left)
	for _, part := range []struct {
		count int
		color ui.Color
	}{{counts.Learning, ui.Yellow}, {counts.Due, ui.Blue}, {counts.Known, ui.Green}} {
		if part.count > 0 {
			bar := box
			bar.W = max(box.H, box.W*float64(left)/float64(words))
			s.Fill(bar, box.H/2, part.color)
		}
		left -= part.count
	}
}
