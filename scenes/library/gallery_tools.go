package library

import (
	"maps"
	"slices"

	"parlour/engine/filetree"
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/records/library"
	"parlour/engine/ui"
)

// tilesBeforeSets is the tiles that choose files and start a list.
const tilesBeforeSets = 2

func (l *scene) describeTools(s *ui.Screen, box ui.Rect, items []library.Item, found []numbered, showsBuiltIns bool) {
	buttons := []ui.Button{
		{
			ID:    "paste",
			Label: s.Translate("gallery.paste"),
			Press: func() { l.shell.AskPaste("gallery.how-to-paste", l.pasted) },
		},
	}
	if !showsBuiltIns {
		buttons = append(buttons, ui.Button{
			ID:    "built-in",
			Label: s.Translate("gallery.built-in"),
			Press: l.openBuiltIns,
		})
	}
	buttons = append(
		buttons,
		ui.Button{
			ID:       "select",
			Label:    s.Translate("gallery.select"),
			Disabled: len(items) == 0,
			Press:    func() { l.selected = map[string]bool{} },
		},
		ui.Button{
			ID:       "export",
			Label:    s.Translate("library.export"),
			Disabled: !hasCards(items...),
			Press:    func() { l.export(items...) },
		},
	)
	if l.selected != nil {
		s.Back = func() { l.selected = nil }
		buttons = []ui.Button{
			{
				ID:       "delete-selected",
				Label:    s.Translate("button.delete"),
				Style:    ui.Danger,
				Disabled: len(l.selected) == 0,
				Press:    l.askDeleteSelected,
			},
			{ID: "select-all", Label: s.Translate("gallery.select-all"), Press: func() {
				for _, item := range found {
					l.selected[item.ID] = true
				}
				l.shell.Voice.AnnounceText("gallery.sets", len(l.selected))
			}},
			{ID: "select", Label: s.Translate("button.done"), Press: s.Back},
		}
	}
	s.Buttons(box.Centre(190*float64(len(buttons)), box.H), len(buttons), buttons...)
}

func (l *scene) toggle(id string) {
	if l.selected[id] {
		delete(l.selected, id)
	} else {
		l.selected[id] = true
	}
	l.shell.Voice.AnnounceText("gallery.sets", len(l.selected))
}

func (l *scene) askDeleteSelected() {
	l.askDelete(
		l.shell.Prefs.Translate("gallery.delete-warning", len(l.selected)),
		slices.Collect(maps.Keys(l.selected))...)
}

func (l *scene) askDelete(warning string, ids ...string) {
	l.shell.ConfirmDelete(warning, func() {
		name := locale.NewMessage("step.delete-sets")
		if len(ids) == 1 {
			name = history.Named("step.delete", l.title(l.item(ids[0])))
		}
		l.selected, l.receive = nil, nil
		l.shell.History.Do(history.Scene, name, func() (undo func()) { return l.deleteSets(ids) })
		l.shell.Stage.CloseAll()
	})
}

func (l *scene) deleteSets(ids []string) (undo func()) {
	l.turnTo(ids...)
	var undos []func()
	for _, id := range ids {
		undos = append(undos, l.library.Delete(id))
	}
	return func() {
		for _, undo := range undos {
			undo()
		}
		l.turnTo(ids...)
	}
}

// turnTo shows the page with the first of some sets, and ends a search that hides them all.
func (l *scene) turnTo(ids ...string) {
	find := func() int {
		found := l.matching(l.library.Items(), l.shell.Prefs.Language())
		return slices.IndexFunc(found, func(item numbered) bool { return slices.Contains(ids, item.ID) })
	}
	if find() < 0 {
		l.search.Set("")
	}
	l.pager.At = find()
	if l.selected == nil && l.search.Text == "" {
		l.pager.At += tilesBeforeSets
	}
}

// pasted takes a text as if it were a dropped file.
func (l *scene) pasted(text string) {
	l.drops = append(l.drops, filetree.OneFile(l.shell.Prefs.Translate("web.pasted")+".txt", []byte(text)))
}
