// Package library is the scene "My words and pictures".
package library

import (
	"context"
	"io/fs"
	"strconv"

	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/input"
	"parlour/engine/jobs"
	"parlour/engine/prefs"
	"parlour/engine/records"
	"parlour/engine/shell"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// Library makes the scene. It is also the ui.Service that takes what is dropped on the window.
type Library struct {
	*shell.Shell
	library  *records.Library
	games    []game.Game
	settings prefs.Schema

	shown *scene  // nil while another scene is
	drops []fs.FS // that wait for their turn
}

type scene struct {
	*Library
	pager ui.Pager
}

// New is the library's scene and service.
func New(shell *shell.Shell, library *records.Library, games []game.Game, settings prefs.Schema) *Library {
	return &Library{Shell: shell, library: library, games: games, settings: settings}
}

// Open makes the scene.
func (l *Library) Open() ui.Scene {
	l.shown = &scene{Library: l}
	l.Jobs.Start(jobs.Job{Title: "library.title", Run: func(context.Context, func(float64)) func() {
		problems := l.library.Refresh()
		return func() { l.Notices.Report(problems...) }
	}})
	return l.shown
}

// Takes implements ui.Service.
func (l *Library) Takes(e input.Event, _ *ui.Screen) bool {
	if e.Kind == input.Drop && !l.Kiosk.Visitor() {
		l.drops = append(l.drops, e.Files)
	}
	return e.Kind == input.Drop
}

// Tick brings in the next drop, when nothing that is under way would be cut short.
func (l *Library) Tick(now tick.Moment, s *ui.Screen) ui.Status {
	switch {
	case len(l.drops) == 0:
		return ui.Status{}
	case l.Jobs.Busy() || s.Locked:
	case l.shown == nil:
		l.Stage.Go(ui.LibraryScene)
	default:
		l.shown.inspect(l.drops[0])
		l.drops = l.drops[1:]
	}
	return ui.Status{Due: now + 1}
}

// Leaving implements ui.Service.
func (l *Library) Leaving(to string) {
	l.library.Purge()
	if l.shown = nil; to == ui.AttractScene {
		l.drops = nil
	}
}

func (l *scene) Tick() bool { return false }

// run does some work off the game loop. If all went well, it goes on.
func (l *scene) run(title string, work func(context.Context, func(float64)) error, then func()) {
	l.Jobs.Start(jobs.Job{Title: title, Run: func(ctx context.Context, progress func(float64)) func() {
		err := work(ctx, progress)
		return func() {
			if l.Notices.Report(err); err == nil {
				then()
			}
		}
	}})
}

func (l *scene) Describe(s *ui.Screen) {
	items := l.library.Items()
	gap := s.Spacing(8, 16)
	area := l.PageBar(s, s.Translate("library.title")).Inset(s.Spacing(8, 24))
	area = area.Centre(900, area.H)

	var buttons []ui.Button
	invitation := s.Translate("library.drop")
	if l.Window.Device().PickFiles != nil {
		invitation = s.Translate("library.drop-or-choose")
		choose := ui.Button{ID: "choose-files", Label: s.Translate("library.choose"), Finish: ui.Primary}
		buttons = append(buttons, l.PickButton(choose, "", func(files fs.FS) { l.drops = append(l.drops, files) }))
	}
	buttons = append(buttons,
		ui.Button{ID: "new-list", Label: s.Translate("library.new-list"), Press: l.askNewList},
		ui.Button{ID: "export", Label: s.Translate("library.export"), Disabled: !hasCards(items...), Press: func() { l.export(items...) }})
	foot := area.CutBottom(s.ButtonHeight(), gap)

	zone := area
	if len(items) > 0 {
		zone = area.CutTop(s.Spacing(56, 84), gap)
	}
	describeDropZone(s, zone, invitation)
	ui.Show(area, s.Paged(&l.pager, ui.Items{
		ID: "page", Count: len(items), Width: 280, Height: s.ButtonHeight() + 4,
		Add: func(i int, box ui.Rect) {
			item := items[i]
			title := l.title(item)
			s.Button(box, ui.Button{
				ID: "item-" + strconv.Itoa(i+1), Caption: amount(s, item), Label: title, Value: title, Icon: ui.IconRight,
				Press: func() { l.openItem(item) },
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
		s.DrawText(zone, invitation, ui.Type{Size: s.Spacing(15, 19)})
		return
	}
	zone = zone.Centre(560, 270)
	s.Draw(zone.CutTop(zone.H*0.34, 6), ui.IconFolder, ui.SoftInk)
	s.DrawText(zone.CutTop(zone.H*0.55, 0), invitation, ui.Type{Size: s.Spacing(19, 24), Bold: true, Align: ui.Centre})
	s.DrawText(zone, s.Translate("library.explanation"), ui.Type{Size: s.Spacing(15, 17), Color: ui.SoftInk, Align: ui.Centre})
}

func amount(s *ui.Screen, item records.Item) string {
	if item.Summary.IsDeck() {
		return s.Translate("unit.pictures", item.Summary.Cards)
	}
	return s.Translate("unit.words", item.Summary.Cards)
}

func play(g game.Game, item records.Item) { g.Enter(game.Entrance{Set: new(catalog.InLibrary(item))}) }
