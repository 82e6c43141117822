package ui

import (
	"image"
)

// Sign is the title on the menu: ours, or a kiosk's own title and logo.
type Sign struct {
	Title string
	Logo  image.Image // may be nil
}

// Paint paints the sign in the middle of box.
func (sign Sign) Paint(s *Screen, box Rect) {
	if letters := []rune(sign.Title); sign == (Sign{Title: "Parlour"}) {
		side := min(box.H/1.15, PartLength(box.W, len(letters), 6))
		finishes := []TileStyle{Primary, Plain, Chosen, Plain, Good, Plain, Danger}
		for i, tile := range box.Centre(TotalLength(side, len(letters), 6), side*1.15).Grid(1, len(letters), 6) {
			s.Unmirrored(box, func() { s.LetterTile(tile, "PARLOUR"[i:i+1], finishes[i]) })
		}
		return
	}
	style := TextStyle{Size: float64(int(box.H * 0.55)), Bold: true, Align: Centre}
	if sign.Logo != nil {
		const gap = 16
		size := sign.Logo.Bounds().Size()
		aspect := float64(size.X) / float64(size.Y)
		width := min(box.H*aspect, box.W/3)
		box = box.Centre(width+gap+style.Width(sign.Title)+1, box.H)
		s.WholePicture(box.CutLeft(width, gap), 0, sign.Logo)
	}
	s.DrawText(box, sign.Title, style)
}
