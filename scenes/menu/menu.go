// Package menu is the main menu.
package menu

import (
	"slices"
	"strconv"

	"parlour/engine/game"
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
	due     map[string]int // by game, once it has been counted
}

// New makes the menu, which offers the games.
func New(shell *shell.Shell, records *records.Records, games []game.Game) func() ui.Scene {
	return func() ui.Scene {
		records.Reload()
		m := &scene{shell, records, game.Offered(games, shell.Kiosk), map[string]int{}}
		for _, g := range m.games {
			if g.CountDue != nil && !shell.Kiosk.On() {
				shell.Jobs.Background(func() func() {
					due := g.CountDue()
					return func() { m.due[g.Name] = due }
				})
			}
		}
		return m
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
		perRow = max(2, len(buttons)-1)
	}
	foot := area.CutBottom(ui.Span(s.ButtonHeight(), ui.Lines(len(buttons), perRow), s.Spacing(8, 12)), gap)

	large := slices.DeleteFunc(slices.Clone(m.games), func(g game.Game) bool { return g.Extra && len(m.games) > 1 })
	var extras []func()
	for _, g := range m.games {
		if !g.Extra || len(m.games) == 1 {
			continue
		}
		if s.Area.W < s.Area.H {
			strip := area.CutBottom(s.Spacing(60, 100), gap)
			extras = append(extras, func() { m.describeStrip(s, strip, g) })
		} else {
			tile := area.CutRight(area.W*0.24, gap)
			extras = append(extras, func() { m.describeTile(s, tile, g) })
		}
	}
	tiles := area.Grid(1, len(large), gap)
	if s.Area.W < s.Area.H {
		tiles = area.Grid(len(large), 1, gap)
	}
	for i, game := range large {
		m.describeTile(s, tiles[i], game)
	}
	for _, describe := range extras {
		describe()
	}
	s.Buttons(foot, perRow, buttons...)
}

func (m *scene) describeSign(s *ui.Screen, box ui.Rect) {
	for _, button := range m.FullscreenButton(s) {
		corner := box.CutRight(ui.Finger, 6).Centre(ui.Finger, ui.Finger)
		box.CutLeft(ui.Finger, 6)
		defer s.Button(corner, button) // It comes last, so that the focus starts on a game.
	}
	s.Add(ui.Node{ID: "title", Role: ui.RoleHeading, Label: s.Sign.Title, Box: box})
	s.Sign.Paint(s, box)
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
	face := s.Tile(box, radius, ui.Plain, m.addGame(s, top, radius, g)).Inset(padding)
	if canResume {
		face.H = top.H - padding - s.Spacing(2, 8)
	}
	title := ui.Type{Size: s.Spacing(24, 38), Bold: true, Align: ui.Centre}
	words := face.CutBottom(title.Size*1.25+s.Spacing(20, 28), s.Spacing(2, 10))
	if face.H >= ui.Finger { // Resume may have taken its room.
		s.Fill(face, radius-8, ui.Table.Mix(ui.Paper, 0.25))
		g.Show(s, face.Inset(s.Spacing(7, 14)), game.Pose{Move: movesShown})
	} else {
		words = words.Shift(0, -face.H/2)
	}
	s.DrawText(words.CutTop(title.Size*1.25, 0), s.Translate(g.Title), title)
	m.paintTagline(s, words, g, ui.Centre)
}

// describeStrip is an extra game's tile in an upright window.
func (m *scene) describeStrip(s *ui.Screen, box ui.Rect, g game.Game) {
	const radius = 16
	if resume, canResume := m.resume(s, g); canResume {
		resume.IconOnly = true
		defer s.Button(box.CutRight(box.H, 8), resume)
	}
	face := s.Tile(box, radius, ui.Plain, m.addGame(s, box, radius, g)).Pad(12, s.Spacing(5, 12))
	g.Show(s, face.CutLeft(face.H*1.2, 12), game.Pose{Move: movesShown})
	s.DrawText(face.CutTop(face.H*0.56, 0), s.Translate(g.Title), ui.Type{Size: s.Spacing(20, 32), Bold: true})
	m.paintTagline(s, face, g, ui.Left)
}

func (m *scene) addGame(s *ui.Screen, box ui.Rect, radius float64, g game.Game) ui.Touch {
	node := ui.Node{ID: g.Name, Label: s.Translate(g.Title), Box: box, Radius: radius, Press: func() { g.Enter(game.Entrance{}) }}
	if due := m.due[g.Name]; due > 0 {
		node.Label, node.Value = node.Label+", "+s.Translate("menu.due", due), strconv.Itoa(due)
	}
	return s.Add(node)
}

// paintTagline gives way to the number of words that are due.
func (m *scene) paintTagline(s *ui.Screen, box ui.Rect, g game.Game, align ui.Align) {
	text, style := s.Translate(g.Tagline), ui.Type{Size: s.Spacing(15, 19), Color: ui.SoftInk, Align: align}
	if due := m.due[g.Name]; due > 0 {
		text, style.Bold, style.Color = s.Translate("menu.due", due), true, ui.Blue
	}
	s.DrawText(box, text, style)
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
	if g.Extra && s.Short() {
		button.IconOnly = true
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
		return append(m.LanguageButtons(s, 4, prefs.Language.Set), scores)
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
