package pictures

import (
	"encoding/binary"
	"image"
	"io"
)

// orientation is how a camera was held, from 1 to 8, or 0 if the file does not say.
type orientation int

func (o orientation) isSideways() bool { return o >= 5 }

// apply turns a picture upright.
func (o orientation) apply(stored *image.RGBA) *image.RGBA {
	if o < 2 {
		return stored
	}
	// Each orientation is up to two mirrorings, and then perhaps a swap of the axes.
	mirrorX := o == 2 || o == 3 || o == 7 || o == 8
	mirrorY := o == 3 || o == 4 || o == 6 || o == 7
	size := stored.Rect.Size()
	bounds := image.Rectangle{Max: size}
	if o.isSideways() {
		bounds.Max = image.Pt(size.Y, size.X)
	}
	upright := image.NewRGBA(bounds)
	for y := range size.Y {
		for x := range size.X {
			to := image.Pt(x, y)
			if mirrorX {
				to.X = size.X - 1 - x
			}
			if mirrorY {
				to.Y = size.Y - 1 - y
			}
			if o.isSideways() {
				to.X, to.Y = to.Y, to.X
			}
			upright.SetRGBA(to.X, to.Y, stored.RGBAAt(x, y))
		}
	}
	return upright
}

const exifPrefix = "Exif\x00\x00"

// exifOrientation reads EXIF data. Damaged data is no reason to refuse a photo,
// so it counts as none.
func exifOrientation(r io.ReaderAt) orientation {
	const orientationTag = 0x0112
	if value := tiffNumber(r, orientationTag); value <= 8 {
		return orientation(value)
	}
	return 0
}

// tiffNumber is a tag's value, or 0, in a TIFF file or in EXIF data, which is laid out like one.
func tiffNumber(r io.ReaderAt, tag uint16) uint32 {
	const entrySize, longType = 12, 4
	var base int64
	if has(bytesAt(r, 0, len(exifPrefix)), 0, exifPrefix) {
		base = int64(len(exifPrefix))
	}
	start := bytesAt(r, base, 8)
	var order binary.ByteOrder
	switch {
	case has(start, 0, "II*\x00"):
		order = binary.LittleEndian
	case has(start, 0, "MM\x00*"):
		order = binary.BigEndian
	default:
		return 0
	}
	directory := base + int64(order.Uint32(start[4:]))
	count := bytesAt(r, directory, 2)
	if count == nil {
		return 0
	}
	for i := range int64(order.Uint16(count)) {
		entry := bytesAt(r, directory+2+i*entrySize, entrySize)
		if entry == nil {
			break
		}
		switch {
		case order.Uint16(entry) != tag:
		case order.Uint16(entry[2:]) == longType:
			return order.Uint32(entry[8:])
		default:
			return uint32(order.Uint16(entry[8:]))
		}
	}
	return 0
}

// pngOrientation looks only before the pixels, as browsers do.
func pngOrientation(r io.ReaderAt) orientation {
	offset := int64(8)
	for range maxSegments {
		chunk := bytesAt(r, offset, 8)
		if chunk == nil || has(chunk, 4, "IDAT") {
			break
		}
		length := int64(binary.BigEndian.Uint32(chunk))
		if has(chunk, 4, "eXIf") {
			return exifOrientation(io.NewSectionReader(r, offset+8, length))
		}
		offset += 12 + length
	}
	return 0
}

func webpOrientation(r io.ReaderAt) orientation {
	const hasEXIF = 1 << 3
	offset := int64(12)
	if first := bytesAt(r, offset, 9); !has(first, 0, "VP8X") || first[8]&hasEXIF == 0 {
		return 0
	}
	for range maxSegments {
		chunk := bytesAt(r, offset, 8)
		if chunk == nil {
			break
		}
		length := int64(binary.LittleEndian.Uint32(chunk[4:]))
		if has(chunk, 0, "EXIF") {
			return exifOrientation(io.NewSectionReader(r, offset+8, length))
		}
		offset += 8 + length + length%2
	}
	return 0
}
