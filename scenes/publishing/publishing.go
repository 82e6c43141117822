// Package publishing has the dialogs that save a game for a browser: as one file, as a web site or for a course.
package publishing

import (
	"cmp"
	"context"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/formats/share"
	"parlour/engine/game"
	"parlour/engine/jobs"
	"parlour/engine/pixels"
	"parlour/engine/prefs"
	"parlour/engine/publish"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// Publisher opens the dialogs.
type Publisher struct {
	Shell    *shell.Shell
	Catalog  *catalog.Catalog
	Pictures *pixels.Loader
	Games    []game.Definition
}

// part is a set that can go into the game.
type part struct {
	entry    catalog.Entry
	set      *cards.Set // nil until it has been read
	weight   weight
	isChosen bool
}

// draft is a game that is about to be saved, and its dialog.
type draft struct {
	publisher *Publisher
	shell     *shell.Shell
	title     string
	form      publish.Form
	forms     []publish.Form // to choose among; none if the button that led here has chosen
	parts     []*part

	// isOwners is set for the game of "Make it your own". It has the owner's look and settings, and a choice of sets.
	isOwners bool
	isKiosk  bool
	homework *share.Homework
	fragment string // of the homework

	edition *publish.Edition
	pager   ui.Pager
	close   func()
}

// SaveOwnersGame opens the dialog for the game as its owner has set it up.
func (p *Publisher) SaveOwnersGame(form publish.Form) {
	settings := p.Shell.Prefs
	language, wanted := settings.Language(), prefs.KioskSets.Get(settings)
	title := cmp.Or(prefs.Titles.Get(settings)[string(language)], prefs.Title.Get(settings))
	d := &draft{publisher: p, shell: p.Shell, title: title, form: form, isOwners: true}
	d.open(func() {
		chosen := p.Catalog.SinglesIn(wanted, language)
		for _, entry := range p.Catalog.Singles(language) {
			isChosen := slices.Contains(chosen, entry.Ref) || len(chosen) == 0 && !entry.IsBuiltIn()
			d.parts = append(d.parts, &part{entry: entry, isChosen: isChosen})
		}
		// The first page then shows what goes in.
		slices.SortStableFunc(d.parts, func(a, b *part) int { return a.rank() - b.rank() })
	})
}

func (p *part) rank() int {
	if p.isChosen {
		return 0
	}
	return 1
}

// SaveSet opens the dialog for a game that has one set.
func (p *Publisher) SaveSet(set cards.Set) {
	forms := []publish.Form{publish.File, publish.Site, publish.Scorm}
	d := &draft{publisher: p, shell: p.Shell, title: set.Name, form: publish.File, forms: forms}
	d.open(func() { d.addSets(set) })
}

// SaveHomework opens the dialog for a game that begins with homework. The fragment is the homework as a link holds
// it, and the sets are those of it that have photos or recordings.
func (p *Publisher) SaveHomework(homework share.Homework, fragment string, withFiles []cards.Set) {
	d := &draft{
		publisher: p,
		shell:     p.Shell,
		title:     homework.Title,
		form:      publish.File,
		forms:     []publish.Form{publish.File, publish.Scorm},
		homework:  &homework,
		fragment:  fragment,
	}
	d.open(func() { d.addSets(withFiles...) })
}

func (d *draft) addSets(sets ...cards.Set) {
	for _, set := range sets {
		d.parts = append(d.parts, &part{set: &set, weight: weigh(set), isChosen: true})
	}
}

// open shows the dialog once findParts has run off the game loop. A program that cannot publish says so at once.
func (d *draft) open(findParts func()) {
	files := d.shell.Edition
	d.read(func(reading *catalog.Reading) func() {
		edition, err := publish.Open(files)
		if err != nil {
			return func() { d.shell.Notices.Show(err) }
		}
		findParts()
		for _, each := range d.chosen() {
			if each.set == nil {
				*each = d.readPart(each.entry, reading)
			}
		}
		return func() {
			d.edition = edition
			d.close = d.shell.Stage.Open(d.describe)
		}
	})
}

// read runs work off the game loop, and then what it returns on the loop.
func (d *draft) read(work func(*catalog.Reading) func()) {
	language := d.shell.Prefs.Language()
	d.shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(ctx context.Context, progress func(float64)) func() {
		reading := &catalog.Reading{Context: ctx, Language: language, Progress: progress}
		then := work(reading)
		return func() {
			then()
			d.shell.Notices.Report(reading.Problems...)
		}
	}})
}

// readPart returns a part that is chosen if its set can be read. It blocks.
func (d *draft) readPart(entry catalog.Entry, reading *catalog.Reading) part {
	set := d.publisher.Catalog.ReadForExport(entry, reading)
	if set == nil {
		return part{entry: entry}
	}
	return part{entry: entry, set: set, weight: weigh(*set), isChosen: true}
}

func (d *draft) toggle(pressed *part) {
	if pressed.set != nil {
		pressed.isChosen = !pressed.isChosen
		return
	}
	entry := pressed.entry
	d.read(func(reading *catalog.Reading) func() {
		read := d.readPart(entry, reading)
		return func() { *pressed = read }
	})
}

func (d *draft) chosen() []*part {
	return slices.DeleteFunc(slices.Clone(d.parts), func(each *part) bool { return !each.isChosen })
}

// flipKiosk refuses to make a kiosk whose PIN cannot be read, since that kiosk would be open to all.
func (d *draft) flipKiosk() {
	if err := d.shell.Prefs.PinFailure(); err != nil && !d.isKiosk {
		d.shell.Notices.Show(err)
		return
	}
	d.isKiosk = !d.isKiosk
}
