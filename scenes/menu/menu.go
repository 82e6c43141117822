// Package menu is the main menu.
package menu

import (
	"parlour/engine/prefs"
	"parlour/engine/records"
	"parlour/engine/session"
	"parlour/engine/shell"
	"parlour/engine/ui"
	"slices"
)

// mostLarge is how many games get a large tile.
const mostLarge = 2

type scene struct {
	shell        *shell.Shell
	records      *records.Records
	large, small session.Games
	due          map[string]int // words by game, once they have been counted
}

// New makes the menu, which offers the games.
func New(shell *shell.Shell, stored *records.Records, games session.Games) func() ui.Scene {
	return func() ui.Scene {
		stored.ReloadGames()
		m := &scene{shell: shell, records: stored, due: map[string]int{}}
		for _, g := range games.Offered() {
			m.offer(g)
		}
		if len(m.large) == 0 { // A kiosk may offer only extra games.
			m.large, m.small = m.small[:1], m.small[1:]
		}
		m.Refresh()
		return m
	}
}

func (m *scene) offer(g *session.Game) {
	if g.Extra || len(m.large) == mostLarge {
		m.small = append(m.small, g)
	} else {
		m.large = append(m.large, g)
	}
}

// Refresh implements ui.Refresher.
func (m *scene) Refresh() {
	for _, g := range slices.Concat(m.large, m.small) {
		if g.KeepsProgress && !m.shell.Kiosk.On() {
			m.countDue(g)
		}
	}
}

func (m *scene) countDue(g *session.Game) {
	m.shell.Jobs.Background(func() func() {
		due := g.CountDue()
		return func() { m.due[g.Name] = due }
	})
}

func (m *scene) Tick() bool { return false }

func (m *scene) Describe(s *ui.Screen) {
	gap := s.Spacing(8, 18)
	area := s.Area.Inset(s.Spacing(10, 28))
	isUpright := area.W <= area.H
	if isUpright {
		area = area.Centre(620, 1100)
	} else {
		area = area.Centre(1040, 760)
	}
	s.Focus = m.large[0].Name

	signBox := area.CutTop(max(ui.MinTouchSize, min(84, area.H/9)), gap)
	fullscreen := m.shell.FullscreenButton(s)
	var fullscreenBox ui.Rect
	if len(fullscreen) > 0 {
		fullscreenBox = signBox.CutRight(ui.MinTouchSize, 6).Centre(ui.MinTouchSize, ui.MinTouchSize)
		signBox.CutLeft(ui.MinTouchSize, 6)
	}
	buttons := m.buttons(s)
	perRow := m.buttonsPerRow(len(buttons), isUpright)
	foot := area.CutBottom(ui.TotalLength(s.ButtonHeight(), ui.LineCount(len(buttons), perRow), s.Spacing(8, 12)), gap)
	smallTiles := m.cutSmallTiles(s, &area, gap)
	largeTiles := area.Grid(1, len(m.large), gap)
	if area.W < area.H {
		largeTiles = area.Grid(len(m.large), 1, gap)
	}

	s.Add(ui.Node{ID: "title", Role: ui.RoleHeading, Label: s.Sign.Title, Box: signBox})
	s.Sign.Paint(s, signBox)
	for _, button := range fullscreen {
		s.Button(fullscreenBox, button)
	}
	for i, g := range m.large {
		m.describeLargeTile(s, largeTiles[i], g)
	}
	for i, g := range m.small {
		m.describeSmallTile(s, smallTiles[i], g)
	}
	s.Buttons(foot, perRow, buttons...)
}

// cutSmallTiles takes the rows for the small games off the bottom of an area.
func (m *scene) cutSmallTiles(s *ui.Screen, area *ui.Rect, gap float64) []ui.Rect {
	if len(m.small) == 0 {
		return nil
	}
	rows := ui.LineCount(len(m.small), ui.CountThatFits(area.W, s.Spacing(150, 160), gap))
	height := s.Spacing(56, min(100, area.H/5))
	if s.Short() {
		height = 50
	}
	return area.CutBottom(ui.TotalLength(height, rows, gap), gap).Grid(rows, ui.LineCount(len(m.small), rows), gap)
}

func (m *scene) buttonsPerRow(count int, isUpright bool) int {
	switch {
	case !isUpright:
		return count
	case m.shell.Kiosk.On(): // The languages share a row.
		return max(2, count-1)
	}
	return 2
}

func (m *scene) buttons(s *ui.Screen) []ui.Button {
	leadTo := func(scene, key string, icon *ui.Drawing) ui.Button {
		return ui.Button{ID: scene, Label: s.Translate(key), Icon: icon, Press: func() { m.shell.Stage.Go(scene) }}
	}
	scores := leadTo(ui.ScoresScene, "scores.title", ui.IconTrophy)
	if m.shell.Kiosk.On() {
		return append(m.shell.LanguageButtons(s, 4, prefs.Language.Set), scores)
	}
	buttons := []ui.Button{
		scores,
		leadTo(ui.PlayersScene, "players.tab", ui.IconPerson),
		leadTo(ui.LibraryScene, "library.title", ui.IconFolder),
		leadTo(ui.SettingsScene, "settings.title", ui.IconSliders),
	}
	if m.shell.CanQuit() {
		quit := ui.Button{ID: "quit", Label: s.Translate("bar.quit"), Icon: ui.IconPower, Press: m.shell.Quit}
		buttons = append(buttons, quit)
	}
	return buttons
}
