package library

import (
	"context"
	"slices"
	"strings"

	"parlour/engine/config"
	"parlour/engine/formats/share"
	"parlour/engine/formats/words"
	"parlour/engine/library"
	"parlour/engine/locale"
	"parlour/engine/shelf"
	"parlour/engine/ui"
)

const longestName = 40

// item is the item with an ID, as it was last listed.
func (l *scene) item(id string) library.Item {
	if i := slices.IndexFunc(l.items, func(item library.Item) bool { return item.ID == id }); i >= 0 {
		return l.items[i]
	}
	return library.Item{ID: id}
}

// openItem shows what can be done with a list or a deck.
func (l *scene) openItem(id string) {
	l.stage.Open(func(s *ui.Screen) {
		item := l.item(id)
		action := func(id, label string, press func()) func(ui.Rect) {
			return s.Cell(ui.Button{ID: id, Label: label, Press: press})
		}
		var actions []func(ui.Rect)
		if item.Kind == library.List {
			actions = append(actions, action("edit", s.Say("library.edit"), func() { l.withEntries(item, l.edit) }))
			if l.stage.Device().CopyLink != nil {
				actions = append(actions, action("copy-link", s.Say("library.copy-link"), func() { l.withEntries(item, l.copyLink) }))
			}
		}
		actions = append(actions,
			action("rename", s.Say("library.rename"), func() { l.askRename(item) }),
			action("export-item", s.Say("library.export-item"), func() { l.export(item) }),
			action("delete", s.Say("button.delete"), func() { l.askDelete(item) }))
		play := func(id, label string, play func(library.Item)) func(ui.Rect) {
			return s.Cell(ui.Button{ID: id, Label: label, Icon: ui.IconPlay, Finish: ui.Primary, Disabled: item.Count == 0, Press: func() { play(item) }})
		}
		s.ShowDialog(ui.Dialog{
			ID: "item", Title: item.Name, Width: 600, Back: l.stage.Close, Focus: "play-hangman",
			Body: []ui.Block{
				s.Paragraph("message", amount(s, item), s.Prose()),
				s.Cells(150, play("play-hangman", s.Say("hangman.title"), l.playHangman), play("play-memory", s.Say("memory.title"), l.playMemory)),
				s.Cells(150, actions...),
			},
			Buttons: []ui.Button{{ID: "close", Label: s.Say("button.close"), Finish: ui.OnPaper, Press: l.stage.Close}},
		})
	})
}

// withEntries reads a list off the game loop, and goes on with it.
func (l *scene) withEntries(item library.Item, then func(library.Item, []words.Entry)) {
	var list words.List
	l.change(l.stage.Text("work.reading-words"), func(ctx context.Context, progress func(float64)) (err error) {
		if ref := l.library.Ref(item); item.Count > 0 {
			list, err = words.Read(ctx, ref.FS, ref.Path, words.Options{Progress: progress})
		}
		return err
	}, func() { then(item, list.Entries) })
}

func (l *scene) copyLink(item library.Item, entries []words.Entry) {
	copyLink := l.stage.Device().CopyLink
	l.change(l.stage.Text("library.copy-link"), func(context.Context, func(float64)) error {
		fragment, err := share.Encode(item.Name, entries)
		if err != nil {
			return err
		}
		return copyLink(fragment)
	}, func() { l.stage.Toast(l.stage.Text("library.copied")) })
}

func (l *scene) askName(title, name string, done func(name string)) {
	l.stage.Ask(ui.Prompt{
		ID: "item-name", Title: title, Label: l.stage.Text("library.name"),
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

func (l *scene) askRename(item library.Item) {
	l.askName(l.stage.Text("library.rename"), item.Name, func(name string) {
		l.change(l.stage.Text("work.saving"), func(context.Context, func(float64)) error { return l.library.Rename(item.ID, name) }, func() {})
	})
}

func (l *scene) askDelete(item library.Item) {
	l.stage.Confirm(l.stage.Text("library.delete-warning", item.Name), func() {
		l.change(l.stage.Text("work.saving"), func(context.Context, func(float64)) error { return l.library.Delete(item.ID) }, func() {
			l.stage.CloseAll()
			l.stage.Change(func(s *config.Settings) {
				for _, choice := range []*string{&s.Hangman.Words, &s.Memory.Words, &s.Memory.Deck} {
					if strings.HasSuffix(*choice, shelf.InLibrary+item.ID) {
						*choice = ""
					}
				}
			})
		})
	})
}
