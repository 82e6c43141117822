package ui

import "image/color"

// Color is red, green, blue and opacity, as 0xRRGGBBAA.
type Color uint32

// The palette.
const (
	Table     Color = 0xEADFC8FF
	Hollow    Color = 0xDDCFB0FF // a dent in the table
	Edge      Color = 0xCDBC98FF // the side of a paper tile
	Paper     Color = 0xFFF9EEFF
	Cream     Color = 0xF3EAD7FF // a tile that lies on paper
	White     Color = 0xFFFFFFFF
	Ink       Color = 0x22304AFF
	SoftInk   Color = 0x4C5670FF
	Blue      Color = 0x2F62D6FF
	DeepBlue  Color = 0x2148A6FF
	PaleBlue  Color = 0xB9CCF5FF
	Yellow    Color = 0xFFD23FFF
	DeepGold  Color = 0xD9A514FF
	Green     Color = 0x23794AFF
	DeepGreen Color = 0x185A36FF
	Red       Color = 0xC4263BFF
	DeepRed   Color = 0x921A2BFF
	Orange    Color = 0xF58238FF
	Wood      Color = 0xA9703CFF
	Veil      Color = 0x1C2F66A8
)

const (
	// Finger is the least width and height of anything that can be pressed.
	Finger = 44
	// Quick is the length of a small motion, in ticks.
	Quick = 10
	// Slow is the length of a motion that has to be followed.
	Slow = 18

	depth = 4 // how far a tile stands above the table
)

// NRGBA is c for the image packages.
func (c Color) NRGBA() color.NRGBA {
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}

// ColorOf is the Color that NRGBA gave.
func ColorOf(c color.NRGBA) Color {
	return Color(c.R)<<24 | Color(c.G)<<16 | Color(c.B)<<8 | Color(c.A)
}

// Mix is the colour that lies t of the way from c to other.
func (c Color) Mix(other Color, t float64) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		from, to := float64(uint8(c>>shift)), float64(uint8(other>>shift))
		mixed |= Color(from+(to-from)*t+0.5) << shift
	}
	return mixed
}
