package own

import "parlour/engine/ui"

// Ways is the ways to bring the game to its players. Each opens a dialog over the screen.
type Ways struct {
	StartKiosk func()
	SaveFile   func()
	SaveSite   func()
	SaveCourse func()
}

// way is one of the buttons along the bottom. Its texts are own.ID and own.ID-note.
type way struct {
	id     string
	title  string // The title and the note are keys of texts.
	note   string
	icon   *ui.Drawing
	colour ui.Color
	press  func()
}

var (
	iconScreen = ui.Stroke(
		9,
		ui.Line(8, 16, 92, 16, 92, 68, 8, 68, 8, 16),
		ui.Line(50, 70, 50, 86),
		ui.Line(30, 88, 70, 88),
	)
	iconFile = ui.Stroke(
		9,
		ui.Line(20, 8, 58, 8, 80, 30, 80, 92, 20, 92, 20, 8),
		ui.Line(36, 52, 64, 52),
		ui.Line(36, 71, 64, 71),
	)
	iconCourse = ui.Stroke(
		9,
		ui.Line(50, 16, 95, 38, 50, 60, 5, 38, 50, 16),
		ui.Line(24, 50, 24, 74, 50, 86, 76, 74, 76, 50),
	)
)

func waysRows(s *ui.Screen) int {
	if isUpright(s) {
		return 2
	}
	return 1
}

func waysHeight(s *ui.Screen) float64 {
	return ui.TotalLength(s.Spacing(50, 78), waysRows(s), s.Spacing(6, 16))
}

func (c *scene) describeWays(s *ui.Screen, area ui.Rect) {
	ways := []way{
		{"start-kiosk", "own.start-kiosk", "own.start-kiosk-note", iconScreen, ui.Blue, c.ways.StartKiosk},
		{"save-file", "own.save-file", "own.save-file-note", iconFile, ui.SoftInk, c.ways.SaveFile},
		{"save-site", "own.save-site", "own.save-site-note", ui.IconGlobe, ui.Green, c.ways.SaveSite},
		{"save-course", "own.save-course", "own.save-course-note", iconCourse, ui.Red, c.ways.SaveCourse},
	}
	for i, box := range area.Grid(waysRows(s), len(ways)/waysRows(s), s.Spacing(6, 16)) {
		ways[i].add(s, box)
	}
}

func (w way) add(s *ui.Screen, box ui.Rect) {
	const radius, leastWidthForNote = 14, 240
	title := s.Translate(w.title)
	note := s.Translate(w.note)
	touch := s.Add(ui.Node{ID: w.id, Label: title + " · " + note, Box: box, Radius: radius, Press: w.press})
	face := s.Tile(box, radius, ui.Plain, touch).Pad(s.Spacing(6, 12), 2)
	badge := face.CutLeft(min(s.Spacing(30, 48), face.W/5), s.Spacing(6, 12)).Square()
	s.Fill(badge, badge.W/2, w.colour)
	s.Draw(badge.Inset(badge.W/4.5), w.icon, ui.White)
	if box.W >= leastWidthForNote && box.H > 60 && s.Grown(1) == 1 {
		face = face.Centre(face.W, 48)
		s.DrawTruncated(face.CutBottom(22, 0), note, ui.TextStyle{Size: 15, Color: ui.SoftInk})
	}
	s.DrawText(face, title, ui.TextStyle{Size: s.Spacing(15, 19), Bold: true})
}
