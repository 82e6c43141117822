package pictures

import (
	"encoding/binary"
	"image"
	"io"
	"iter"
	"slices"

	"parlour/engine/locale"
)

// A HEIC file is boxes within boxes. Its header is read here, since the decoder
// takes a second to start, and is not part of the browser's program.

const heicExtension = "heic"

func isHEIC(head []byte) bool {
	return has(head, 4, "ftyp") && has(head, 8, "hei", "hev", "mif1", "msf1")
}

func unreadableHEIC() error { return locale.NewMessage("content.picture-heic") }

// box is one part of a file. Its kind is "" if it is cut short.
type box struct {
	kind string
	body *io.SectionReader
}

// boxes yields the boxes inside b, starting at an offset.
func (b box) boxes(at int64) iter.Seq[box] {
	return func(yield func(box) bool) {
		for count := 0; count < maxSegments && at+8 <= b.body.Size(); count++ {
			size := b.number(at, 4)
			start := int64(8)
			left := b.body.Size() - at
			switch size {
			case 0:
				size = left
			case 1:
				size, start = b.number(at+8, 8), 16
			}
			if size < start || size > left {
				yield(noBox())
				return
			}
			kind := string(bytesAt(b.body, at+4, 4))
			body := io.NewSectionReader(b.body, at+start, size-start)
			if !yield(box{kind, body}) {
				return
			}
			at += size
		}
	}
}

func noBox() box { return box{body: io.NewSectionReader(nil, 0, 0)} }

func (b box) find(at int64, kind string) box {
	for inner := range b.boxes(at) {
		if inner.kind == kind {
			return inner
		}
	}
	return noBox()
}

// number reads a big-endian integer. It returns 0 beyond the end of the box.
func (b box) number(at int64, bytes int) int64 {
	var padded [8]byte
	copy(padded[8-bytes:], bytesAt(b.body, at, bytes))
	return int64(binary.BigEndian.Uint64(padded[:]))
}

// versionAndFlagsSize is the length of the version and flags that begin some boxes.
const versionAndFlagsSize = 4

// idBytes is the length of an item's number in a box that has versions.
func (b box) idBytes() int { return 2 + 2*int(min(b.number(0, 1), 1)) }

// readHEICHeader returns the size after the rotations that the file specifies, since the decoders apply those.
func readHEICHeader(f *file) (h header, ok bool) {
	meta := box{body: f.fromStart()}.find(0, "meta")
	primary, properties := meta.find(versionAndFlagsSize, "pitm"), meta.find(versionAndFlagsSize, "iprp")
	all := slices.Collect(properties.find(0, "ipco").boxes(0))
	hasTransform := false
	primaryID := primary.number(versionAndFlagsSize, primary.idBytes())
	for _, place := range propertiesOf(primaryID, properties.find(0, "ipma")) {
		if place < 1 || place > len(all) {
			continue
		}
		switch property := all[place-1]; property.kind {
		case "ispe":
			h.width, h.height = int(property.number(4, 4)), int(property.number(8, 4))
		case "clap": // A crop, as two fractions.
			h.width = min(h.width, int(property.number(0, 4)/max(property.number(4, 4), 1)))
			h.height = min(h.height, int(property.number(8, 4)/max(property.number(12, 4), 1)))
		case "imir":
			hasTransform = true
		case "irot":
			hasTransform = true
			if quarterTurns := property.number(0, 1); quarterTurns%2 == 1 {
				h.width, h.height = h.height, h.width
			}
		}
	}
	if !hasTransform {
		h.orientation = heicEXIFOrientation(f, meta)
	}
	for _, property := range all {
		if property.kind == "ispe" { // The picture may be cut from a larger one.
			width := min(property.number(4, 4), MaxPixels)
			height := min(property.number(8, 4), MaxPixels)
			h.memory = max(h.memory, heicMemory(width*height))
		}
	}
	return h, h.width > 0 && slices.ContainsFunc(all, func(b box) bool { return b.kind == "hvcC" })
}

// propertiesOf returns the positions of an item's properties in the property list, counted from 1.
func propertiesOf(item int64, table box) (places []int) {
	idBytes, placeBytes := table.idBytes(), 1+int(table.number(3, 1)&1)
	at := int64(versionAndFlagsSize + 4)
	for range min(table.number(versionAndFlagsSize, 4), maxSegments) {
		id, count := table.number(at, idBytes), table.number(at+int64(idBytes), 1)
		at += int64(idBytes) + 1
		if id == item {
			for i := range count { // The top bit is a flag.
				entry := int(table.number(at+i*int64(placeBytes), placeBytes))
				places = append(places, entry&(1<<(8*placeBytes-1)-1))
			}
			break
		}
		at += count * int64(placeBytes)
	}
	return places
}

// isWholeHEIC reports whether the file has its pixels, and no box is cut short.
func isWholeHEIC(f *file) (hasPixels bool) {
	for b := range (box{body: f.fromStart()}).boxes(0) {
		if b.kind == "" {
			return false
		}
		hasPixels = hasPixels || b.kind == "mdat"
	}
	return hasPixels
}

func decodeHEICCard(f *file, h header, longest int) (image.Image, error) {
	if !isWholeHEIC(f) {
		return nil, unreadableHEIC()
	}
	decoded, err := decodeHEIC(f.fromStart())
	if err != nil {
		return nil, err
	}
	return h.orientation.apply(shrink(decoded, longest)), nil
}
