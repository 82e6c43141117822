package game

import (
	"slices"

	"parlour/engine/ui"
)

// Opening is the sheet that a game opens with: rows of pictures to choose from, and Start.
type Opening struct {
	ID, Title string
	Leave     ui.Button
	Rows      []Row       // one with no Add is left out
	Buttons   []ui.Button // the first is Start
	Focus     string      // Start by default
}

// Row is one choice of an Opening. It gets between its least and its most height.
type Row struct {
	Heading     string // shown where there is room
	Least, Most float64
	Add         func(ui.Rect)
}

// Width is how wide the rows are in this window.
func (Opening) Width(s *ui.Screen) float64 { return min(1040, s.Area.W-2*s.Spacing(8, 28)) }

// BlockRow is a row that is as high as a block needs.
func BlockRow(s *ui.Screen, block ui.Block) Row {
	height, add := block(Opening{}.Width(s), s.Area.H)
	return Row{Least: height, Most: height, Add: add}
}

// Show adds the sheet.
func (o Opening) Show(s *ui.Screen) {
	area := s.ShowSheet(ui.Sheet{ID: o.ID, Title: o.Title, Back: o.Leave})
	area = area.Pad(0, s.Spacing(5, 14)).Centre(o.Width(s), area.H)
	o.Buttons[0].Finish, o.Buttons[0].Icon = ui.Primary, ui.IconPlay
	rows := append(slices.DeleteFunc(o.Rows, func(row Row) bool { return row.Add == nil }), Row{
		Least: ui.Finger, Most: s.Spacing(54, 62), Add: func(box ui.Rect) { s.Buttons(box, len(o.Buttons), o.Buttons...) },
	})
	gap, heading := s.Spacing(5, 8), s.Spacing(24, 34)
	spare, stretch, headings := area.H+gap, 0.0, 0.0
	for _, row := range rows {
		if spare, stretch = spare-row.Least-gap, stretch+row.Most-row.Least; row.Heading != "" {
			headings += heading
		}
	}
	if spare < headings+stretch/4 {
		heading, headings = 0, 0
	}
	share := max(0, min(1, (spare-headings)/stretch))
	unused := max(0, spare-headings-share*stretch)
	wider := min(12, unused/float64(len(rows)))
	area = area.Pad(0, (unused-wider*float64(len(rows)-1))/2)
	for _, row := range rows {
		if row.Heading != "" && heading > 0 {
			s.DrawText(area.CutTop(heading, 0), row.Heading, ui.Type{Size: s.Spacing(16, 20), Bold: true, Direction: ui.ByInterface})
		}
		row.Add(area.CutTop(float64(int(row.Least+share*(row.Most-row.Least))), gap+wider))
	}
	if s.Focus = o.Focus; o.Focus == "" {
		s.Focus = o.Buttons[0].ID
	}
}

// ChoiceTile adds a tile that is chosen or not, and returns its face.
func ChoiceTile(s *ui.Screen, node ui.Node, chosen bool) ui.Rect {
	finish := ui.Plain
	if node.Value, node.Radius = ui.OnOff(chosen), min(16, node.Box.H/4); chosen {
		finish = ui.Chosen
	}
	return s.Tile(node.Box, node.Radius, finish, s.Add(node))
}

// MarkChosen puts a tick on a ChoiceTile, since colour is never the only signal. It comes after the tile's content.
func MarkChosen(s *ui.Screen, tile ui.Rect, chosen bool) {
	if badge := (ui.Rect{X: tile.Right() - 19, Y: tile.Y - 3, W: 22, H: 22}); chosen {
		s.Fill(badge, 11, ui.Green)
		s.Draw(badge.Inset(5), ui.IconTick, ui.White)
	}
}
