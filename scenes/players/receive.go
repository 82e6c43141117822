package players

import (
	"context"
	"io/fs"
	"slices"

	"parlour/engine/filetree"
	"parlour/engine/formats/share"
	"parlour/engine/input"
	"parlour/engine/jobs"
	"parlour/engine/locale"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// HandleEvent implements ui.Service.
func (p *Players) HandleEvent(e input.Event, s *ui.Screen) bool {
	isResultsScreen := s.Scene == ui.PlayersScene || s.Scene == ui.ClassesScene || s.Dialog == tableDialog
	acceptsPaste := (isResultsScreen || s.Scene == ui.LibraryScene) && s.Dialog != "paste"
	switch {
	case p.shell.Kiosk.On():
		return false
	case e.Kind == input.Drop && isResultsScreen:
		p.shell.AskParent(func() { p.Search(e.Files) })
	case e.Kind == input.Paste && acceptsPaste && share.HasResult(e.Text):
		p.pasted(e.Text)
	default:
		return false
	}
	return true
}

// Search has some files searched for results, as if they had been dropped.
func (p *Players) Search(files fs.FS) { p.drops = append(p.drops, files) }

func (p *Players) pasted(text string) { p.Search(filetree.OneFile("pasted.txt", []byte(text))) }

// ReceiveLink takes in the result in the fragment that the program was opened with.
func (p *Players) ReceiveLink(fragment string) { p.pasted("#" + fragment) }

// ReopenLink is ReceiveLink for a page that has been reloaded. A result that has been deleted since stays deleted.
func (p *Players) ReopenLink(fragment string) {
	p.shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(context.Context, func(float64)) func() {
		result, err := share.DecodeResult(fragment)
		problems := p.read()
		return func() {
			p.shell.Notices.Report(problems...)
			if err != nil || result.Homework == "" && p.records.Results.HasSent(result.Pupil, result.Set) {
				p.ReceiveLink(fragment)
			}
		}
	}})
}

// Tick searches the next drop for results. It waits until no job is running, so that it interrupts none.
func (p *Players) Tick(now tick.Moment, s *ui.Screen) ui.Status {
	if len(p.drops) == 0 {
		return ui.Status{}
	}
	if files := p.drops[0]; !p.shell.Jobs.Busy() {
		p.drops = p.drops[1:]
		isOnClasses := s.Scene == ui.ClassesScene
		p.shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(ctx context.Context, _ func(float64)) func() {
			if offer := p.FindBackup(ctx, files); offer != nil {
				return offer
			}
			if receive := p.findResults(ctx, files, isOnClasses); receive != nil {
				return receive
			}
			if receive := p.FindLink(files); receive != nil {
				return receive
			}
			library := locale.NewMessage("library.title")
			return func() { p.shell.Notices.Show(locale.NewMessage("results.none-found", library)) }
		}})
	}
	return ui.Status{Due: now + 1}
}

// FindResults searches files for result links, and blocks. It returns a function to call on the game loop to store
// the results, or nil if the files have no such link.
func (p *Players) FindResults(ctx context.Context, files fs.FS) (receive func()) {
	return p.findResults(ctx, files, false)
}

// findResults leaves the results to the classes if that scene is shown, or if any of them is homework.
func (p *Players) findResults(ctx context.Context, files fs.FS, isOnClasses bool) (receive func()) {
	found := share.FindResults(ctx, files)
	if found.IsEmpty() {
		return nil
	}
	isHomework := func(result share.Result) bool { return result.Homework != "" }
	collect := p.collect
	if isOnClasses || slices.ContainsFunc(found.Results, isHomework) {
		collect = p.CollectForClasses
	}
	store := collect(found)
	return func() {
		if p.shell.Kiosk.On() {
			p.shell.Notices.Toast(p.shell.Prefs.Translate("results.not-in-kiosk"))
			return
		}
		store()
	}
}

// collect is CollectForClasses for results that are all of plain sets.
func (p *Players) collect(found share.FoundResults) (receive func()) {
	problems := p.read(found.Results...)
	return func() {
		if len(found.Results) > 0 {
			p.receive(found.Results)
		}
		p.shell.Notices.Report(problems...)
		p.shell.Notices.Show(found.Problems()...)
	}
}

// receive stores results and shows the results tab. If they all belong to one set, it opens that set's table.
func (p *Players) receive(results []share.Result) {
	intake := p.records.Results.Receive(results)
	p.update()
	p.shell.Stage.Enter(ui.PlayersScene, func() ui.Scene { return &scene{Players: p, showsResults: true} })
	set := results[0].Set
	if !slices.ContainsFunc(results, func(result share.Result) bool { return result.Set != set }) {
		p.openTable(set)
	}
	p.shell.Notices.Toast(p.shell.Prefs.Translate("results.received", intake.New, intake.Newer, intake.Had))
}
