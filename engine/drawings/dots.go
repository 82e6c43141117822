package drawings

import (
	"image"
	"strconv"
	"strings"
)

// MaxDots is the highest number that has a picture.
const MaxDots = 20

// Dots is the name of the picture of 1 to MaxDots dots.
func Dots(count int) string { return "dots-" + strconv.Itoa(count) }

// dice holds the dot patterns for the numbers 1 to 9, as three rows of three.
var dice = []string{
	"... .o. ...",
	"..o ... o..",
	"..o .o. o..",
	"o.o ... o.o",
	"o.o .o. o.o",
	"o.o o.o o.o",
	"o.o ooo o.o",
	"ooo o.o ooo",
	"ooo ooo ooo",
}

func drawDots(count int) image.Image {
	scheme := schemes[count%len(schemes)]
	c := newCanvas(scheme.background)
	if count <= len(dice) {
		for i, mark := range strings.ReplaceAll(dice[count-1], " ", "") {
			if mark == 'o' {
				c.bead(point{float64(i%3-1) * 142, float64(i/3-1) * 142}, 58, scheme.subject)
			}
		}
		return c.RGBA
	}
	// Rows of five, with the second ten set apart, so that nobody has to count one by one.
	const step, gap = 90, 28
	top := func(i int) float64 { return float64(i/5*step + i/10*gap) }
	for i := range count {
		c.bead(point{float64(i%5-2) * step, top(i) - top(count-1)/2}, 38, []shaded{red, blue}[i/10])
	}
	return c.RGBA
}

func (c canvas) bead(at point, radius float64, paint shaded) {
	towardsLight := func(share float64) point { return point{at.x - radius*share, at.y - radius*share} }
	c.disc(at, radius, paint.shade)
	c.disc(towardsLight(0.07), radius*0.9, paint.lit)
	c.disc(towardsLight(0.38), radius*0.15, cream)
}
