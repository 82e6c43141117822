package eighth

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/jpeg"
	mathbits "math/bits"
)

// DecodeWhole returns the picture at full size, for the files that image/jpeg
// misreads: where a plane is scanned alone, it counts the interval between
// restarts in whole units, and not in blocks. In a grey picture the two are the
// same, so each plane is handed to it as a grey picture of its own.
func DecodeWhole(data []byte, size image.Point) (image.Image, error) {
	d, err := read(data, size)
	if err != nil {
		return nil, err
	}
	greys := make([]*image.Gray, len(d.planes))
	for i, p := range d.planes {
		grey, err := jpeg.Decode(bytes.NewReader(d.greyFile(p)))
		if err != nil {
			return nil, ErrUnusual
		}
		greys[i] = grey.(*image.Gray)
	}
	return d.join(size, func(plane, x, y int) byte { return greys[plane].GrayAt(x, y).Y }), nil
}

// greyFile is a JPEG of one plane, with the tables and the scans that the file has for it.
func (d *decoder) greyFile(p plane) []byte {
	const planeCountAt, firstPlaneAt, bandAt = 2, 3, 5 // in a scan
	file := []byte("\xff\xd8")
	for _, s := range d.segments {
		switch s.marker {
		case baseline, extended, progressive:
			width := ceilDiv(d.size.X*p.blocks.X, d.maxBlocks.X)
			height := ceilDiv(d.size.Y*p.blocks.Y, d.maxBlocks.Y)
			frame := []byte{8} // bits per sample
			frame = binary.BigEndian.AppendUint16(frame, uint16(height))
			frame = binary.BigEndian.AppendUint16(frame, uint16(width))
			frame = append(frame, 1, p.id, 0x11, p.table) // one plane, with one block per unit
			file = appendSegment(file, s.marker, frame...)
		case huffmanTables, quantTables, restartEvery:
			file = append(append(file, 0xff, s.marker), s.data...)
		case startOfScan:
			if s.data[planeCountAt] == 1 && s.data[firstPlaneAt] == p.id && (!d.isProgressive || s.data[bandAt] > 0) {
				file = append(append(file, 0xff, s.marker), s.data...)
			}
		}
	}
	if d.isProgressive {
		file = d.appendAverages(file, p)
	}
	return append(file, 0xff, endOfImage)
}

func appendSegment(file []byte, marker byte, body ...byte) []byte {
	file = append(file, 0xff, marker)
	file = binary.BigEndian.AppendUint16(file, uint16(2+len(body)))
	return append(file, body...)
}

// appendAverages writes a plane's averages as a scan (F.1.2.1), since the file has
// them mixed with those of the other planes. Each length is its own code word.
func (d *decoder) appendAverages(file []byte, p plane) []byte {
	const wordBits, lengths = 5, 17
	table := make([]byte, 1+16)
	table[wordBits] = lengths
	for length := range byte(lengths) {
		table = append(table, length)
	}
	file = appendSegment(file, huffmanTables, table...)
	file = appendSegment(file, restartEvery, 0, 0)
	file = appendSegment(file, startOfScan, 1, p.id, 0, 0, 0, 0)

	buffer, count := 0, 0
	put := func(value, length int) {
		buffer = buffer<<length | value&(1<<length-1)
		for count += length; count >= 8; count -= 8 {
			file = append(file, byte(buffer>>(count-8)))
			if file[len(file)-1] == 0xff {
				file = append(file, 0)
			}
		}
	}
	blocks, previous := d.units(p.blocks), 0
	for y := range blocks.Y {
		for _, average := range p.averages[y*p.stride:][:blocks.X] {
			difference := int(average) - previous
			length := mathbits.Len(uint(max(difference, -difference)))
			previous = int(average)
			if difference < 0 {
				difference--
			}
			put(length, wordBits)
			put(difference, length)
		}
	}
	put(0x7f, 7) // Ones fill the last byte.
	return file
}
