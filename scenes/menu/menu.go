// Package menu is the main menu.
package menu

import (
	"slices"

	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/records"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// movesShown is how far into a round the games on the tiles are.
const movesShown = 5

type scene struct {
	*shell.Shell
	records *records.Records
	games   []game.Game
	sign    ui.Sign
}

// New makes the menu, which offers the games.
func New(shell *shell.Shell, records *records.Records, games []game.Game, sign ui.Sign) func() ui.Scene {
	return func() ui.Scene {
		records.Reload()
		return &scene{shell, records, game.Offered(games, shell.Kiosk), sign}
	}
}

func (m *scene) Tick() bool { return false }

func (m *scene) Describe(s *ui.Screen) {
	gap := s.Spacing(8, 18)
	area := s.Area.Inset(s.Spacing(10, 28))
	if area.W > area.H {
		area = area.Centre(960, 700)
	} else {
		area = area.Centre(620, 1100)
	}
	m.describeSign(s, area.CutTop(max(ui.Finger, min(84, area.H/8)), gap*1.3))

	buttons := m.buttons(s)
	perRow := len(buttons)
	if area.W < area.H {
		perRow = 2
	}
	if m.Kiosk.On() && area.W < area.H {
		perRow = len(locale.Languages)
	}
	foot := area.CutBottom(ui.Span(s.ButtonHeight(), ui.Lines(len(buttons), perRow), s.Spacing(8, 12)), gap)

	tiles := area.Grid(1, len(m.games), gap)
	if s.Area.W < s.Area.H {
		tiles = area.Grid(len(m.games), 1, gap)
	}
	for i, game := range m.games {
		m.describeTile(s, tiles[i], game)
	}
	s.Buttons(foot, perRow, buttons...)
}

func (m *scene) describeSign(s *ui.Screen, box ui.Rect) {
	for _, button := range m.FullscreenButton(s) {
		corner := box.CutRight(ui.Finger, 6).Centre(ui.Finger, ui.Finger)
		box.CutLeft(ui.Finger, 6)
		defer s.Button(corner, button) // It comes last, so that the focus starts on a game.
	}
	s.Add(ui.Node{ID: "title", Role: ui.RoleHeading, Label: m.sign.Title, Box: box})
	m.sign.Paint(s, box)
	s.Focus = m.games[0].Name
}

func (m *scene) describeTile(s *ui.Screen, box ui.Rect, g game.Game) {
	const radius = 22
	// Resume takes the foot of the tile, so the rest of it is the node that starts anew.
	top, padding := box, s.Spacing(8, 18)
	resume, canResume := m.resume(s, g)
	if canResume {
		foot := top.CutBottom(s.ButtonHeight()+padding+4, 0).Pad(padding, 0)
		defer s.Button(foot.CutTop(s.ButtonHeight(), 0), resume)
	}
	touch := s.Add(ui.Node{ID: g.Name, Label: s.Translate(g.Title), Box: top, Radius: radius, Press: func() { g.Enter(game.Entrance{}) }})
	face := s.Tile(box, radius, ui.Plain, touch).Inset(padding)
	if canResume {
		face.H = top.H - padding - s.Spacing(2, 8)
	}
	title := ui.Type{Size: s.Spacing(24, 38), Bold: true, Align: ui.Centre}
	words := face.CutBottom(title.Size*1.25+s.Spacing(20, 28), s.Spacing(2, 10))
	s.Fill(face, radius-8, ui.Table.Mix(ui.Paper, 0.25))
	g.Illustrate(s, face.Inset(s.Spacing(7, 14)), game.Pose{Move: movesShown, Prefs: m.Prefs})
	s.DrawText(words.CutTop(title.Size*1.25, 0), s.Translate(g.Title), title)
	s.DrawText(words, s.Translate(g.Tagline), ui.Type{Size: s.Spacing(15, 19), Color: ui.SoftInk, Align: ui.Centre})
}

// resume is the button for a game that is unfinished. The latest one's has the focus.
func (m *scene) resume(s *ui.Screen, g game.Game) (button ui.Button, canResume bool) {
	unfinished := slices.DeleteFunc(m.records.Unfinished(), func(name string) bool { return !m.Kiosk.Offers(name) })
	button = ui.Button{
		ID: "resume-" + g.Name, Label: s.Translate("menu.resume", s.Translate(g.Title)), Icon: ui.IconPlay, Finish: ui.Chosen,
		Press: func() {
			if latest := g.Saves.Latest(); latest.ID != "" {
				g.Enter(game.Entrance{Resume: &latest})
			}
		},
	}
	at := slices.Index(unfinished, g.Name)
	if at == 0 {
		button.ID, s.Focus = "resume", "resume"
	}
	return button, at >= 0
}

func (m *scene) buttons(s *ui.Screen) []ui.Button {
	leadTo := func(scene, label string, icon *ui.Drawing) ui.Button {
		return ui.Button{ID: scene, Label: label, Icon: icon, Press: func() { m.Stage.Go(scene) }}
	}
	scores := leadTo(ui.ScoresScene, s.Translate("scores.title"), ui.IconTrophy)
	if m.Kiosk.On() {
		return append(m.LanguageButtons(prefs.Language.Set), scores)
	}
	buttons := []ui.Button{
		scores,
		leadTo(ui.PlayersScene, s.Translate("players.tab"), ui.IconPerson),
		leadTo(ui.LibraryScene, s.Translate("library.title"), ui.IconFolder),
		leadTo(ui.SettingsScene, s.Translate("settings.title"), ui.IconSliders),
	}
	if m.CanQuit() {
		buttons = append(buttons, ui.Button{ID: "quit", Label: s.Translate("bar.quit"), Icon: ui.IconPower, Press: m.Quit})
	}
	return buttons
}
