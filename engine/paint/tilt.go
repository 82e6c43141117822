package paint

import (
	"image"
	"image/draw"
	"math"
)

// tiltedSpec is a texture that is turned about a point. It is turned once, here,
// since a graphics card would leave its edges jagged.
type tiltedSpec struct {
	upright textureSpec
	angle   float64
	x, y    float64
}

func (s tiltedSpec) render() image.Image {
	upright := s.upright.render()
	from := image.NewRGBA(upright.Bounds())
	draw.Draw(from, from.Rect, upright, from.Rect.Min, draw.Src)
	sin, cos := math.Sincos(s.angle)
	out := image.NewRGBA(from.Rect.Inset(-int(math.Abs(sin)*float64(max(from.Rect.Dx(), from.Rect.Dy()))/2) - 2))
	for y := out.Rect.Min.Y; y < out.Rect.Max.Y; y++ {
		for x := out.Rect.Min.X; x < out.Rect.Max.X; x++ {
			dx, dy := float64(x)+0.5-s.x, float64(y)+0.5-s.y
			blend(out.Pix[out.PixOffset(x, y):][:4], from, s.x+dx*cos+dy*sin-0.5, s.y-dx*sin+dy*cos-0.5)
		}
	}
	return out
}

// blend fills a pixel from the four that lie around a point.
func blend(pixel []byte, from *image.RGBA, x, y float64) {
	var sum [4]float64
	left, top := int(math.Floor(x)), int(math.Floor(y))
	for _, at := range [4]image.Point{{left, top}, {left + 1, top}, {left, top + 1}, {left + 1, top + 1}} {
		if at.In(from.Rect) {
			weight := (1 - math.Abs(x-float64(at.X))) * (1 - math.Abs(y-float64(at.Y)))
			for channel, value := range from.Pix[from.PixOffset(at.X, at.Y):][:4] {
				sum[channel] += weight * float64(value)
			}
		}
	}
	for channel, value := range sum {
		pixel[channel] = uint8(value + 0.5)
	}
}
