package ui

import (
	"image/color"
	"math"
	"strconv"
)

// Color holds red, green, blue and opacity in its low 32 bits, as 0xRRGGBBAA. The higher bits record which two
// palette colours it was mixed from, and in what ratio, so that a Theme can replace them.
type Color uint64

const (
	role       = 1 << 32 // the unit of the first colour's index in the palette
	otherRole  = 1 << 40 // the unit of the second colour's index
	otherShare = 1 << 48 // the unit of the second colour's share, which runs from 0 to 255
)

// The palette.
const (
	Table     Color = 0xEADFC8FF + (iota+1)*role
	Recess    Color = 0xDDCFB0FF + (iota+1)*role // a dent in the table
	Edge      Color = 0xCDBC98FF + (iota+1)*role // the side of a paper tile
	Paper     Color = 0xFFF9EEFF + (iota+1)*role
	Cream     Color = 0xF3EAD7FF + (iota+1)*role // a tile that lies on paper
	Blank     Color = 0xFFFFFFFF + (iota+1)*role // a field, or a missing card
	White     Color = 0xFFFFFFFF + (iota+1)*role
	Ink       Color = 0x22304AFF + (iota+1)*role
	SoftInk   Color = 0x4C5670FF + (iota+1)*role
	Blue      Color = 0x2F62D6FF + (iota+1)*role
	DeepBlue  Color = 0x2148A6FF + (iota+1)*role
	PaleBlue  Color = 0xB9CCF5FF + (iota+1)*role
	BackFace  Color = 0x2F62D6FF + (iota+1)*role // of a hidden card
	BackSide  Color = 0x2148A6FF + (iota+1)*role
	Yellow    Color = 0xFFD23FFF + (iota+1)*role
	DeepGold  Color = 0xD9A514FF + (iota+1)*role
	Green     Color = 0x23794AFF + (iota+1)*role
	DeepGreen Color = 0x185A36FF + (iota+1)*role
	Red       Color = 0xC4263BFF + (iota+1)*role
	DeepRed   Color = 0x921A2BFF + (iota+1)*role
	Orange    Color = 0xF58238FF + (iota+1)*role
	Wood      Color = 0xA9703CFF + (iota+1)*role
	Overlay   Color = 0x1C2F66A8 + (iota+1)*role
)

var palette = [...]Color{
	0, Table, Recess, Edge, Paper, Cream, Blank, White, Ink, SoftInk, Blue, DeepBlue, PaleBlue, BackFace, BackSide,
	Yellow, DeepGold, Green, DeepGreen, Red, DeepRed, Orange, Wood, Overlay,
}

const black, white Color = 0x000000FF, 0xFFFFFFFF

// Fixed returns c without its link to the palette, so that no theme changes it.
func (c Color) Fixed() Color { return c % role }

// parts is the palette's colours that c is mixed from. The first is 0 for a fixed colour.
func (c Color) parts() (first, second Color, share float64) {
	return palette[uint8(c/role)], palette[uint8(c/otherRole)], float64(uint8(c/otherShare)) / 255
}

// main returns the palette colour that makes up most of c.
func (c Color) main() Color {
	first, second, share := c.parts()
	if share > 0.5 {
		return second
	}
	return first
}

// NRGBA is c for the image packages.
func (c Color) NRGBA() color.NRGBA {
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}

// ColorOf is the fixed Color that NRGBA gave.
func ColorOf(c color.NRGBA) Color {
	return Color(c.R)<<24 | Color(c.G)<<16 | Color(c.B)<<8 | Color(c.A)
}

// ParseColor reads "#RRGGBB".
func ParseColor(text string) (Color, bool) {
	if len(text) != 7 || text[0] != '#' {
		return 0, false
	}
	value, err := strconv.ParseUint(text[1:], 16, 24)
	return Color(value<<8 | 0xFF), err == nil
}

// Mix is the colour that lies t of the way from c to other.
func (c Color) Mix(other Color, t float64) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		from, to := float64(uint8(c>>shift)), float64(uint8(other>>shift))
		mixed |= Color(from+(to-from)*t+0.5) << shift
	}
	if first, second := c.main(), other.main(); first != 0 && second != 0 {
		mixed += first/role*role + second/role*otherRole + Color(255*t+0.5)*otherShare
	}
	return mixed
}

// Contrast is the ratio of two colours' luminance, from 1 to 21, as WCAG defines it.
func Contrast(a, b Color) float64 {
	x, y := a.luminance()+0.05, b.luminance()+0.05
	return max(x, y) / min(x, y)
}

// isReddish reports whether c could be taken for the red of a warning, as orange and pink can.
func (c Color) isReddish() bool {
	parts := c.NRGBA()
	red, green, blue := float64(parts.R), float64(parts.G), float64(parts.B)
	return red > 1.5*green && red > 1.15*blue
}

func (c Color) luminance() float64 {
	return 0.2126*linear[uint8(c>>24)] + 0.7152*linear[uint8(c>>16)] + 0.0722*linear[uint8(c>>8)]
}

// linear maps an sRGB channel value to linear light. It is a table because a theme needs it for every text, and
// math.Pow is slow.
var linear = func() (light [256]float64) {
	for channel := range light {
		value := float64(channel) / 255
		if value <= 0.04045 {
			light[channel] = value / 12.92
		} else {
			light[channel] = math.Pow((value+0.055)/1.055, 2.4)
		}
	}
	return light
}()
