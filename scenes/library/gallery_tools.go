package library

import (
	"maps"
	"slices"

	"parlour/engine/catalog"
	"parlour/engine/filetree"
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/records/library"
	"parlour/engine/ui"
)

// tilesBeforeSets is the tiles that choose files and start a list.
const tilesBeforeSets = 2

func (l *scene) describeTools(s *ui.Screen, box ui.Rect, items []library.Item, showsBuiltIns bool) {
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
		l.selectButton(s, items),
		ui.Button{
			ID:       "export",
			Label:    s.Translate("library.export"),
			Disabled: !hasCards(items...),
			Press:    func() { l.export(items...) },
		},
	)
	s.Buttons(box.Centre(190*float64(len(buttons)), box.H), len(buttons), buttons...)
}

func (l *scene) selectButton(s *ui.Screen, items []library.Item) ui.Button {
	return ui.Button{
		ID:       "select",
		Label:    s.Translate("gallery.select"),
		Disabled: len(items) == 0,
		Press:    func() { l.selected = map[string]bool{} },
	}
}

// describeSelectionTools adds what can be done with the selected sets, and takes their room from the area.
func (l *scene) describeSelectionTools(s *ui.Screen, area *ui.Rect, found []galleryTile) {
	s.Back = func() { l.selected = nil }
	selected := l.itemsWith(slices.Collect(maps.Keys(l.selected)))
	selectAll := func() {
		for _, tile := range found {
			for _, item := range tile.items {
				l.selected[item.ID] = true
			}
		}
		l.shell.Voice.AnnounceText("gallery.sets", len(l.selected))
	}
	quiet := s.BlockRow(quietButtons(s, []ui.Button{
		{ID: "select-all", Label: s.Translate("gallery.select-all"), Press: selectAll},
		l.printTogetherButton(
			s,
			"print-selected",
			selected,
			func() catalog.Entry { return catalog.Together(selected) },
		),
		l.homeworkButton(s, "", selected),
		{
			ID:       "move-selected",
			Label:    s.Translate("folder.move"),
			Disabled: len(selected) == 0,
			Press:    func() { l.askMove(selected...) },
		},
		{
			ID:       "delete-selected",
			Label:    s.Translate("button.delete"),
			Disabled: len(selected) == 0,
			Press:    func() { l.askDelete(s.Translate("gallery.delete-warning", len(selected)), idsOf(selected)...) },
		},
	}), area.W)
	quiet.Add(area.CutBottom(quiet.MinHeight, 2))

	row := area.CutBottom(ui.MinTouchSize+s.Spacing(0, 4), s.Spacing(6, 16))
	s.Buttons(row.Centre(520, row.H), 2, ui.Button{
		ID:       "play-selected",
		Label:    s.Translate("folder.play"),
		Style:    ui.Primary,
		Disabled: !hasCards(selected...),
		Press:    func() { l.askGame(catalog.Together(selected)) },
	}, ui.Button{ID: "select", Label: s.Translate("button.done"), Press: s.Back})
}

func (l *scene) areSelected(ids []string) bool {
	return !slices.ContainsFunc(ids, func(id string) bool { return !l.selected[id] })
}

func (l *scene) toggle(ids []string) {
	wereSelected := l.areSelected(ids)
	for _, id := range ids {
		if wereSelected {
			delete(l.selected, id)
		} else {
			l.selected[id] = true
		}
	}
	l.shell.Voice.AnnounceText("gallery.sets", len(l.selected))
}

func (l *scene) askDelete(warning string, ids ...string) {
	step := locale.NewMessage("step.delete-sets")
	if len(ids) == 1 {
		step = history.Named("step.delete", l.title(l.item(ids[0])))
	}
	l.askDeleteAs(step, warning, ids)
}

func (l *scene) askDeleteAs(step locale.Message, warning string, ids []string) {
	l.shell.ConfirmDelete(warning, func() {
		l.selected, l.receive = nil, nil
		l.shell.History.Do(history.Scene, step, func() (undo func()) { return l.deleteSets(ids) })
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

// turnTo shows the page with the first of some sets, or with its folder. It ends a search that hides them all, and
// leaves a folder that has none of them.
func (l *scene) turnTo(ids ...string) {
	isWanted := func(item library.Item) bool { return slices.Contains(ids, item.ID) }
	find := func() int {
		found := l.matching(l.library.Items(), l.shell.Prefs.Language())
		return slices.IndexFunc(found, func(tile galleryTile) bool { return slices.ContainsFunc(tile.items, isWanted) })
	}
	if find() < 0 {
		l.search.Set("")
		l.folder = ""
	}
	l.pager.At = find()
	if l.isAtTop() {
		l.pager.At += tilesBeforeSets
	}
}

// pasted takes a text as if it were a dropped file.
func (l *scene) pasted(text string) {
	l.drops = append(l.drops, filetree.OneFile(l.shell.Prefs.Translate("web.pasted")+".txt", []byte(text)))
}
