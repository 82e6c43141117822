package library

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/records/library"
	"parlour/engine/session"
	"parlour/engine/ui"
)

const longestName = 40

// item returns the current record of the item with an ID.
func (l *scene) item(id string) library.Item {
	items := l.library.Items()
	if i := slices.IndexFunc(items, func(item library.Item) bool { return item.ID == id }); i >= 0 {
		return items[i]
	}
	return library.Item{ID: id}
}

// read reads an item's set, and may block.
func (l *scene) read(item library.Item, title string) (cards.Set, error) {
	set, err := l.library.Read(item.ID)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return cards.Set{}, problem.New(title, "library.gone")
	case err != nil:
		return cards.Set{}, err
	}
	return *set, nil
}

func (l *scene) title(item library.Item) string {
	return catalog.TitleOf(item).In(l.shell.Prefs.Language())
}

// loadedSet is a set that has been read, from the library or built in.
type loadedSet struct {
	cards.Set
	item library.Item // for a built-in set, this has only the columns, the summary and the first cards
	ref  catalog.Ref
}

// key tells a set from all others, and stays the same when it is edited.
func (set loadedSet) key() string { return cmp.Or(set.item.ID, set.ref.String()) }

func (l *scene) loadedFromLibrary(id string) loadedSet {
	item, set := l.item(id), l.library.Set(id)
	set.Name = l.title(item)
	return loadedSet{set, item, catalog.InLibrary(item)}
}

// openItem reads a set, and then shows what can be done with it. The parameter open is the editor that is already
// open, or nil.
func (l *scene) openItem(listed library.Item, open *editor) {
	title, hasResults := l.title(listed), false
	l.runJob("work.reading", func(context.Context, func(float64)) error {
		_, err := l.read(listed, title)
		l.loadClasses()
		hasResults = l.Results.HasResults(listed.Identity())
		return err
	}, func() {
		l.shell.Stage.Open(func(s *ui.Screen) {
			p := l.itemPage(s, l.loadedFromLibrary(listed.ID), open)
			if hasResults && !l.shell.Kiosk.On() {
				results := ui.Button{
					ID:    "results",
					Label: s.Translate("results.title"),
					Icon:  ui.IconTrophy,
					Press: func() { l.Results.ShowResults(listed.Identity()) },
				}
				p.handOuts = append(p.handOuts, handOut{results, s.Translate("set.results-note")})
			}
			l.describePage(s, p)
		})
	})
}

func (l *scene) itemPage(s *ui.Screen, set loadedSet, open *editor) page {
	item := set.item
	edit := ui.Button{
		ID:    "edit",
		Label: s.Translate("library.edit"),
		Icon:  ui.IconPencil,
		Press: func() { l.edit(item.ID) },
	}
	if open != nil {
		edit = open.addPicturesButton(s)
		pick := edit.Press
		edit.Press = func() {
			l.shell.Stage.Close()
			pick()
		}
	}
	p := page{set: set, changes: []ui.Button{edit}, handOuts: l.handOuts(s, set)}
	p.changes = append(p.changes, l.findPicturesButton(s, set, open))
	p.changes = append(p.changes, l.recordButton(s, item.ID))
	if item.Summary.FilledColumns() > 0 && set.Language(cards.WordSide) == "" {
		p.changes = append(p.changes, l.languageButton(s, set, open))
	}
	p.quiet = []ui.Button{
		{ID: "rename", Label: s.Translate("library.rename"), Press: func() { l.askRename(item, open) }},
		{
			ID:    "duplicate",
			Label: s.Translate("library.duplicate"),
			Press: func() { l.copy(set.Set, s.Translate("library.copy-of", set.Name)) },
		},
	}
	if open == nil {
		move := ui.Button{ID: "move", Label: s.Translate("folder.move"), Press: func() { l.askMove(item) }}
		p.quiet = append(p.quiet, move)
	}
	if l.canCopyLink(item) {
		p.quiet = append(p.quiet, l.copyLinkButton(s, set))
	}
	p.quiet = append(
		p.quiet,
		ui.Button{
			ID:       "export-item",
			Label:    s.Translate("library.export-item"),
			Disabled: !hasCards(item),
			Press:    func() { l.export(item) },
		},
		ui.Button{
			ID:    "delete",
			Label: s.Translate("button.delete"),
			Press: func() { l.askDelete(s.Translate("library.delete-warning", set.Name), item.ID) },
		},
	)
	return p
}

// languageButton gives the interface's language to words that have none, so that they can be spoken.
func (l *scene) languageButton(s *ui.Screen, set loadedSet, open *editor) ui.Button {
	column, code := set.ColumnID(cards.WordSide), string(s.Language)
	return ui.Button{ID: "own-language", Label: s.Translate("set.own-language"), Press: func() {
		l.changeItem(set.item.ID, open, locale.NewMessage("step.language"), func(set cards.Set) cards.Set {
			return set.WithLanguageIfUnknown(column, code)
		})
		l.shell.Voice.Announce(contentsLabel(l.shell.Prefs.Language(), l.item(set.item.ID)))
	}}
}

func (l *scene) openBuiltIn(entry catalog.Entry) {
	var set loadedSet
	language := l.shell.Prefs.Language()
	l.runJob("work.reading", func(ctx context.Context, _ func(float64)) error {
		if read := l.catalog.Read(entry.Ref, &catalog.Reading{Context: ctx, Language: language}); read != nil {
			item := library.Item{
				Columns: read.Columns,
				Summary: read.Summary(),
				First:   read.Cards[:min(3, len(read.Cards))],
			}
			set = loadedSet{Set: *read.Set, item: item, ref: entry.Ref}
		}
		l.loadClasses()
		return nil
	}, func() {
		l.shell.Stage.Open(func(s *ui.Screen) {
			duplicate := ui.Button{
				ID:    "duplicate",
				Label: s.Translate("library.copy-and-change"),
				Icon:  ui.IconPencil,
				Press: func() { l.copy(ownLanguageFirst(set.Set, language), set.Name) },
			}
			l.describePage(s, page{set: set, changes: []ui.Button{duplicate}, handOuts: l.handOuts(s, set)})
		})
	})
}

// ownLanguageFirst moves a deck's column in the given language to the front, so that the editor shows it first.
func ownLanguageFirst(set cards.Set, language locale.Language) cards.Set {
	if !set.Deck {
		return set
	}
	order := []cards.Side{set.SideIn(string(language))}
	for side := range cards.Side(len(set.Columns)) {
		if side != order[0] {
			order = append(order, side)
		}
	}
	return set.Arranged(order)
}

// copy stores a set as a new one, and opens the copy in the editor.
func (l *scene) copy(set cards.Set, name string) {
	var copied library.Item
	var failed []problem.Problem
	name = l.freeName(name)
	l.runJob("work.saving", func(ctx context.Context, progress func(float64)) (err error) {
		copied, failed, err = l.library.Copy(ctx, set, name, nil, progress)
		if err == nil {
			_, err = l.read(copied, name)
		}
		return err
	}, func() {
		l.shell.Notices.Report(problem.Errors(failed)...)
		l.shell.Stage.CloseAll()
		l.edit(copied.ID)
	})
}

func (l *scene) playButtons(s *ui.Screen, set loadedSet) (buttons []ui.Button) {
	for _, g := range l.games {
		buttons = append(buttons, ui.Button{
			ID:       "play-" + g.Name,
			Label:    g.Title().In(s.Language),
			Icon:     ui.IconPlay,
			Style:    ui.Primary,
			Disabled: g.Suits(set.item.Summary) == game.Unplayable,
			Press:    func() { g.Enter(session.Entrance{Set: &set.ref}) },
		})
	}
	return buttons
}

func (l *scene) handOuts(s *ui.Screen, set loadedSet) []handOut {
	shareButton := ui.Button{
		ID:       "share",
		Label:    s.Translate("share.button"),
		Icon:     ui.IconShare,
		Disabled: len(set.Cards) == 0,
		Press:    func() { l.share(set) },
	}
	printButton := ui.Button{
		ID:       "print",
		Label:    s.Translate("print.title"),
		Icon:     ui.IconPrinter,
		Disabled: len(set.Cards) == 0,
		Press:    func() { l.print(set) },
	}
	return append(
		l.homeworkHandOut(s, set),
		handOut{shareButton, s.Translate("set.share-note")},
		handOut{printButton, s.Translate("set.print-note")},
	)
}

func (l *scene) freeName(name string) string {
	return library.FreeName(name, l.library.Items(), l.title)
}

func (l *scene) askNewList() {
	l.askName(
		l.shell.Prefs.Translate("library.new-list"),
		l.freeName(l.shell.Prefs.Translate("library.my-words")),
		func(name string) {
			l.edit(l.library.Create(cards.Set{Name: name}.WithColumns(2)))
		},
	)
}

func (l *scene) askName(title, name string, done func(name string)) {
	ui.Ask(l.shell.Stage, ui.Prompt{
		ID: "item-name", Title: title, Label: l.shell.Prefs.Translate("library.name"),
		Field: ui.Field{Text: name, Limit: longestName, IsSuggestion: true, Capitals: true},
		Done: func(name string) error {
			if name == "" {
				return locale.NewMessage("library.needs-name")
			}
			done(name)
			return nil
		},
	})
}

func (l *scene) askRename(item library.Item, open *editor) {
	step := history.Named("step.rename", l.title(item))
	l.askName(l.shell.Prefs.Translate("library.rename"), l.title(item), func(name string) {
		l.changeItem(item.ID, open, step, func(set cards.Set) cards.Set {
			set.Name = name
			return set
		})
	})
}

// changeItem edits a set from its page. That is a step of the editor's history if one is open, and else of the
// gallery's.
func (l *scene) changeItem(id string, open *editor, step locale.Message, edit func(cards.Set) cards.Set) {
	if open != nil {
		open.change(step, columnSpot(0), edit)
		return
	}
	change := l.library.Edit(id, edit)
	if !change.IsEmpty() {
		l.record(history.Scene, id, step, change, func() { l.turnTo(id) })
	}
}
