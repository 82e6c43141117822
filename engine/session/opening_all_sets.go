package session

import (
	"slices"

	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/records/library"
	"parlour/engine/ui"
)

// setPicker is the dialog "All sets". It has every set, also those that the game cannot play.
type setPicker struct {
	opening *opening
	entries []catalog.Entry
	pager   ui.Pager
	// selected is the sets of the library that are to be played together. It is nil unless they are being selected.
	selected []catalog.Ref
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
	sets := s.OnTable(s.Paged(&p.pager, items))
	if slices.ContainsFunc(p.entries, func(entry catalog.Entry) bool { return !o.canPlay(entry) }) {
		needs := s.Paragraph("needs", o.scene.game.Needs().In(s.Language), smallPrint(s))
		sets = withFooter(sets, needs, s.Spacing(7, 18))
	}
	s.ShowDialog(ui.Dialog{
		ID:      id,
		Title:   s.Translate("opening.with-what"),
		Width:   1120,
		Focus:   p.nodeID(o.next.set.Ref.WithoutSides()),
		Back:    stage.Close,
		Body:    []ui.Block{sets},
		Buttons: p.buttons(s),
	})
}

func (p *setPicker) buttons(s *ui.Screen) []ui.Button {
	stage := p.opening.scene.shell.Stage
	cancel := ui.Button{ID: "cancel", Label: s.Translate("button.cancel"), Style: ui.OnPaper, Press: stage.Close}
	if p.selected != nil {
		return []ui.Button{{
			ID:       "play-selected",
			Label:    s.Translate("folder.play"),
			Style:    ui.Primary,
			Disabled: len(p.selected) == 0,
			Press:    p.chooseSelected,
		}, cancel}
	}
	own := slices.DeleteFunc(slices.Clone(p.entries), func(entry catalog.Entry) bool {
		return entry.Ref.Origin != catalog.Library || !p.opening.canPlay(entry)
	})
	if !slices.ContainsFunc(own, func(entry catalog.Entry) bool { return entry.Ref.Name != own[0].Ref.Name }) {
		return []ui.Button{cancel}
	}
	return []ui.Button{cancel, {ID: "select", Label: s.Translate("folder.several"), Style: ui.OnPaper, Press: func() {
		p.entries, p.selected, p.pager.At = own, []catalog.Ref{}, 0
	}}}
}

func (p *setPicker) toggle(ref catalog.Ref) {
	if at := slices.Index(p.selected, ref); at >= 0 {
		p.selected = slices.Delete(p.selected, at, at+1)
	} else {
		p.selected = append(p.selected, ref)
	}
	p.opening.scene.shell.Voice.AnnounceText("gallery.sets", len(p.selected))
}

func (p *setPicker) chooseSelected() {
	items := slices.DeleteFunc(p.opening.scene.records.Library.Items(), func(item library.Item) bool {
		return !slices.ContainsFunc(p.selected, func(ref catalog.Ref) bool { return ref.Name == item.ID })
	})
	entry := catalog.Together(items)
	entry.Ref.Deck = !slices.ContainsFunc(p.selected, func(ref catalog.Ref) bool { return !ref.Deck })
	p.choose(entry)
}

func (p *setPicker) choose(entry catalog.Entry) {
	p.opening.scene.shell.Stage.Close()
	p.opening.choose(game.SetChoice{Ref: entry.Ref, Summary: entry.KnownSummary(), FromAllSets: true})
}

func (p *setPicker) addSet(s *ui.Screen, entry catalog.Entry, box ui.Rect) {
	o := p.opening
	tile := o.setTile(s, entry)
	canPlay := tile.Chosen || o.canPlay(entry)
	if !canPlay {
		tile.Note = s.Translate("opening.not-for-game")
	}
	node := ui.Node{
		ID:       p.nodeID(entry.Ref),
		Label:    s.Language.Labelled(tile.Title, tile.Note),
		Box:      box,
		Disabled: !canPlay,
		Press:    func() { p.choose(entry) },
	}
	if p.selected != nil {
		tile.Chosen = slices.Contains(p.selected, entry.Ref)
		node.Press = func() { p.toggle(entry.Ref) }
	}
	tile.Add(s, node)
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
