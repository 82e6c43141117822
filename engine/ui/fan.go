package ui

import (
	"image"
	"math"
)

// Face is what one card of a fan shows: a picture, or else a text.
type Face struct {
	Text       string
	HasPicture bool
	Picture    image.Image // nil while it is on its way
}

// The tints of a card with a word, and of one with its hint.
var (
	WordTint = Yellow.Mix(Paper, 0.55).Fixed() // A dark theme would turn it olive.
	HintTint = PaleBlue.Mix(Paper, 0.45)
)

// Fan paints a few cards, spread as in a hand.
func (s *Screen) Fan(box Rect, faces []Face) {
	const spread = 0.11 // the outermost card's tilt, in radians
	overlap := 0.92
	if len(faces) > 2 {
		overlap = 0.72
	}
	side := math.Floor(min(box.H*0.9, box.W/(1.12+overlap*float64(len(faces)-1))))
	for i, face := range faces {
		fromMiddle := float64(i) - float64(len(faces)-1)/2
		card := box.Centre(side, side).Shift(fromMiddle*side*overlap, 0)
		s.tilted(spread*max(-1, min(1, 2*fromMiddle)), func() {
			s.Fill(card.Inset(-1), side/9+1, Edge.Mix(Paper, 0.35))
			s.Fill(card, side/9, White)
			if inner := card.Inset(max(2, side/26)); face.HasPicture {
				s.Picture(inner, side/12, face.Picture)
			} else {
				s.Fill(inner, side/12, []Color{WordTint, HintTint}[i%2])
				s.DrawTruncated(inner.Inset(side/12), face.Text, TextStyle{
					Size:  max(12, math.Floor(side/4.6)),
					Bold:  true,
					Align: Centre,
				})
			}
		})
	}
}

// tilted turns all that paint paints about the middle of its first shape.
func (s *Screen) tilted(angle float64, paint func()) {
	first := len(s.Shapes)
	paint()
	pivot := s.Shapes[first].Box.Middle()
	sin, cos := math.Sincos(angle)
	for i := first; i < len(s.Shapes); i++ {
		shape := &s.Shapes[i]
		x, y := shape.Box.Middle().X-pivot.X, shape.Box.Middle().Y-pivot.Y
		shape.Box, shape.Tilt = shape.Box.Shift(x*cos-y*sin-x, x*sin+y*cos-y), angle
	}
}
