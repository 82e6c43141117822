package own

import (
	"slices"
	"strconv"

	"parlour/engine/catalog"
	"parlour/engine/prefs"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// openSets opens the dialog in which the sets for visitors are ticked.
func (c *scene) openSets() {
	entries := catalog.OwnFirst(c.catalog.All(c.shell.Prefs.Language()))
	// "All words" or a whole folder would bring in sets that are not ticked.
	entries = slices.DeleteFunc(
		entries,
		func(e catalog.Entry) bool { return e.Ref.IsMain() && !e.Ref.Deck || e.Ref.IsTogether() },
	)
	pager := &ui.Pager{}
	c.shell.Stage.Open(func(s *ui.Screen) {
		chosen := prefs.KioskSets.Get(c.shell.Prefs)
		clearAll := ui.Button{
			ID:       "all-sets",
			Label:    s.Translate("opening.all-sets"),
			Disabled: len(chosen) == 0,
			Press:    func() { c.change("own.sets", prefs.Values{prefs.KioskSets.Path: []string{}}) },
		}
		items := ui.Items{
			ID:     "page",
			Count:  len(entries),
			Width:  s.Spacing(250, 200),
			Height: s.Spacing(54, 132),
			Add:    func(i int, box ui.Rect) { c.addSet(s, box, "set-"+strconv.Itoa(i+1), entries[i]) },
		}
		s.ShowDialog(ui.Dialog{
			ID:    "sets",
			Title: s.Translate("own.sets"),
			Width: 1000,
			Back:  c.shell.Stage.Close,
			Body: []ui.Block{
				s.Paragraph("message", s.Translate("own.sets-about"), s.Prose()),
				s.OnTable(s.Paged(pager, items)),
			},
			Buttons: []ui.Button{c.doneButton(s), clearAll},
		})
	})
}

func (c *scene) addSet(s *ui.Screen, box ui.Rect, id string, entry catalog.Entry) {
	chosen := prefs.KioskSets.Get(c.shell.Prefs)
	isChosen := entry.Ref.IsAmong(chosen)
	toggle := func() {
		// The setting may spell the set in another way than we do.
		next := slices.DeleteFunc(append([]string{}, chosen...), func(name string) bool {
			return entry.Ref.IsAmong([]string{name})
		})
		if !isChosen {
			next = append(next, entry.Ref.WithoutSides().String())
		}
		prefs.KioskSets.Keep(c.shell.Prefs, next)
	}
	tile := widget.SetTile{
		Entry:    entry,
		Title:    entry.Title.In(s.Language),
		Note:     entry.Contents().In(s.Language),
		Chosen:   isChosen,
		Pictures: c.pictures,
	}
	tile.Add(s, ui.Node{
		ID:    id,
		Label: tile.Title + " · " + tile.Note,
		Box:   box,
		Press: toggle,
	})
}
