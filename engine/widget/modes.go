package widget

import "parlour/engine/ui"

// PaintMode puts a mode's picture above its title, or beside it on a wide or low tile.
func PaintMode(s *ui.Screen, face ui.Rect, title string, icon *ui.Drawing, color ui.Color) {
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
