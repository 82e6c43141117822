// Package menu is the main menu.
package menu

import (
	"slices"

	"parlour/engine"
	"parlour/engine/locale"
	"parlour/engine/storage"
	"parlour/engine/ui"
)

// pose is how far into a round the games on the tiles are.
const pose = 5

type scene struct {
	stage  *engine.Stage
	keeper *storage.Keeper
	games  []engine.Game
	sign   engine.Sign
}

// New makes the menu, which offers the games.
func New(stage *engine.Stage, keeper *storage.Keeper, games []engine.Game, sign engine.Sign) engine.Factory {
	return func(engine.Entrance) engine.Scene { return &scene{stage, keeper, stage.Offered(games), sign} }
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

	resume, buttons := m.resume(s), m.buttons(s)
	perRow := len(buttons)
	if area.W < area.H {
		perRow = 2
	}
	if m.stage.Kiosk() && area.W < area.H {
		perRow = len(locale.Languages)
	}
	foot := area.CutBottom(ui.Span(s.ButtonHeight(), ui.Lines(len(buttons), perRow), s.Spacing(8, 12)), gap)
	if resume.ID != "" {
		s.Button(area.CutTop(s.ButtonHeight(), gap), resume)
	}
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
	for _, button := range m.stage.FullscreenButton() {
		corner := box.CutRight(ui.Finger, 6).Centre(ui.Finger, ui.Finger)
		box.CutLeft(ui.Finger, 6)
		defer s.Button(corner, button) // It comes last, so that the focus starts on a game.
	}
	s.Add(ui.Node{ID: "title", Role: ui.RoleHeading, Label: m.sign.Title, Box: box})
	m.sign.Paint(s, box)
	s.Focus = m.games[0].Scene
}

func (m *scene) describeTile(s *ui.Screen, box ui.Rect, game engine.Game) {
	const radius = 22
	touch := s.Add(ui.Node{ID: game.Scene, Label: s.Say(game.Title), Box: box, Radius: radius, Press: func() { m.stage.Go(game.Scene) }})
	face := s.Tile(box, radius, ui.Plain, touch).Inset(s.Spacing(8, 18))
	title := ui.Type{Size: s.Spacing(24, 38), Bold: true, Align: ui.Centre}
	words := face.CutBottom(title.Size*1.25+s.Spacing(20, 28), s.Spacing(2, 10))
	s.Fill(face, radius-8, ui.Table.Mix(ui.Paper, 0.25))
	game.Illustrate(s, face.Inset(s.Spacing(7, 14)), pose, 0)
	s.Text(words.CutTop(title.Size*1.25, 0), s.Say(game.Title), title)
	s.Text(words, s.Say(game.Tagline), ui.Type{Size: s.Spacing(15, 19), Color: ui.SoftInk, Align: ui.Centre})
}

// resume is the button for the latest unfinished game. Its ID is "" if there is none.
func (m *scene) resume(s *ui.Screen) ui.Button {
	for _, save := range m.keeper.Unfinished() {
		if i := slices.IndexFunc(m.games, func(g engine.Game) bool { return g.Scene == save.Game }); i >= 0 {
			return ui.Button{
				ID: "resume", Label: s.Say("menu.resume", s.Say(m.games[i].Title)), Icon: ui.IconPlay, Finish: ui.Chosen,
				Press: func() { m.stage.Enter(save.Game, engine.Entrance{Resume: true}) },
			}
		}
	}
	return ui.Button{}
}

func (m *scene) buttons(s *ui.Screen) []ui.Button {
	leadTo := func(scene, label string, icon *ui.Drawing) ui.Button {
		return ui.Button{ID: scene, Label: label, Icon: icon, Press: func() { m.stage.Go(scene) }}
	}
	scores := leadTo(engine.ScoresScene, s.Say("scores.title"), ui.IconTrophy)
	if m.stage.Kiosk() {
		return append(m.stage.LanguageButtons(), scores)
	}
	buttons := []ui.Button{
		scores,
		leadTo(engine.LibraryScene, s.Say("library.title"), ui.IconFolder),
		leadTo(engine.SettingsScene, s.Say("settings.title"), ui.IconSliders),
	}
	if m.stage.CanQuit() {
		buttons = append(buttons, ui.Button{ID: "quit", Label: s.Say("bar.quit"), Icon: ui.IconPower, Press: m.stage.Quit})
	}
	return buttons
}
