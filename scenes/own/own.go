// Package own is the screen "Make it your own": the look, the games and the rules for visitors, beside a preview.
// What is changed on it is kept at once.
package own

import (
	"io/fs"

	"parlour/engine/catalog"
	"parlour/engine/history"
	"parlour/engine/input"
	"parlour/engine/locale"
	"parlour/engine/pixels"
	"parlour/engine/prefs"
	"parlour/engine/records/library"
	"parlour/engine/session"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// Parts is what the screen works with.
type Parts struct {
	Shell    *shell.Shell
	Catalog  *catalog.Catalog
	Library  *library.Library
	Games    session.Games
	Ways     Ways
	Pictures *pixels.Loader
	// AskPin opens the dialog in which a new PIN is typed.
	AskPin func()
	// TakeFiles is given what is dropped on the screen and is not one picture.
	TakeFiles func(fs.FS)
}

// Service opens the screen. It is the ui.Service that takes a picture which is dropped there.
type Service struct {
	ui.NoopService
	parts Parts
	shown *scene // nil in other scenes
}

// New makes the service.
func New(parts Parts) *Service { return &Service{parts: parts} }

// Open makes the scene.
func (o *Service) Open() ui.Scene {
	o.shown = &scene{
		shell:      o.parts.Shell,
		catalog:    o.parts.Catalog,
		library:    o.parts.Library,
		games:      o.parts.Games,
		ways:       o.parts.Ways,
		pictures:   o.parts.Pictures,
		takeFiles:  o.parts.TakeFiles,
		askPin:     o.parts.AskPin,
		tab:        designTab,
		titleField: ui.Field{Limit: longestTitle},
	}
	o.shown.Refresh()
	return o.shown
}

// GoToVisitors switches to the screen's tab for visitors.
func (o *Service) GoToVisitors() {
	o.parts.Shell.Stage.Enter(ui.OwnScene, func() ui.Scene {
		opened := o.Open()
		o.shown.tab = visitorsTab
		return opened
	})
}

// HandleEvent implements ui.Service.
func (o *Service) HandleEvent(e input.Event, s *ui.Screen) bool {
	if e.Kind != input.Drop || o.shown == nil {
		return false
	}
	switch s.Dialog {
	case "":
		o.shown.takeDrop(e.Files)
	case logo.id:
		o.shown.takePicture(logo, e.Files)
	case cardBack.id:
		o.shown.takePicture(cardBack, e.Files)
	default:
		return false
	}
	return true
}

// BeforeSceneChange implements ui.Service.
func (o *Service) BeforeSceneChange(string) {
	if o.shown != nil {
		o.shown.removeUnusedPictures()
	}
	o.shown = nil
}

// The tabs. Each has the node tab-NAME and the text own.NAME.
const (
	designTab   = "design"
	gamesTab    = "games"
	visitorsTab = "visitors"
)

type scene struct {
	shell     *shell.Shell
	catalog   *catalog.Catalog
	library   *library.Library
	games     session.Games
	ways      Ways
	pictures  *pixels.Loader
	takeFiles func(fs.FS)
	askPin    func()

	tab        string
	titleField ui.Field
	// title is the setting as it was when the field last agreed with it.
	title string
	// previewLanguage is "" until one is pressed in the preview.
	previewLanguage locale.Language
	// touchedPictures is the pictures that have been added or replaced here. They stay stored while Undo may need them.
	touchedPictures []string
}

func (c *scene) Tick() bool { return false }

// Refresh implements ui.Refresher.
func (c *scene) Refresh() {
	if title := prefs.Title.Get(c.shell.Prefs); title != c.title {
		c.title = title
		c.titleField.Set(title)
	}
}

func (c *scene) Describe(s *ui.Screen) {
	gap := s.Spacing(6, 16)
	area := c.shell.PageBar(s, s.Translate("own.title")).Pad(s.Spacing(8, 32), s.Spacing(6, 20))
	area = area.Centre(1320, area.H)
	waysBox := area.CutBottom(waysHeight(s), gap)
	if !c.shell.Prefs.CanKeep() {
		warning := ui.TextStyle{Size: s.Spacing(14, 18), Bold: true, Color: ui.Red, Align: ui.Centre}
		s.Label("kept", area.CutBottom(s.Spacing(18, 26), 0), s.Translate("settings.unkept"), warning)
	}

	var tabs, preview ui.Rect
	switch {
	case isUpright(s):
		controlsHeight := s.Spacing(340, 480)
		preview = area.CutTop(max(0, area.H-controlsHeight), gap)
		tabs = area.CutTop(s.ButtonHeight(), gap)
	case s.Short():
		preview = area.CutRight(area.W*0.44, 2*gap)
		tabs = preview.CutTop(ui.MinTouchSize, gap)
	default:
		const leastControlsWidth = 410
		preview = area.CutRight(min(area.W*0.56, area.W-leastControlsWidth), 2*gap)
		tabs = area.CutTop(s.ButtonHeight(), gap)
	}
	c.describeTabs(s, tabs)
	switch c.tab {
	case designTab:
		c.describeDesign(s, area)
	case gamesTab:
		c.describeGames(s, area)
	case visitorsTab:
		c.describeVisitors(s, area)
	}
	c.describePreview(s, preview)
	c.describeWays(s, waysBox)
	s.Focus = "tab-" + c.tab
}

func isUpright(s *ui.Screen) bool { return s.Area.W < s.Area.H }

var tabTitles = map[string]string{designTab: "own.design", gamesTab: "own.games", visitorsTab: "own.visitors"}

func (c *scene) describeTabs(s *ui.Screen, box ui.Rect) {
	var buttons []ui.Button
	for _, tab := range []string{designTab, gamesTab, visitorsTab} {
		button := ui.Button{
			ID:    "tab-" + tab,
			Label: s.Translate(tabTitles[tab]),
			Value: ui.OnOff(tab == c.tab),
			Press: func() { c.tab = tab },
		}
		if tab == c.tab {
			button.Style = ui.Chosen
		}
		buttons = append(buttons, button)
	}
	s.Buttons(box, len(buttons), buttons...)
}

// change keeps some settings, as a step that can be undone. The name is the key of a text.
func (c *scene) change(name string, values prefs.Values) {
	c.shell.History.Do(history.Scene, locale.NewMessage(name), func() func() { return c.shell.Prefs.KeepAll(values) })
}

func (c *scene) doneButton(s *ui.Screen) ui.Button {
	return ui.Button{ID: "ok", Label: s.Translate("button.done"), Press: c.shell.Stage.Close}
}

// showCells adds a dialog of controls, on as many pages as they need.
func (c *scene) showCells(s *ui.Screen, id, title string, pager *ui.Pager, cells []func(ui.Rect)) {
	items := ui.Items{
		ID:     "page",
		Count:  len(cells),
		Width:  s.Spacing(270, 290),
		Height: s.ButtonHeight(),
		Add:    func(i int, box ui.Rect) { cells[i](box) },
	}
	s.ShowDialog(ui.Dialog{
		ID:      id,
		Title:   title,
		Width:   980,
		Back:    c.shell.Stage.Close,
		Body:    []ui.Block{s.Paged(pager, items)},
		Buttons: []ui.Button{c.doneButton(s)},
	})
}
