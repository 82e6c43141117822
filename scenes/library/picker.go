package library

import (
	"cmp"
	"context"

	"parlour/engine/cards"
	"parlour/engine/shell"
	"parlour/engine/suggest"
	"parlour/engine/ui"
)

// picturePicker is the sheet that searches all built-in pictures, and offers them as the nodes pick-NAME.
type picturePicker struct {
	scene    *scene
	shell    *shell.Shell
	card     cards.Card
	picked   func(*cards.Picture) // with nil to remove the card's picture
	index    *suggest.Index
	query    ui.Field
	found    []string
	foundFor string // the query that found is the answer to
	pager    ui.Pager
}

// pickPicture opens the picker for a card, with the pictures that match its words first.
func (l *scene) pickPicture(card cards.Card, picked func(*cards.Picture)) {
	const longestQuery = 40
	p := &picturePicker{scene: l, shell: l.shell, card: card, picked: picked, query: ui.Field{Limit: longestQuery}}
	language := l.shell.Prefs.Language()
	var failure error
	l.runJob("work.reading", func(context.Context, func(float64)) error {
		p.index, failure = suggest.NewIndex(language)
		p.found = p.index.Browse(card.Texts)
		return nil
	}, func() {
		l.shell.Stage.Open(p.describe)
		if failure != nil {
			l.shell.Notices.Toast(language.Translate("find.offline"))
		}
	})
}

// search brings found up to date with the query.
func (p *picturePicker) search() {
	if p.query.Value() == p.foundFor {
		return
	}
	p.foundFor, p.pager.At = p.query.Value(), 0
	if p.foundFor == "" {
		p.found = p.index.Browse(p.card.Texts)
	} else {
		p.found = p.index.Search(p.foundFor)
	}
}

func (p *picturePicker) pick(picture *cards.Picture) {
	p.shell.Stage.Close()
	p.picked(picture)
}

func (p *picturePicker) pickFirst() {
	p.search()
	if len(p.found) > 0 {
		p.pick(cards.DrawingPicture(p.found[0]))
	}
}

func (p *picturePicker) describe(s *ui.Screen) {
	p.search()
	sheet := ui.Sheet{
		ID:    "drawing",
		Title: cmp.Or(truncate(p.card.Text(cards.WordSide), longestName), s.Translate("choice.pick-drawing")),
		Back:  ui.Button{ID: "cancel", Label: s.Translate("button.cancel"), Press: p.shell.Stage.Close},
	}
	if p.card.Picture != nil {
		sheet.End = []ui.Button{{
			ID:    "no-picture",
			Label: s.Translate("card.remove-picture"),
			Icon:  ui.IconBin,
			Press: func() { p.pick(nil) },
		}}
	}
	area := s.ShowSheet(sheet)
	area = area.Inset(s.Spacing(6, 20))
	area = area.Centre(1180, area.H)
	gap, side := s.Spacing(6, 10), s.Spacing(56, 96)
	field := area.CutTop(max(ui.MinTouchSize, s.Spacing(0, 56)), gap)
	s.FieldWithKeys(field.Centre(680, field.H), "search", s.Translate("gallery.search"), &p.query, p.pickFirst)
	if s.NeedsKeys(&p.query) {
		// The keys leave room for one row of pictures, and for the buttons that turn its pages.
		height, addKeys := s.FieldKeys("search", &p.query)(min(area.W, 680), area.H-side-ui.MinTouchSize-2*gap)
		addKeys(area.CutBottom(height, gap).Centre(680, height))
	}
	s.Focus = "search"
	if len(p.found) == 0 {
		s.Label("message", area, s.Translate("find.no-match"), s.Prose())
		return
	}
	if p.foundFor == "" {
		s.Focus = "pick-" + p.found[0]
	}
	// Few pictures are as large as many, and stay together.
	area = area.Centre(ui.TotalLength(side, len(p.found), gap)+1, area.H)
	ui.Show(area, s.Paged(&p.pager, ui.Items{
		ID:     "drawing-page",
		Count:  len(p.found),
		Width:  side,
		Height: side,
		Add:    func(i int, box ui.Rect) { p.describeChoice(s, box.Square(), p.found[i]) },
	}))
}

func (p *picturePicker) describeChoice(s *ui.Screen, box ui.Rect, name string) {
	const radius = 10
	picture := cards.DrawingPicture(name)
	touch := s.Add(ui.Node{
		ID:     "pick-" + name,
		Label:  p.index.Label(name),
		Box:    box,
		Radius: radius,
		Press:  func() { p.pick(picture) },
	})
	s.Picture(box, radius, p.scene.Pictures.Get(picture))
	if touch != ui.Resting {
		s.Outline(box, radius, 4, ui.Yellow)
	}
}
