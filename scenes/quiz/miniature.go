package quiz

import (
	"math"

	"parlour/engine/game"
	"parlour/engine/ui"
)

// illustrate paints a question above four choices, of which one after another turns out to be right.
func illustrate(s *ui.Screen, box ui.Rect, pose game.Pose) {
	const count, leastHeightForChoices = 4, 56
	box = box.Centre(min(box.W, box.H*1.4), min(box.H, box.W*1.1))
	if box.H < leastHeightForChoices {
		box = box.Square()
	} else {
		gap := box.H / 18
		for i, tile := range box.CutBottom(box.H*0.46, gap).Grid(2, 2, gap) {
			if i != (pose.Round+pose.Move/2+1)%count {
				s.Fill(tile, tile.H/4, ui.Recess)
				s.Fill(tile.Centre(tile.W/2, tile.H/5), tile.H/10, ui.SoftInk)
				continue
			}
			s.Fill(tile, tile.H/4, ui.Green)
			s.Draw(tile.Inset(tile.H/6), ui.IconTick, ui.White)
		}
	}
	s.Fill(box, box.H/5, ui.Blue)
	style := ui.TextStyle{Size: math.Floor(box.H * 0.75), Bold: true, Color: ui.White, Align: ui.Centre}
	s.DrawTruncated(box, "?", style)
}
