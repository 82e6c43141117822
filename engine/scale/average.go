package scale

import (
	"encoding/binary"
	"image"
)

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

// wholeWeight is what the weights under a new pixel add up to. A weighted sum of bytes then fits in 16 bits.
const wholeWeight = 256

// average scales rows of size from into out, which has size to. Each source pixel is weighted by how much of
// it the new pixel covers.
func average(out []byte, to image.Point, row func(y int) []byte, from image.Point, channels int) {
	const divisor = wholeWeight * wholeWeight
	across := overlaps(to.X, from.X)
	sums := newRowSums(from.X * channels)
	for y, down := range overlaps(to.Y, from.Y) {
		for _, old := range down {
			sums.add(row(old.index), old.weight)
		}
		totals := sums.take()
		for x, columns := range across {
			for channel := range channels {
				sum := uint64(divisor / 2)
				for _, old := range columns {
					sum += old.weight * uint64(totals[old.index*channels+channel])
				}
				out[(y*to.X+x)*channels+channel] = byte(sum / divisor)
			}
		}
	}
}

// rowSums adds up rows of bytes, eight bytes at a time. Each of its numbers holds four sums of 16 bits.
type rowSums struct {
	even, odd []uint64 // the sums of the bytes at even and at odd places
	row       []byte   // with room for a whole last eight
	totals    []uint16
}

func newRowSums(length int) *rowSums {
	eights := (length + 7) / 8
	return &rowSums{
		even:   make([]uint64, eights),
		odd:    make([]uint64, eights),
		row:    make([]byte, 8*eights),
		totals: make([]uint16, 8*eights),
	}
}

func (s *rowSums) add(row []byte, weight uint64) {
	const everyOtherByte = 0x00ff00ff00ff00ff
	copy(s.row, row)
	for i := range s.even {
		eight := binary.LittleEndian.Uint64(s.row[8*i:])
		s.even[i] += weight * (eight & everyOtherByte)
		s.odd[i] += weight * (eight >> 8 & everyOtherByte)
	}
}

// take returns the sum for each byte of a row, and starts over.
func (s *rowSums) take() []uint16 {
	for i, even := range s.even {
		odd := s.odd[i]
		*(*[8]uint16)(s.totals[8*i:]) = [8]uint16{
			uint16(even), uint16(odd),
			uint16(even >> 16), uint16(odd >> 16),
			uint16(even >> 32), uint16(odd >> 32),
			uint16(even >> 48), uint16(odd >> 48),
		}
	}
	clear(s.even)
	clear(s.odd)
	return s.totals
}

// overlap is an old row or column, and its share of a new one.
type overlap struct {
	index  int
	weight uint64
}

// overlaps lists, for each new row or column, the old ones under it.
func overlaps(to, from int) [][]overlap {
	all := make([][]overlap, to)
	for i := range all {
		// Positions are measured on a line of length to × from, so that both old and new pixels begin and end
		// at whole numbers.
		start, end := i*from, (i+1)*from
		given := 0
		for old := start / to; old*to < end; old++ {
			covered := min(end, (old+1)*to) - start
			weight := (covered*wholeWeight+from/2)/from - given
			all[i] = append(all[i], overlap{old, uint64(weight)})
			given += weight
		}
	}
	return all
}
