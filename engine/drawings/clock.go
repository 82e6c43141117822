package drawings

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"eliasnaur.com/font/roboto/robotobold"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Clock is a clock face. Its Hour is 1 to 12.
type Clock struct{ Hour, Minute int }

// Clocks returns the times that have a picture: the whole and half hours.
func Clocks() (clocks []Clock) {
	for hour := 1; hour <= 12; hour++ {
		clocks = append(clocks, Clock{hour, 0}, Clock{hour, 30})
	}
	return clocks
}

// Name is the picture's name.
func (t Clock) Name() string { return fmt.Sprintf("clock-%02d%02d", t.Hour, t.Minute) }

func (t Clock) String() string { return fmt.Sprintf("%d:%02d", t.Hour, t.Minute) }

func (t Clock) draw() image.Image {
	scheme := schemes[(t.Hour+t.Minute/15)%len(schemes)]
	c := newCanvas(scheme.background)
	c.disc(point{}, 240, scheme.subject.shade)
	c.disc(point{-3, -4}, 235, scheme.subject.lit)
	c.disc(point{}, 214, cream)
	c.numerals()
	c.line(point{}, onDial(float64(t.Minute)/5, 138), 8, ink)
	c.line(point{}, onDial(float64(t.Hour)+float64(t.Minute)/60, 90), 14, red.lit)
	c.disc(point{}, 20, ink)
	return c.RGBA
}

// onDial is the point at a distance from the middle, in the direction of an hour.
func onDial(hour, distance float64) point {
	sin, cos := math.Sincos(hour * math.Pi / 6)
	return point{distance * sin, -distance * cos}
}

func (c canvas) numerals() {
	const size, height = 52, 37                                                     // in pixels
	roboto, _ := opentype.Parse(robotobold.TTF)                                     // It is built in.
	face, _ := opentype.NewFace(roboto, &opentype.FaceOptions{Size: size, DPI: 72}) // It never fails.
	pen := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(ink), Face: face}
	for hour := 1; hour <= 12; hour++ {
		numeral, at := strconv.Itoa(hour), onDial(float64(hour), 175)
		pen.Dot = fixed.P(side/2+int(at.x), side/2+int(at.y)+height/2)
		pen.Dot.X -= pen.MeasureString(numeral) / 2
		pen.DrawString(numeral)
	}
}
