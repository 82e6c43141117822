package widget

import "parlour/engine/ui"

// paintMode puts a mode's picture above its title, or beside it on a wide or low tile.
func paintMode(s *ui.Screen, face ui.Rect, title string, icon *ui.Drawing, color ui.Color) {
	face = face.Inset(s.Spacing(5, 12))
	style := ui.TextStyle{Size: s.Spacing(16, 26), Bold: true, Align: ui.Centre}
	var badge ui.Rect
	if face.W > 2*face.H {
		side, gap := min(face.H, face.W/4), s.Spacing(4, 14)
		face = face.Centre(side+gap+s.Grown(style.Width(title))+8, face.H)
		badge = face.CutLeft(side, gap).Square()
	} else {
		badge = face.CutTop(face.H*0.62, 0).Square()
	}
	s.Fill(badge, badge.W/2, color)
	s.Draw(badge.Inset(badge.W/5), icon, ui.White)
	s.DrawTruncated(face, title, style)
}

// Mode is one of a few ways to do something, such as to play a game.
type Mode struct {
	ID, Title string
	Icon      *ui.Drawing
	Color     ui.Color
	IsChosen  bool
	// IsPale is for a mode that cannot work. Its Press tells why, or is nil if the screen does.
	IsPale bool
	Press  func()
}

// ModesRow is the choice of mode. Its heights are those of an opening screen.
func ModesRow(s *ui.Screen, modes []Mode) ui.Row {
	add := func(row ui.Rect) {
		for i, box := range row.Grid(1, len(modes), s.Spacing(6, 14)) {
			mode := modes[i]
			if mode.IsPale {
				mode.Color = ui.Edge
			}
			node := ui.Node{ID: mode.ID, Label: mode.Title, Box: box, Press: mode.Press, Disabled: mode.Press == nil}
			paintMode(s, ChoiceTile(s, node, mode.IsChosen), mode.Title, mode.Icon, mode.Color)
			MarkChosen(s, box, mode.IsChosen)
		}
	}
	return ui.Row{MinHeight: ui.MinTouchSize, MaxHeight: s.Spacing(84, 100), Add: add}
}
