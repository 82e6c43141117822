package scale

import (
	"image"
	"image/color"
	"image/draw"
)

// Background returns a background colour to show around a picture. If the picture's edges have one plain colour,
// it returns that, so that no seam shows. Otherwise it returns neutral, tinted with the edges' average.
func Background(picture image.Image, neutral color.NRGBA) (ground color.NRGBA, isPlain bool) {
	const samplesPerEdge, tolerance = 12, 24
	b := picture.Bounds()
	beneath := [3]int{int(neutral.R), int(neutral.G), int(neutral.B)}
	var sum, most [3]int
	least := [3]int{255, 255, 255}
	for i := range samplesPerEdge {
		x, y := b.Min.X+i*b.Dx()/samplesPerEdge, b.Min.Y+i*b.Dy()/samplesPerEdge
		for _, at := range [4]image.Point{{x, b.Min.Y}, {x, b.Max.Y - 1}, {b.Min.X, y}, {b.Max.X - 1, y}} {
			r, g, b, a := picture.At(at.X, at.Y).RGBA()
			for channel, value := range [3]uint32{r, g, b} {
				seen := int(value>>8) + beneath[channel]*int(255-a>>8)/255
				sum[channel] += seen
				least[channel] = min(least[channel], seen)
				most[channel] = max(most[channel], seen)
			}
		}
	}
	isPlain = max(most[0]-least[0], most[1]-least[1], most[2]-least[2]) <= tolerance
	mixed := func(channel int) uint8 {
		average := sum[channel] / (4 * samplesPerEdge)
		if isPlain {
			return uint8(average)
		}
		return uint8((average + 3*beneath[channel]) / 4)
	}
	return color.NRGBA{R: mixed(0), G: mixed(1), B: mixed(2), A: 255}, isPlain
}

// Turned is a picture after a quarter turn clockwise.
func Turned(picture image.Image) *image.RGBA {
	from := copyOf(picture, picture.Bounds())
	w, h := from.Rect.Dx(), from.Rect.Dy()
	turned := image.NewRGBA(image.Rect(0, 0, h, w))
	for y := range h {
		for x := range w {
			copy(turned.Pix[turned.PixOffset(h-1-y, x):][:4], from.Pix[from.PixOffset(x, y):])
		}
	}
	return turned
}

// Cropped returns a part of a picture. Any area outside the picture is filled with its Background colour.
func Cropped(picture image.Image, part image.Rectangle, neutral color.NRGBA) *image.RGBA {
	if part.In(picture.Bounds()) {
		return copyOf(picture, part)
	}
	cropped := image.NewRGBA(image.Rectangle{Max: part.Size()})
	ground, _ := Background(picture, neutral)
	draw.Draw(cropped, cropped.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	draw.Draw(cropped, cropped.Rect, picture, part.Min, draw.Over)
	return cropped
}
