package scale

import (
	"image"
	"image/color"
	"image/draw"
)

// Ground is a colour to show around a picture. If its edges are plain, that is
// theirs, and leaves no seam. Otherwise it is calm, with a little of theirs.
func Ground(picture image.Image, calm color.NRGBA) (ground color.NRGBA, isPlain bool) {
	const perEdge, plainWithin = 12, 24
	b, beneath := picture.Bounds(), [3]int{int(calm.R), int(calm.G), int(calm.B)}
	sum, least, most := [3]int{}, [3]int{255, 255, 255}, [3]int{}
	for i := range perEdge {
		x, y := b.Min.X+i*b.Dx()/perEdge, b.Min.Y+i*b.Dy()/perEdge
		for _, at := range [4]image.Point{{x, b.Min.Y}, {x, b.Max.Y - 1}, {b.Min.X, y}, {b.Max.X - 1, y}} {
			r, g, b, a := picture.At(at.X, at.Y).RGBA()
			for channel, value := range [3]uint32{r, g, b} {
				seen := int(value>>8) + beneath[channel]*int(255-a>>8)/255
				sum[channel], least[channel], most[channel] = sum[channel]+seen, min(
					least[channel],
					seen,
				), max(
					most[channel],
					seen,
				)
			}
		}
	}
	isPlain = max(most[0]-least[0], most[1]-least[1], most[2]-least[2]) <= plainWithin
	mixed := func(channel int) uint8 {
		average := sum[channel] / (4 * perEdge)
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

// Cropped is a part of a picture. What reaches outside it gets its Ground.
func Cropped(picture image.Image, part image.Rectangle, calm color.NRGBA) *image.RGBA {
	if part.In(picture.Bounds()) {
		return copyOf(picture, part)
	}
	cropped := image.NewRGBA(image.Rectangle{Max: part.Size()})
	ground, _ := Ground(picture, calm)
	draw.Draw(cropped, cropped.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	draw.Draw(cropped, cropped.Rect, picture, part.Min, draw.Over)
	return cropped
}
