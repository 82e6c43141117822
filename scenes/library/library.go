// Package library is the scene "My words and pictures".
package library

import (
	"context"
	"io"
	"strconv"

	"parlour/engine"
	"parlour/engine/config"
	"parlour/engine/formats/problem"
	"parlour/engine/library"
	"parlour/engine/shelf"
	"parlour/engine/ui"
)

type scene struct {
	stage   *engine.Stage
	library *library.Library
	shelf   *shelf.Shelf
	items   []library.Item
	pager   ui.Pager
}

// New makes the scene. It is entered with whatever is dropped on the window.
func New(stage *engine.Stage, library *library.Library, shelf *shelf.Shelf) engine.Factory {
	return func(entrance engine.Entrance) engine.Scene {
		l := &scene{stage: stage, library: library, shelf: shelf}
		l.change(stage.Text("library.title"), nil, func() {
			if entrance.Dropped != nil {
				l.inspect(entrance.Dropped)
			}
		})
		return l
	}
}

func (l *scene) Tick() bool { return false }

// change does some work on the library, which may be nil, off the game loop, and
// lists the items anew. If all went well, it goes on.
func (l *scene) change(title string, work func(context.Context, func(float64)) error, then func()) {
	l.stage.Work(engine.Job{Title: title, Run: func(ctx context.Context, progress func(float64)) func() {
		var err error
		if work != nil {
			err = work(ctx, progress)
		}
		items, problems := l.shelf.Refresh()
		return func() {
			if l.items = items; work == nil {
				l.stage.Report(problems...)
			}
			if l.stage.Report(err); err == nil {
				then()
			}
		}
	}})
}

func (l *scene) Describe(s *ui.Screen) {
	gap := s.Spacing(8, 16)
	area := l.stage.PageBar(s, s.Say("library.title")).Inset(s.Spacing(8, 24))
	area = area.Centre(900, area.H)

	var buttons []ui.Button
	invitation := s.Say("library.drop")
	if pick := l.stage.Device().PickFiles; pick != nil {
		invitation = s.Say("library.drop-or-choose")
		buttons = append(buttons, ui.Button{ID: "choose-files", Label: s.Say("library.choose"), Finish: ui.Primary, Press: pick})
	}
	buttons = append(buttons,
		ui.Button{ID: "new-list", Label: s.Say("library.new-list"), Press: l.askNewList},
		ui.Button{ID: "export", Label: s.Say("library.export"), Disabled: len(l.items) == 0, Press: func() { l.export(l.items...) }})
	foot := area.CutBottom(s.ButtonHeight(), gap)

	zone := area
	if len(l.items) > 0 {
		zone = area.CutTop(s.Spacing(56, 84), gap)
	}
	describeDropZone(s, zone, invitation)
	ui.Show(area, s.Paged(&l.pager, ui.Items{
		ID: "page", Count: len(l.items), Width: 280, Height: s.ButtonHeight() + 4,
		Add: func(i int, box ui.Rect) {
			item := l.items[i]
			s.Button(box, ui.Button{
				ID: "item-" + strconv.Itoa(i+1), Caption: amount(s, item), Label: item.Name, Value: item.Name, Icon: ui.IconRight,
				Press: func() { l.openItem(item.ID) },
			})
		},
	}))
	s.Buttons(foot, len(buttons), buttons...)
	s.Focus = buttons[0].ID
}

func describeDropZone(s *ui.Screen, zone ui.Rect, invitation string) {
	s.Add(ui.Node{ID: "drop", Label: invitation, Box: zone})
	s.Fill(zone, 18, ui.Hollow)
	zone = zone.Pad(14, 4)
	if zone.H < 150 {
		s.Draw(zone.CutLeft(s.Spacing(28, 40), 12), ui.IconFolder, ui.SoftInk)
		s.Text(zone, invitation, ui.Type{Size: s.Spacing(15, 19)})
		return
	}
	zone = zone.Centre(560, 270)
	s.Draw(zone.CutTop(zone.H*0.34, 6), ui.IconFolder, ui.SoftInk)
	s.Text(zone.CutTop(zone.H*0.55, 0), invitation, ui.Type{Size: s.Spacing(19, 24), Bold: true, Align: ui.Centre})
	s.Text(zone, s.Say("library.explanation"), ui.Type{Size: s.Spacing(15, 17), Color: ui.SoftInk, Align: ui.Centre})
}

func amount(s *ui.Screen, item library.Item) string {
	if item.Kind == library.Deck {
		return s.Say("unit.pictures", item.Count)
	}
	return s.Say("unit.words", item.Count)
}

func (l *scene) playHangman(item library.Item) {
	id := shelf.InLibrary + item.ID
	if item.Kind == library.Deck {
		id = shelf.OfPictures + id
	}
	l.stage.Change(func(s *config.Settings) { s.Hangman.Words = id })
	l.stage.Go("hangman")
}

func (l *scene) playMemory(item library.Item) {
	l.stage.Change(func(s *config.Settings) {
		if id := shelf.InLibrary + item.ID; item.Kind == library.Deck {
			s.Memory.Pairs, s.Memory.Deck = config.PicturePicture, id
		} else {
			s.Memory.Pairs, s.Memory.Words = config.WordHint, id
		}
	})
	l.stage.Enter("memory", engine.Entrance{AtOnce: true})
}

func (l *scene) export(items ...library.Item) {
	export, where := l.stage.Device().Export, ""
	l.change(l.stage.Text("work.packing"), func(ctx context.Context, progress func(float64)) (err error) {
		where, err = export("parlour-game.zip", func(w io.Writer) error { return l.library.Export(ctx, w, items, progress) })
		if err != nil {
			return problem.New(where, "store.not-saved", err)
		}
		return nil
	}, func() {
		l.stage.Open(func(s *ui.Screen) {
			s.ShowDialog(ui.Dialog{
				ID: "exported", Title: s.Say("library.exported"), Back: l.stage.Close,
				Body:    []ui.Block{s.Paragraph("message", s.Say("library.exported-to", where), s.Prose())},
				Buttons: []ui.Button{{ID: "ok", Label: s.Say("button.ok"), Press: l.stage.Close}},
			})
		})
	})
}
