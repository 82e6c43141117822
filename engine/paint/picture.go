package paint

import (
	"image"
	"image/draw"

	"parlour/engine/scale"
	"parlour/engine/ui"
)

// pictureSpec is a picture in a rounded box. It is cropped to fill the box, or shown whole on a plain background.
type pictureSpec struct {
	picture      image.Image
	w, h, radius int
	bare         bool // it is shown whole, with no background
}

func (s pictureSpec) render() image.Image {
	pixels := ui.PixelsOf(s.picture)
	part, w, h := pixels.Bounds(), s.w, s.h
	out := image.NewRGBA(image.Rect(0, 0, s.w, s.h))
	// A 3:2 photo keeps its subject when it is cropped to a square. An object on a plain background may reach the
	// edges, so such a picture is cropped less.
	maxCropRatio := 1.01
	if !s.bare {
		ground, isPlain := scale.Background(pixels, ui.Cream.NRGBA())
		draw.Draw(out, out.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
		maxCropRatio = 1.55
		if isPlain {
			maxCropRatio = 1.1
		}
	}
	switch ratio := float64(part.Dx()*s.h) / float64(part.Dy()*s.w); {
	case ratio > maxCropRatio:
		h = max(1, int(float64(h)/ratio))
	case ratio < 1/maxCropRatio:
		w = max(1, int(float64(w)*ratio))
	default:
		spare := image.Pt(max(0, part.Dx()-part.Dy()*w/h), max(0, part.Dy()-part.Dx()*h/w))
		corner := image.Pt(spare.X/2, spare.Y/3) // Faces are mostly above the middle.
		part = image.Rectangle{part.Min.Add(corner), part.Max.Sub(spare).Add(corner)}
	}
	scaled := scale.To(image.Pt(w, h), pixels, part)
	draw.Draw(out, scaled.Rect.Add(image.Pt((s.w-w)/2, (s.h-h)/2)), scaled, image.Point{}, draw.Over)
	for i := 0; i < len(out.Pix); i += 4 {
		if cover := distanceInside(i/4%s.w, i/4/s.w, s.w, s.h, s.radius) + 0.5; cover < 1 {
			for channel := i; channel < i+4; channel++ {
				out.Pix[channel] = uint8(float64(out.Pix[channel]) * max(0, cover))
			}
		}
	}
	return out
}
