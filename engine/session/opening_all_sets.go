package session

import (
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/ui"
	"slices"
)

// setPicker is the dialog "All sets". It has every set, also those that the game cannot play.
type setPicker struct {
	opening *opening
	entries []catalog.Entry
	pager   ui.Pager
}

func (o *opening) pickSet() {
	picker := &setPicker{opening: o, entries: o.allSets(o.scene.shell.Prefs.Language())}
	picker.pager.At = slices.IndexFunc(picker.entries, o.isChosen)
	o.scene.shell.Stage.Open(picker.describe)
}

func (p *setPicker) describe(s *ui.Screen) {
	o := p.opening
	stage := o.scene.shell.Stage
	id, _ := o.allSetsButton(s)
	items := ui.Items{
		ID:     "page",
		Count:  len(p.entries),
		Width:  s.Spacing(200, 215),
		Height: s.Spacing(52, 66),
		Add:    func(index int, box ui.Rect) { p.addSet(s, p.entries[index], box) },
	}
	s.ShowDialog(ui.Dialog{
		ID:    id,
		Title: s.Translate("opening.with-what"),
		Width: 1120,
		Focus: p.nodeID(o.next.set.Ref.WithoutSides()),
		Back:  stage.Close,
		Body:  []ui.Block{onTable(s, s.Paged(&p.pager, items))},
		Buttons: []ui.Button{
			{ID: "cancel", Label: s.Translate("button.cancel"), Style: ui.OnPaper, Press: stage.Close},
		},
	})
}

// onTable puts the table's colour behind a block, since its tiles would not show on a dialog's paper.
func onTable(s *ui.Screen, block ui.Block) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		height, add := block(width, room)
		return height, func(box ui.Rect) {
			s.Fill(box.Inset(-s.Spacing(5, 11)), 18, ui.Table)
			add(box)
		}
	}
}

func (p *setPicker) addSet(s *ui.Screen, entry catalog.Entry, box ui.Rect) {
	o := p.opening
	tile := o.setTile(s, entry)
	canPlay := tile.Chosen || o.canPlay(entry)
	if !canPlay {
		tile.Note = s.Translate("opening.not-for-game")
	}
	tile.Add(s, ui.Node{
		ID:       p.nodeID(entry.Ref),
		Label:    s.Language.Labelled(tile.Title, tile.Note),
		Box:      box,
		Disabled: !canPlay,
		Press: func() {
			o.scene.shell.Stage.Close()
			o.choose(game.SetChoice{Ref: entry.Ref, Summary: entry.KnownSummary(), FromAllSets: true})
		},
	})
}

// nodeID names a set as the game's setting does. Among decks, which have their bare names, a list is marked.
func (p *setPicker) nodeID(ref catalog.Ref) string {
	switch {
	case !p.opening.scene.game.usesDeck():
		return ui.PickID(ref.String())
	case ref.Deck:
		return ui.PickID(ref.WithoutDeckPrefix())
	}
	return ui.PickID("words/" + ref.String())
}
