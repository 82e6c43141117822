package scale

import "image"

// averagePlanes scales a JPEG's three planes as they are, so that only the few
// pixels that remain are ever converted to RGB.
func averagePlanes(size image.Point, photo *image.YCbCr, part image.Rectangle) *image.YCbCr {
	photo = photo.SubImage(part).(*image.YCbCr)
	rows := func(plane []byte, stride int) func(int) []byte {
		return func(y int) []byte { return plane[y*stride:] }
	}
	chroma := image.Pt(
		photo.COffset(part.Max.X-1, part.Min.Y)+1,
		photo.COffset(part.Min.X, part.Max.Y-1)/photo.CStride+1,
	)
	scaled := image.NewYCbCr(image.Rectangle{Max: size}, image.YCbCrSubsampleRatio444)
	average(scaled.Y, size, rows(photo.Y, photo.YStride), part.Size(), 1)
	average(scaled.Cb, size, rows(photo.Cb, photo.CStride), chroma, 1)
	average(scaled.Cr, size, rows(photo.Cr, photo.CStride), chroma, 1)
	return scaled
}

// average scales rows of size from into out, which has size to. Each source pixel is weighted by how much of
// it the new pixel covers.
func average(out []byte, to image.Point, row func(y int) []byte, from image.Point, channels int) {
	across := overlaps(to.X, from.X)
	sums := make([]float32, from.X*channels)
	for y, down := range overlaps(to.Y, from.Y) {
		clear(sums)
		for _, old := range down {
			for i, sample := range row(old.index)[:len(sums)] {
				sums[i] += old.weight * float32(sample)
			}
		}
		for x, columns := range across {
			for channel := range channels {
				sum := float32(0.5)
				for _, old := range columns {
					sum += old.weight * sums[old.index*channels+channel]
				}
				out[(y*to.X+x)*channels+channel] = byte(min(sum, 255))
			}
		}
	}
}

// overlap is an old row or column, and its share of a new one.
type overlap struct {
	index  int
	weight float32
}

// overlaps lists, for each new row or column, the old ones under it.
func overlaps(to, from int) [][]overlap {
	all := make([][]overlap, to)
	for i := range all {
		// Positions are measured on a line of length to × from, so that both old and new pixels begin and end
		// at whole numbers.
		start, end := i*from, (i+1)*from
		for old := start / to; old*to < end; old++ {
			shared := min(end, (old+1)*to) - max(start, old*to)
			all[i] = append(all[i], overlap{old, float32(shared) / float32(from)})
		}
	}
	return all
}
