// Package widget has the controls that show drawings, players and cards. Several scenes share them.
package widget

import (
	"parlour/engine/pixels"
	"parlour/engine/ui"
)

// Avatar paints a player's picture.
func Avatar(s *ui.Screen, box ui.Rect, drawing string) {
	box = box.Square()
	s.Picture(box, box.W/2, pixels.Drawing(drawing))
}

// ChoiceTile adds a tile that is chosen or not, and returns its face.
func ChoiceTile(s *ui.Screen, node ui.Node, chosen bool) ui.Rect {
	node.Value = ui.OnOff(chosen)
	node.Radius = min(16, node.Box.H/4)
	finish := ui.Plain
	switch {
	case chosen:
		finish = ui.Chosen
	case node.Disabled:
		finish.Face = ui.Paper.Mix(ui.Table, 0.6)
	}
	return s.Tile(node.Box, node.Radius, finish, s.Add(node))
}

// MarkChosen puts a tick on a ChoiceTile, since colour is never the only signal.
// Call it after the tile's content is painted.
func MarkChosen(s *ui.Screen, tile ui.Rect, chosen bool) {
	if !chosen {
		return
	}
	badge := ui.Rect{X: tile.Right() - 19, Y: tile.Y - 3, W: 22, H: 22}
	s.Fill(badge, 11, ui.Green)
	s.Draw(badge.Inset(5), ui.IconTick, ui.White)
}

// DrawingTile adds a square tile that is chosen or not, and is filled by a drawing.
func DrawingTile(s *ui.Screen, node ui.Node, drawing string, chosen bool) {
	node.Value = ui.OnOff(chosen)
	node.Radius = 12
	finish := ui.OnPaper
	if chosen {
		finish = ui.Chosen
	}
	face := s.Tile(node.Box, node.Radius, finish, s.Add(node))
	s.Picture(face.Inset(node.Box.W/14), 8, pixels.Drawing(drawing))
	if chosen {
		s.TickBadge(node.Box)
	}
}
