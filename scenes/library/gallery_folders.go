package library

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"parlour/engine/catalog"
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/records/library"
	"parlour/engine/ui"
)

// describeFolderBar adds the way out of the open folder, and the way to play it.
func (l *scene) describeFolderBar(s *ui.Screen, box ui.Rect, folder library.Folder) {
	s.Back = func() { l.leaveFolder(folder) }
	back := ui.Button{
		ID:       "close-folder",
		Label:    s.Translate("opening.all-sets"),
		Icon:     ui.IconLeft,
		IconOnly: s.Narrow(),
		Press:    s.Back,
	}
	backWidth := 210.0
	if back.IconOnly {
		backWidth = box.H
	}
	s.Button(box.CutLeft(backWidth, 8), back)
	s.Button(box.CutRight(min(box.W, 340), 0), ui.Button{
		ID:       "play-folder",
		Label:    s.Translate("folder.play"),
		Icon:     ui.IconPlay,
		Style:    ui.Primary,
		Disabled: !hasCards(folder.Items...),
		Press:    func() { l.askGame(catalog.WholeFolder(folder)) },
	})
}

func (l *scene) leaveFolder(folder library.Folder) {
	l.folder = ""
	l.turnTo(folder.Items[0].ID)
}

// folderButtons is what can be done with a folder, besides playing it.
func (l *scene) folderButtons(s *ui.Screen, folder library.Folder) []ui.Button {
	ids := idsOf(folder.Items)
	rename := func(name string) { l.move(ids, name, history.Named("step.rename", folder.Name)) }
	return []ui.Button{
		l.selectButton(s, folder.Items),
		l.printTogetherButton(
			s,
			"print-folder",
			folder.Items,
			func() catalog.Entry { return catalog.WholeFolder(folder) },
		),
		l.homeworkButton(s, folder.Name, folder.Items),
		{
			ID:    "rename-folder",
			Label: s.Translate("library.rename"),
			Press: func() { l.askName(s.Translate("library.rename"), folder.Name, rename) },
		},
		{
			ID:       "export-folder",
			Label:    s.Translate("library.export-item"),
			Disabled: !hasCards(folder.Items...),
			Press:    func() { l.exportItems(fileName(folder.Name)+".zip", folder.Items) },
		},
		{
			ID:    "delete-folder",
			Label: s.Translate("button.delete"),
			Press: func() {
				warning := s.Translate("gallery.delete-warning", len(ids))
				l.askDeleteAs(history.Named("step.delete", folder.Name), warning, ids)
			},
		},
	}
}

func idsOf(items []library.Item) []string {
	ids := make([]string, len(items))
	for i, item := range items {
		ids[i] = item.ID
	}
	return ids
}

func (l *scene) describeFolderTile(s *ui.Screen, box ui.Rect, tile galleryTile) {
	name, ids := tile.folder, idsOf(tile.items)
	size := s.Translate("gallery.sets", len(ids))
	face := l.describeTile(s, size, ids, ui.Node{
		ID:    "folder-" + strconv.Itoa(tile.number),
		Label: s.Translate("folder.named", name) + " · " + size,
		Value: name,
		Box:   box,
		Press: func() {
			l.search.Set("")
			l.folder, l.pager.At = name, 0
		},
	})

	// The first set's cover stands in a folder with a tab.
	back := face.Centre(min(face.W, face.H*1.6), face.H-2)
	radius := back.H / 10
	s.Fill(ui.Rect{X: back.X, Y: back.Y, W: back.W * 0.4, H: back.H / 2}, radius, ui.DeepGold.Fixed())
	back.CutTop(back.H/9, 0)
	s.Fill(back, radius, ui.DeepGold.Fixed())
	l.paintCover(s, back.Pad(back.W/12, 3), tile.items[0].First)
	front := back.CutBottom(back.H*0.3, 0)
	s.Fill(front, radius, ui.Yellow.Fixed())
	l.markSelected(s, box, ids)
}

// askGame offers the games in which some sets can be played together.
func (l *scene) askGame(entry catalog.Entry) {
	set := loadedSet{item: library.Item{Summary: *entry.KnownSummary()}, ref: entry.Ref}
	l.shell.Stage.Open(func(s *ui.Screen) {
		games := func(width, room float64) (float64, func(ui.Rect)) {
			row := l.gamesRow(s, set, width)
			return max(row.MinHeight, min(row.MaxHeight, room)), row.Add
		}
		focus := "cancel"
		for _, button := range slices.Backward(l.playButtons(s, set)) {
			if !button.Disabled {
				focus = button.ID
			}
		}
		cancel := ui.Button{
			ID:    "cancel",
			Label: s.Translate("button.cancel"),
			Style: ui.OnPaper,
			Press: l.shell.Stage.Close,
		}
		s.ShowDialog(ui.Dialog{
			ID:      "together",
			Title:   truncate(entry.Title.In(s.Language), longestName),
			Width:   620,
			Focus:   focus,
			Back:    l.shell.Stage.Close,
			Body:    []ui.Block{s.OnTable(games)},
			Buttons: append([]ui.Button{cancel}, l.whyNotButtons(s, set.item.Summary)...),
		})
	})
}

// askMove asks for the folder that some sets are to lie in.
func (l *scene) askMove(items ...library.Item) {
	const newFolder, noFolder = "new-folder", "no-folder"
	translate := l.shell.Prefs.Translate
	options := []ui.Option{{ID: newFolder, Label: translate("folder.new")}}
	if len(library.FoldersOf(items)) > 0 {
		options = append(options, ui.Option{ID: noFolder, Label: translate("folder.none")})
	}
	names := map[string]string{noFolder: ""}
	for i, folder := range library.FoldersOf(l.library.Items()) {
		id := "folder-" + strconv.Itoa(i+1)
		names[id] = folder.Name
		options = append(options, ui.Option{ID: id, Label: truncate(folder.Name, longestName)})
	}
	moveTo := func(name string) { l.move(idsOf(items), name, locale.NewMessage("step.move")) }
	ui.Pick(l.shell.Stage, "move", translate("folder.move"), options, "", func(picked string) {
		if picked == newFolder {
			l.askName(translate("folder.new"), "", moveTo)
		} else {
			moveTo(names[picked])
		}
	})
}

// move puts sets in a folder, or in none, as one step of the history.
func (l *scene) move(ids []string, folder string, step locale.Message) {
	l.runJob("work.saving", func(ctx context.Context, _ func(float64)) error {
		for _, item := range l.itemsWith(ids) {
			if _, err := l.read(item, item.Name); err != nil {
				return err
			}
		}
		return ctx.Err()
	}, func() {
		l.selected = nil
		places := map[string]string{}
		for _, item := range l.itemsWith(ids) {
			if item.Folder != folder {
				places[item.ID] = folder
			}
		}
		if len(places) == 0 {
			return
		}
		// Each time, the places that the sets leave become those of the next time.
		swap := func() bool {
			places = l.moveEach(places)
			return len(places) > 0
		}
		swap()
		l.shell.History.Add(history.Scene, &history.Step{Name: step, Undo: swap, Redo: swap})
	})
}

// moveEach moves the sets that are still there, shows where they went, and returns where they were. Both are by ID.
func (l *scene) moveEach(places map[string]string) (former map[string]string) {
	former = map[string]string{}
	moved := l.itemsWith(slices.Collect(maps.Keys(places)))
	for _, item := range moved {
		former[item.ID] = item.Folder
		l.library.Move(item.ID, places[item.ID])
	}
	if len(moved) == 0 {
		return former
	}
	if l.folder != "" && len(l.library.Folder(l.folder).Items) == 0 {
		l.folder = l.item(moved[0].ID).Folder
	}
	l.turnTo(idsOf(moved)...)
	return former
}

func (l *scene) itemsWith(ids []string) []library.Item {
	return slices.DeleteFunc(l.library.Items(), func(item library.Item) bool { return !slices.Contains(ids, item.ID) })
}
