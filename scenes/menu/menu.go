// Package menu is the main menu.
package menu

import (
	"parlour/engine/records"
	"parlour/engine/session"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// mostLarge is how many games get a large tile.
const mostLarge = 2

type scene struct {
	shell        *shell.Shell
	records      *records.Records
	large, small session.Games
	reviewer     *session.Game // nil if no game keeps progress
	due          *dueWords
}

// New makes the menu, which offers the games.
func New(shell *shell.Shell, stored *records.Records, games session.Games) func() ui.Scene {
	due := &dueWords{}
	return func() ui.Scene {
		stored.ReloadGames()
		m := &scene{shell: shell, records: stored, reviewer: games.Reviewer(), due: due}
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

func (m *scene) Describe(s *ui.Screen) {
	gap := s.Spacing(8, 16)
	area := s.Area.Pad(s.Spacing(10, 28), s.Spacing(8, 20))
	if area.W <= area.H {
		area = area.Centre(680, 1200)
	} else {
		area = area.Centre(1140, 780)
	}
	s.Focus = m.large[0].Name

	// Enlarged text needs the room more than the sign does.
	m.describeSign(s, area.CutTop(max(ui.MinTouchSize, min(76, area.H/10)/textGrowth(s)), gap))
	footerHeight, addFooter := m.footer(s)(area.W, area.H)
	footer := area.CutBottom(footerHeight, gap*0.75)
	smallTiles := m.cutSmallTiles(s, &area, gap)
	reminderRow := m.cutReminderRow(s, &area, gap)
	largeTiles := area.Grid(1, len(m.large), gap)
	if s.Narrow() || area.W < area.H {
		largeTiles = area.Grid(len(m.large), 1, gap)
	}
	for i, g := range m.large {
		m.describeLargeTile(s, largeTiles[i], g)
	}
	m.describeReminderRow(s, reminderRow, gap)
	for i, g := range m.small {
		m.describeSmallTile(s, smallTiles[i], g)
	}
	addFooter(footer)
	m.wakeAtNextDay(s)
}

func textGrowth(s *ui.Screen) float64 { return max(1, s.TextGrowth) }

func (m *scene) describeSign(s *ui.Screen, box ui.Rect) {
	fullscreen := m.shell.FullscreenButton(s)
	var fullscreenBox ui.Rect
	if len(fullscreen) > 0 {
		fullscreenBox = box.CutRight(ui.MinTouchSize, 6).Centre(ui.MinTouchSize, ui.MinTouchSize)
		box.CutLeft(ui.MinTouchSize, 6)
	}
	s.Add(ui.Node{ID: "title", Role: ui.RoleHeading, Label: s.Sign.Title, Box: box})
	s.Sign.Paint(s, box)
	for _, button := range fullscreen {
		button.Style = ui.TileStyle{Face: ui.Table, Side: ui.Table, Text: ui.SoftInk}
		s.Button(fullscreenBox, button)
	}
}

// cutSmallTiles takes the rows for the small games off the bottom of an area. A row that is not full is centred.
func (m *scene) cutSmallTiles(s *ui.Screen, area *ui.Rect, gap float64) (tiles []ui.Rect) {
	if len(m.small) == 0 {
		return nil
	}
	rows := ui.LineCount(len(m.small), ui.CountThatFits(area.W, s.Spacing(150, 170), gap))
	columns := ui.LineCount(len(m.small), rows)
	width := ui.PartLength(area.W, columns, gap)
	if !s.Narrow() { // A lone small tile must not look larger than the large ones.
		width = min(width, area.W/mostLarge*textGrowth(s))
	}
	height := s.Spacing(64, 104) * (1 + textGrowth(s)) / 2
	height = max(50, min(height, area.H*(0.1+0.11*textGrowth(s)), area.H*0.36/float64(rows)))
	for row, line := range area.CutBottom(ui.TotalLength(height, rows, gap), gap).Grid(rows, 1, gap) {
		count := min(columns, len(m.small)-row*columns)
		tiles = append(tiles, line.Centre(ui.TotalLength(width, count, gap), height).Grid(1, count, gap)...)
	}
	return tiles
}
