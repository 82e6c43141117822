package pictures

import (
	"encoding/binary"
	"image"
	"io"

	"parlour/engine/locale"
)

// header is what a file says about its picture before the pixels begin.
type header struct {
	format         format
	width, height  int // as stored
	orientation    orientation
	memory         int64 // the most bytes that decoding it in full takes
	frameAt        int64 // where a JPEG's own picture begins, after any preview
	isOrdinaryJPEG bool  // it is a JPEG that is not in CMYK
}

// isLargeEnoughForEighth reports whether the picture is at least about eight times the size of a card.
func (h header) isLargeEnoughForEighth(longest int) bool {
	smallestCard := longest * 15 / 16
	return max(h.width, h.height) >= 8*smallestCard
}

// canDecodeEighth reports whether package eighth can probably be used instead of a full decoding.
func (h header) canDecodeEighth(longest int) bool {
	return h.isOrdinaryJPEG && h.isLargeEnoughForEighth(longest)
}

func (h header) upright() (width, height int) {
	if h.orientation.isSideways() {
		return h.height, h.width
	}
	return h.width, h.height
}

// readHeader reads a picture's header. It fails if the file is not a picture or exceeds a limit.
func readHeader(f *file, name string) (h header, err error) {
	defer recoverAsUnreadable(&err)
	format, known := formatOf(f.head)
	switch {
	case f.size > MaxBytes && (known || HasKnownExtension(name)):
		return h, tooManyBytes()
	case !known, format.extension == "tiff" && isRaw(name):
		return h, explainRefusal(name, f.head)
	case format.extension == "jpg":
		h, err = readJPEGHeader(f)
	case format.extension == heicExtension:
		h, known = readHEICHeader(f)
		if !known {
			return h, explainRefusal(name, f.head)
		}
	default:
		var config image.Config
		config, err = format.config(f.fromStart())
		h.format, h.width, h.height = format, config.Width, config.Height
		h.memory = memoryFor(f, h, config.ColorModel)
	}
	if err != nil {
		return h, unreadable(err)
	}
	if err := checkPixels(h.width, h.height); err != nil {
		return h, err
	}
	if err := h.checkMemory(); err != nil && !h.canDecodeEighth(CardSize) {
		return h, err
	}
	h.format = format
	if format.orientation != nil {
		h.orientation = format.orientation(f)
	}
	return h, nil
}

func checkPixels(width, height int) error {
	const longestSide = 1_000_000 // as in libpng; a single longer row could use up the memory
	switch {
	case width <= 0 || height <= 0:
		return unreadable(nil)
	case width > MaxPixels/height:
		return locale.NewMessage("content.picture-pixels", width, height, MaxPixels/1_000_000)
	case max(width, height) > longestSide:
		return unreadable(nil)
	}
	return nil
}

func tooManyBytes() error { return locale.NewMessage("content.picture-bytes", MaxBytes>>20) }

// recoverAsUnreadable, when deferred, turns a decoder's panic on a damaged file into an error.
func recoverAsUnreadable(err *error) {
	if recover() != nil {
		*err = unreadable(nil)
	}
}

// maxSegments limits how many segments are read, so that a file of countless tiny ones cannot stall us.
const maxSegments = 1 << 14

// readJPEGHeader jumps from segment to segment. The standard library would read
// through the previews and colour profiles that phones put in front.
func readJPEGHeader(r io.ReaderAt) (header, error) {
	const (
		baseline, extended, progressive = 0xc0, 0xc1, 0xc2
		firstRestart, startOfImage      = 0xd0, 0xd8
		endOfImage, startOfScan         = 0xd9, 0xda
		app1                            = 0xe1
	)
	var h header
	offset := int64(2)
	for range maxSegments {
		segment := bytesAt(r, offset, 10)
		if segment == nil {
			break
		}
		marker, length := segment[1], int64(binary.BigEndian.Uint16(segment[2:]))
		switch {
		case segment[0] != 0xff, marker == 0xff, marker == 0, firstRestart <= marker && marker <= startOfImage:
			offset++ // Padding, or stray bytes, which decoders pass over too.
			continue
		case marker == startOfScan, marker == endOfImage:
			return h, nil
		case marker == baseline, marker == extended, marker == progressive:
			h.height = int(binary.BigEndian.Uint16(segment[5:]))
			h.width = int(binary.BigEndian.Uint16(segment[7:]))
			componentCount := int(segment[9])
			h.frameAt = offset
			h.isOrdinaryJPEG = componentCount <= 3
			h.memory = jpegMemory(h, bytesAt(r, offset+10, 3*componentCount), marker == progressive)
			if h.orientation != 0 {
				return h, nil
			}
		case marker == app1 && h.orientation == 0 && has(segment, 4, exifPrefix):
			h.orientation = exifOrientation(io.NewSectionReader(r, offset+4, max(length-2, 0)))
		}
		offset += 2 + length
	}
	if h.width == 0 {
		return h, io.ErrUnexpectedEOF
	}
	return h, nil
}
