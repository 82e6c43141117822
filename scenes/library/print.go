package library

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/printed"
	"parlour/engine/problem"
	"parlour/engine/records/library"
	"parlour/engine/session"
	"parlour/engine/ui"
)

// bingoCaller is the game that can call out the cards of a printed bingo.
const bingoCaller = "look"

// printer is the sheet that chooses what a set becomes on paper.
type printer struct {
	library *scene
	set     loadedSet
	sides   []cards.Side // those that have anything on them
	drafts  []*draft     // one of each kind
	chosen  *draft
}

// draft is one kind of paper with its own choices, which last while other kinds are looked at.
type draft struct {
	page     printed.Page
	preview  printed.Sheet
	unsuited error // why the page cannot be made, or nil
	version  int   // counts the changes, so that a late preview of an earlier one is ignored
}

// print offers the kinds of paper for a set, with cards chosen.
func (l *scene) print(set loadedSet) {
	p := &printer{library: l, set: set, sides: printed.Sides(set.Set)}
	for _, kind := range printed.Kinds() {
		d := &draft{page: l.usualPage(set, kind)}
		p.drafts = append(p.drafts, d)
		p.refresh(d)
	}
	p.chosen = p.drafts[0]
	l.shell.Stage.Open(p.describe)
}

func (l *scene) usualPage(set loadedSet, kind printed.Kind) printed.Page {
	language := l.shell.Prefs.Language()
	page := printed.Page{
		Title:    set.Name,
		Parts:    []printed.Part{{Set: set.Set, Sides: kind.UsualSides(set.Set, language)}},
		Language: language,
		Shrink:   l.shell.Window.Device().Shrink,
		Kind:     kind,
	}
	// The other kinds come out the same each time, so that a lost key can be printed again. A second batch of bingo
	// cards should not repeat the first.
	if kind == printed.Bingo {
		page.Seed = rand.Uint64()
		page.Copies = usualBingoCards(page)
	}
	return page
}

// usualBingoCards is enough for a class, or as many as a small set gives if all are to be different.
func usualBingoCards(page printed.Page) int {
	const plenty = 40 // A set of this size is not tried, since that would hold up the sheet.
	if len(page.Parts[0].Set.Cards) >= plenty {
		return printed.UsualBingoCards
	}
	for _, copies := range slices.Backward(bingoCounts[:slices.Index(bingoCounts, printed.UsualBingoCards)+1]) {
		page.Copies = copies
		if _, unsuited := page.Preview(); unsuited == nil {
			return copies
		}
	}
	return printed.UsualBingoCards
}

// printTogetherButton prints a folder, or some selected sets, as one set.
func (l *scene) printTogetherButton(
	s *ui.Screen,
	id string,
	items []library.Item,
	entry func() catalog.Entry,
) ui.Button {
	return ui.Button{
		ID:       id,
		Label:    s.Translate("print.title"),
		Disabled: !hasCards(items...),
		Press:    func() { l.printTogether(entry()) },
	}
}

func (l *scene) printTogether(entry catalog.Entry) {
	reading := &catalog.Reading{Language: l.shell.Prefs.Language()}
	set := loadedSet{item: library.Item{Summary: *entry.KnownSummary()}, ref: entry.Ref}
	title := entry.Title.In(reading.Language)
	l.runJob("work.reading", func(ctx context.Context, progress func(float64)) error {
		reading.Context, reading.Progress = ctx, progress
		read := l.catalog.Read(entry.Ref, reading)
		if read == nil {
			problems := append(reading.Problems, problem.New(title, "print.nothing"))
			return problems[0]
		}
		set.Set = *read.Set
		set.Name = title
		return nil
	}, func() {
		l.print(set)
		l.shell.Notices.Report(reading.Problems...)
	})
}

// refresh lays a draft out off the game loop, since that takes a while for a large set.
func (p *printer) refresh(d *draft) {
	d.version++
	page, version := d.page, d.version
	p.library.shell.Jobs.Background(func() func() {
		preview, unsuited := page.Preview()
		return func() {
			if version == d.version {
				d.preview, d.unsuited = preview, unsuited
			}
		}
	})
}

// makePage hands the user the page, and opens it where that can be done.
func (p *printer) makePage() {
	l, page := p.library, p.chosen.page
	device := l.shell.Window.Device()
	name := page.Title
	if page.Kind != printed.Cards { // One kind's file does not take the place of another's.
		name = l.shell.Prefs.Translate("printing.file", page.Title, kindName(page.Language, page.Kind))
	}
	l.shell.Stage.Close()
	var where string
	var result printed.Result
	l.runJob("print.working", func(ctx context.Context, progress func(float64)) error {
		var err, writeErr error
		where, err = device.Export(fileName(name)+".html", func(w io.Writer) error {
			result, writeErr = page.Write(ctx, w, progress)
			return writeErr
		})
		switch {
		case errors.Is(err, printed.ErrNothing):
			return append(result.Problems, err)[0]
		case isUnsuited(writeErr):
			return writeErr
		case err != nil:
			return problem.New(where, "store.not-saved", err)
		}
		return nil
	}, func() {
		if device.ShowPage != nil && !l.shell.Kiosk.On() {
			device.ShowPage(where)
		}
		l.shell.Notices.Report(result.Problems...)
		l.shell.Stage.Open(func(s *ui.Screen) { p.describePrinted(s, where, result) })
	})
}

func (p *printer) describePrinted(s *ui.Screen, where string, result printed.Result) {
	stage := p.library.shell.Stage
	advice := s.Translate("printing.how")
	if p.chosen.page.Kind == printed.Cards {
		advice = s.Translate("print.how", result.Sheets)
	}
	buttons := []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: stage.Close}}
	if caller := p.caller(); caller != nil && p.chosen.page.Kind == printed.Bingo {
		buttons = append(buttons, ui.Button{
			ID:    "call-bingo",
			Label: s.Translate("printing.call", caller.Title().In(s.Language)),
			Press: func() { caller.Enter(session.Entrance{Set: &p.set.ref}) },
		})
	}
	s.ShowDialog(ui.Dialog{
		ID: "printed", Title: s.Translate("print.ready"), Back: stage.Close,
		Body: []ui.Block{
			s.Paragraph("message", s.Translate("library.exported-to", where), s.Prose()),
			s.Paragraph("advice", advice, s.Prose()),
		},
		Buttons: buttons,
	})
}

// caller is the game that can call a bingo of this set, or nil.
func (p *printer) caller() *session.Game {
	g := p.library.games.Named(bingoCaller)
	if g == nil || g.Suits(p.set.item.Summary) == game.Unplayable {
		return nil
	}
	return g
}

// isUnsuited tells a set that turned out not to suit the kind, as when its photos are damaged, from a failed write.
func isUnsuited(err error) bool {
	var message locale.Message
	return errors.As(err, &message)
}
