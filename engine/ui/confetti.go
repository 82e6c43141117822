package ui

import (
	"math"
	"math/rand/v2"

	"parlour/engine/tick"
)

// Confetti celebrates a win that came at a moment, and then stops.
func (s *Screen) Confetti(won tick.Moment, pieces int) {
	t := s.ProgressSince(won, tick.PerSecond)
	if t == 1 {
		return
	}
	colors := []Color{Yellow, Blue, Red, Green, Orange, PaleBlue}
	// The fixed seed gives the same pieces at every tick.
	scatter := rand.New(rand.NewPCG(uint64(won), 0))
	from, reach := s.Area.Middle(), max(s.Area.W, s.Area.H)/2
	for i := range pieces {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + scatter.Float64()) / float64(pieces))
		distance := reach * tick.Mix(0.45, 1, scatter.Float64()) * tick.EaseOut(t)
		box := Rect{from.X, from.Y, 30, 30}.Shift(-15, -15)
		flight := Motion{X: sin * distance, Y: cos*distance*0.8 + reach*0.3*(t*t-t/2), Fade: max(0, 4*t-3)}
		s.Move(flight, func() {
			switch color := colors[i%len(colors)]; i % 4 {
			case 0:
				s.Fill(box.Inset(7), 8, color)
			case 1:
				s.Draw(box, IconSparkle, color)
			default:
				s.Draw(box, IconStar, color)
			}
		})
	}
}
