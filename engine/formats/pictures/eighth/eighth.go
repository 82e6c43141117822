// Package eighth decodes a JPEG at an eighth of its width and height.
//
// A JPEG stores the average of each block of 8 × 8 pixels by itself, and for a
// camera's photo those averages are just the size of a card. Taking only them
// is several times quicker than decoding the photo, in a small part of the
// memory. With those averages it also helps image/jpeg through a kind of file
// that it misreads; see DecodeWhole.
//
// The section numbers are those of ITU-T T.81. Its DC coefficient is here called
// the average, its AC coefficients the details, a component a plane, and an MCU a unit.
package eighth

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"slices"
)

// ErrUnusual is the error for a file that is damaged, or not in grey or YCbCr.
// A full decoder may still read it.
var ErrUnusual = errors.New("not an ordinary JPEG")

// The markers that matter (table B.1).
const (
	baseline      = 0xc0
	extended      = 0xc1
	progressive   = 0xc2
	huffmanTables = 0xc4
	firstRestart  = 0xd0
	lastRestart   = 0xd7
	endOfImage    = 0xd9
	startOfScan   = 0xda
	quantTables   = 0xdb
	restartEvery  = 0xdd
	adobe         = 0xee
)

type decoder struct {
	rest          []byte // what is not read yet
	size          image.Point
	isProgressive bool
	planes        []plane
	maxBlocks     image.Point         // the most blocks that a plane has in a unit
	steps         [4]int32            // of each quantization table, the one for the average
	codes         [2][4]*huffmanTable // for averages, and for details
	interval      int                 // units between restarts
	segments      []segment
}

// segment is a marker and all that follows it, up to the next.
type segment struct {
	marker byte
	data   []byte
}

// plane is the brightness, or one of the two colour differences.
type plane struct {
	id, table byte
	blocks    image.Point // in a unit
	step      int32       // 0 until the plane has been scanned
	stride    int
	averages  []int16
}

// Decode returns the small picture. It refuses a file whose size is not the
// given one, so that the caller's limits bound what is allocated.
func Decode(data []byte, size image.Point) (image.Image, error) {
	d, err := read(data, size)
	if err != nil {
		return nil, err
	}
	return d.join(d.units(d.maxBlocks), func(plane, x, y int) byte {
		p := &d.planes[plane]
		// What is stored is eight times the distance from mid-grey (A.3.3).
		level := (int32(p.averages[y*p.stride+x])*p.step+4)>>3 + 128
		return byte(min(max(level, 0), 255))
	}), nil
}

// read finds the segments, and the averages of every plane.
func read(data []byte, size image.Point) (*decoder, error) {
	const mostSegments = 1000
	if !bytes.HasPrefix(data, []byte("\xff\xd8")) || size.X <= 0 || size.Y <= 0 {
		return nil, ErrUnusual
	}
	d := &decoder{rest: data[2:], size: size}
	marker, ok := d.nextMarker()
	for ok && marker != endOfImage && len(d.segments) < mostSegments {
		current := segment{marker, d.rest}
		if !d.readSegment(marker) {
			return nil, ErrUnusual
		}
		marker, ok = d.nextMarker()
		if ok {
			current.data = current.data[:len(current.data)-len(d.rest)-2]
			d.segments = append(d.segments, current)
		}
	}
	isUnscanned := func(p plane) bool { return p.step == 0 }
	if marker != endOfImage || d.planes == nil || slices.ContainsFunc(d.planes, isUnscanned) {
		return nil, ErrUnusual
	}
	return d, nil
}

// nextMarker advances to the next marker, skipping any scan data and restart markers.
func (d *decoder) nextMarker() (marker byte, ok bool) {
	for {
		at := bytes.IndexByte(d.rest, 0xff)
		if at < 0 || at+1 == len(d.rest) {
			return 0, false
		}
		marker, d.rest = d.rest[at+1], d.rest[at+1:]
		if marker != 0 && marker != 0xff && (marker < firstRestart || marker > lastRestart) {
			d.rest = d.rest[1:]
			return marker, true
		}
	}
}

func (d *decoder) readSegment(marker byte) bool {
	if len(d.rest) < 2 {
		return false
	}
	length := int(binary.BigEndian.Uint16(d.rest))
	if length < 2 || length > len(d.rest) {
		return false
	}
	body := d.rest[2:length]
	d.rest = d.rest[length:]
	switch marker {
	case baseline, extended, progressive:
		d.isProgressive = marker == progressive
		return d.frame(body)
	case huffmanTables:
		return d.readHuffmanTables(body)
	case quantTables:
		return d.readSteps(body)
	case startOfScan:
		return d.scan(body)
	case restartEvery:
		if len(body) == 2 {
			d.interval = int(binary.BigEndian.Uint16(body))
		}
		return len(body) == 2
	case adobe:
		isRGB := len(body) >= 12 && bytes.HasPrefix(body, []byte("Adobe")) && body[11] == 0
		return !isRGB
	}
	return marker >= 0xe0 // Comments and metadata.
}

// frame reads the size and the planes (B.2.2).
func (d *decoder) frame(body []byte) bool {
	const start = 6
	if d.planes != nil || len(body) != start+3 && len(body) != start+3*3 || body[0] != 8 || body[start] == 'R' {
		return false
	}
	height := int(binary.BigEndian.Uint16(body[1:]))
	width := int(binary.BigEndian.Uint16(body[3:]))
	if d.size != image.Pt(width, height) {
		return false
	}
	for rest := body[start:]; len(rest) > 0; rest = rest[3:] {
		p := plane{id: rest[0], blocks: image.Pt(int(rest[1]>>4), int(rest[1]&0xf)), table: rest[2]}
		if !p.blocks.In(image.Rect(1, 1, 5, 5)) || p.table > 3 {
			return false
		}
		d.planes = append(d.planes, p)
		d.maxBlocks = image.Pt(max(d.maxBlocks.X, p.blocks.X), max(d.maxBlocks.Y, p.blocks.Y))
	}
	units := d.units(image.Pt(1, 1))
	for i := range d.planes {
		p := &d.planes[i]
		p.stride = units.X * p.blocks.X
		p.averages = make([]int16, p.stride*units.Y*p.blocks.Y)
	}
	return true
}

// units is how many units cover the picture, across and down, if each is split in parts.
func (d *decoder) units(parts image.Point) image.Point {
	return image.Pt(ceilDiv(d.size.X*parts.X, 8*d.maxBlocks.X), ceilDiv(d.size.Y*parts.Y, 8*d.maxBlocks.Y))
}

func ceilDiv(length, unit int) int { return (length + unit - 1) / unit }

// readSteps reads quantization tables (B.2.4.1).
func (d *decoder) readSteps(body []byte) bool {
	for len(body) > 0 {
		bytesEach, id := int(body[0]>>4)+1, body[0]&0xf
		if bytesEach > 2 || id > 3 || len(body) < 1+64*bytesEach {
			return false
		}
		d.steps[id] = int32(body[1])
		if bytesEach == 2 {
			d.steps[id] = int32(binary.BigEndian.Uint16(body[1:]))
		}
		body = body[1+64*bytesEach:]
	}
	return true
}

// join makes one picture of the planes, and stretches those that have fewer samples.
func (d *decoder) join(size image.Point, sample func(plane, x, y int) byte) image.Image {
	bounds := image.Rectangle{Max: size}
	samples := make([][]byte, len(d.planes))
	for i, p := range d.planes {
		samples[i] = make([]byte, 0, size.X*size.Y)
		for y := range size.Y {
			row := y * p.blocks.Y / d.maxBlocks.Y
			for x := range size.X {
				samples[i] = append(samples[i], sample(i, x*p.blocks.X/d.maxBlocks.X, row))
			}
		}
	}
	if len(samples) == 1 {
		return &image.Gray{Pix: samples[0], Stride: bounds.Dx(), Rect: bounds}
	}
	return &image.YCbCr{
		Y: samples[0], Cb: samples[1], Cr: samples[2], YStride: bounds.Dx(), CStride: bounds.Dx(),
		SubsampleRatio: image.YCbCrSubsampleRatio444, Rect: bounds,
	}
}
