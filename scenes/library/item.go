package library

import (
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
	"parlour/engine/widget"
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
		hasResults = l.Results.HasResults(listed.Identity())
		return err
	}, func() {
		l.shell.Stage.Open(func(s *ui.Screen) {
			set := l.loadedFromLibrary(listed.ID)
			buttons := l.itemButtons(s, set, open)
			if hasResults && !l.shell.Kiosk.On() {
				buttons = slices.Insert(buttons, 1, ui.Button{
					ID:    "results",
					Label: s.Translate("results.title"),
					Press: func() { l.Results.ShowResults(listed.Identity()) },
				})
			}
			l.describeSetDialog(s, set, buttons)
		})
	})
}

func (l *scene) itemButtons(s *ui.Screen, set loadedSet, open *editor) []ui.Button {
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
	buttons := append([]ui.Button{edit}, l.shareAndPrintButtons(s, set)...)
	if l.canCopyLink(item) {
		buttons = append(buttons, l.copyLinkButton(s, item))
	}
	return append(
		buttons,
		ui.Button{ID: "rename", Label: s.Translate("library.rename"), Press: func() { l.askRename(item, open) }},
		ui.Button{
			ID:    "duplicate",
			Label: s.Translate("library.duplicate"),
			Press: func() { l.copy(set.Set, s.Translate("library.copy-of", set.Name)) },
		},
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
		return nil
	}, func() {
		l.shell.Stage.Open(func(s *ui.Screen) {
			duplicate := ui.Button{
				ID:    "duplicate",
				Label: s.Translate("library.copy-and-change"),
				Icon:  ui.IconPencil,
				Press: func() { l.copy(ownLanguageFirst(set.Set, language), set.Name) },
			}
			l.describeSetDialog(s, set, append([]ui.Button{duplicate}, l.shareAndPrintButtons(s, set)...))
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

func (l *scene) shareAndPrintButtons(s *ui.Screen, set loadedSet) []ui.Button {
	return []ui.Button{
		{
			ID:       "share",
			Label:    s.Translate("share.button"),
			Disabled: len(set.Cards) == 0,
			Press:    func() { l.share(set.Set, set.item) },
		},
		{
			ID:       "print",
			Label:    s.Translate("print.title"),
			Disabled: len(set.Cards) == 0,
			Press:    func() { l.print(set.Set) },
		},
	}
}

func (l *scene) describeSetDialog(s *ui.Screen, set loadedSet, actions []ui.Button) {
	body := []ui.Block{
		s.Paragraph("message", sizeLabel(s.Language, set.item.Summary), s.Prose()),
		s.ButtonCells(s.Spacing(130, 150), l.playButtons(s, set)...), s.ButtonCells(140, actions...),
	}
	if s.Area.H > 660 && !s.Narrow() {
		body = slices.Insert(body, 0, ui.Fixed(110, func(box ui.Rect) {
			s.Fan(box, widget.Faces(l.Pictures, set.item.First))
		}))
	}
	s.ShowDialog(ui.Dialog{
		ID:    "item",
		Title: truncate(set.Name, longestName),
		Width: 700,
		Back:  l.shell.Stage.Close,
		Focus: "play-" + l.games[0].Name,
		Body:  body,
		Buttons: []ui.Button{
			{ID: "close", Label: s.Translate("button.close"), Style: ui.OnPaper, Press: l.shell.Stage.Close},
		},
	})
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

// askRename asks for a new name. That is a step of the editor's history if one is open, and else of the gallery's.
func (l *scene) askRename(item library.Item, open *editor) {
	step := history.Named("step.rename", l.title(item))
	l.askName(l.shell.Prefs.Translate("library.rename"), l.title(item), func(name string) {
		rename := func(set cards.Set) cards.Set {
			set.Name = name
			return set
		}
		if open != nil {
			open.change(step, columnSpot(0), rename)
		} else if change := l.library.Edit(item.ID, rename); !change.IsEmpty() {
			l.record(history.Scene, item.ID, step, change, func() { l.turnTo(item.ID) })
		}
	})
}
