package pictures

import (
	"image"
	"image/draw"
)

// reduce makes each pixel the average of factor × factor pixels. It never holds
// a second copy of the original.
func reduce(original image.Image, factor int) image.Image {
	from := original.Bounds().Size()
	to := image.Pt(max(from.X/factor, 1), max(from.Y/factor, 1))
	if photo, ok := original.(*image.YCbCr); ok {
		return reducePhoto(photo, to)
	}
	// RGBA is premultiplied, so the colour of clear pixels does not bleed out.
	line := image.NewRGBA(image.Rect(0, 0, from.X, 1))
	row := func(y int) []byte {
		draw.Draw(line, line.Rect, original, image.Pt(0, y), draw.Src)
		return line.Pix
	}
	reduced := image.NewRGBA(image.Rectangle{Max: to})
	average(reduced.Pix, to, row, from, 4)
	return reduced
}

// reducePhoto averages a JPEG's three planes as they are, so that only the few
// pixels that remain are ever converted to RGB.
func reducePhoto(photo *image.YCbCr, to image.Point) image.Image {
	rows := func(plane []byte, stride int) func(int) []byte {
		return func(y int) []byte { return plane[y*stride:] }
	}
	luma := photo.Rect.Size()
	chroma := image.Pt(photo.COffset(luma.X-1, 0)+1, photo.COffset(0, luma.Y-1)/photo.CStride+1)
	reduced := image.NewYCbCr(image.Rectangle{Max: to}, image.YCbCrSubsampleRatio444)
	average(reduced.Y, to, rows(photo.Y, photo.YStride), luma, 1)
	average(reduced.Cb, to, rows(photo.Cb, photo.CStride), chroma, 1)
	average(reduced.Cr, to, rows(photo.Cr, photo.CStride), chroma, 1)
	return reduced
}

// average fills out, which has the size to, from rows that have the size from.
func average(out []byte, to image.Point, row func(y int) []byte, from image.Point, channels int) {
	columns := make([]uint32, from.X*channels)
	for y := range to.Y {
		top, bottom := span(y, to.Y, from.Y)
		clear(columns)
		for line := top; line < bottom; line++ {
			for i, sample := range row(line)[:len(columns)] {
				columns[i] += uint32(sample)
			}
		}
		for x := range to.X {
			left, right := span(x, to.X, from.X)
			area := uint32((right - left) * (bottom - top))
			for channel := range channels {
				sum := area / 2
				for column := left; column < right; column++ {
					sum += columns[column*channels+channel]
				}
				out[(y*to.X+x)*channels+channel] = byte(sum / area)
			}
		}
	}
}

// span is the part of a length that the i-th of n equal shares covers.
func span(i, n, length int) (start, end int) {
	start = i * length / n
	return start, max((i+1)*length/n, start+1)
}
