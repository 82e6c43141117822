package library

import (
	"context"
	"errors"
	"io/fs"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/formats/problem"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/records"
	"parlour/engine/ui"
)

const longestName = 40

// item is the item with an ID, as it is now.
func (l *scene) item(id string) records.Item {
	items := l.library.Items()
	if i := slices.IndexFunc(items, func(item records.Item) bool { return item.ID == id }); i >= 0 {
		return items[i]
	}
	return records.Item{ID: id}
}

// read reads an item's set, and may block.
func (l *scene) read(item records.Item, title string) (cards.Set, error) {
	set, err := l.library.Read(item.ID)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return cards.Set{}, problem.New(title, "library.gone")
	case err != nil:
		return cards.Set{}, err
	}
	return *set, nil
}

func (l *scene) title(item records.Item) string { return catalog.TitleOf(item).In(l.Prefs.Language()) }

// openItem shows what can be done with a set, once it has been read.
func (l *scene) openItem(listed records.Item) {
	title := l.title(listed)
	l.run("work.reading", func(context.Context, func(float64)) error {
		_, err := l.read(listed, title)
		return err
	}, func() { l.Stage.Open(func(s *ui.Screen) { l.describeItem(s, l.item(listed.ID)) }) })
}

func (l *scene) describeItem(s *ui.Screen, item records.Item) {
	action := func(id, label string, press func()) func(ui.Rect) {
		return s.Cell(ui.Button{ID: id, Label: label, Disabled: id == "export-item" && !hasCards(item), Press: press})
	}
	var plays, actions []func(ui.Rect)
	if !item.Summary.IsDeck() {
		actions = append(actions, action("edit", s.Translate("library.edit"), func() { l.edit(item.ID) }))
	}
	actions = append(actions, s.Cell(l.shareButton(s, item)))
	if l.canCopyLink(item) {
		actions = append(actions, s.Cell(l.copyLinkButton(s, item)))
	}
	actions = append(actions,
		action("rename", s.Translate("library.rename"), func() { l.askRename(item) }),
		action("print", s.Translate("print.title"), func() { set := l.library.Set(item.ID); set.Name = l.title(item); l.print(set) }),
		action("export-item", s.Translate("library.export-item"), func() { l.export(item) }),
		action("delete", s.Translate("button.delete"), func() { l.askDelete(item) }))
	for _, g := range l.games {
		plays = append(plays, s.Cell(ui.Button{
			ID: "play-" + g.Name, Label: s.Translate(g.Title), Icon: ui.IconPlay, Finish: ui.Primary,
			Disabled: g.Suits(item.Summary) == game.Unplayable, Press: func() { play(g, item) },
		}))
	}
	s.ShowDialog(ui.Dialog{
		ID: "item", Title: l.title(item), Width: 600, Back: l.Stage.Close, Focus: "play-" + l.games[0].Name,
		Body: []ui.Block{
			s.Paragraph("message", amount(s, item), s.Prose()),
			s.Cells(150, plays...),
			s.Cells(150, actions...),
		},
		Buttons: []ui.Button{{ID: "close", Label: s.Translate("button.close"), Finish: ui.OnPaper, Press: l.Stage.Close}},
	})
}

func (l *scene) askName(title, name string, done func(name string)) {
	ui.Ask(l.Stage, ui.Prompt{
		ID: "item-name", Title: title, Label: l.Prefs.Translate("library.name"),
		Field: ui.Field{Text: name, Limit: longestName, Offered: true, Capitals: true},
		Done: func(name string) error {
			if name == "" {
				return locale.NewMessage("library.needs-name")
			}
			done(name)
			return nil
		},
	})
}

func (l *scene) askRename(item records.Item) {
	l.askName(l.Prefs.Translate("library.rename"), l.title(item), func(name string) { l.library.Rename(item.ID, name) })
}

func (l *scene) askDelete(item records.Item) {
	ui.Confirm(l.Stage, l.Prefs.Translate("library.delete-warning", l.title(item)), func() {
		l.Notices.OfferUndo(l.library.Delete(item.ID))
		l.Stage.CloseAll()
	})
}
