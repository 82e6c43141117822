package eighth

import (
	"image"
	"slices"
)

// scan is one pass over some of the planes.
type scan struct {
	bits
	parts      []scanned
	hasDetails bool // they have no stated length, so skipping them means decoding them
	isRefining bool // it adds one bit to each average
	shift      byte
}

// scanned is a plane's part in a scan.
type scanned struct {
	*plane
	shape           image.Point // its blocks in a unit of this scan
	average, detail *huffmanTable
	previous        int32
}

// scan reads a scan's header (B.2.3), and the scan if it has averages.
func (d *decoder) scan(header []byte) bool {
	if len(header) < 6 || len(header) != 4+2*int(header[0]) || int(header[0]) > len(d.planes) {
		return false
	}
	s := &scan{bits: bits{rest: d.rest}, hasDetails: !d.isProgressive}
	selectors, band := header[1:len(header)-3], header[len(header)-3:]
	if d.isProgressive {
		if band[0] > 0 {
			return true
		}
		s.isRefining, s.shift = band[2]>>4 != 0, band[2]&0xf
	}
	for selector := range slices.Chunk(selectors, 2) {
		i := slices.IndexFunc(d.planes, func(p plane) bool { return p.id == selector[0] })
		if i < 0 || selector[1]&^0x33 != 0 {
			return false
		}
		p := &d.planes[i]
		part := scanned{
			plane:   p,
			shape:   p.blocks,
			average: d.codes[0][selector[1]>>4],
			detail:  d.codes[1][selector[1]&3],
		}
		if part.average == nil && !s.isRefining || part.detail == nil && s.hasDetails {
			return false
		}
		if !s.isRefining {
			p.step = d.steps[p.table]
		}
		s.parts = append(s.parts, part)
	}
	units := d.units(image.Pt(1, 1))
	if only := &s.parts[0]; len(s.parts) == 1 { // A plane alone goes block by block (A.2.2).
		units, only.shape = d.units(only.blocks), image.Pt(1, 1)
	}
	ok := s.readUnits(units, d.interval)
	d.rest = s.rest
	return ok
}

func (s *scan) readUnits(units image.Point, interval int) bool {
	for n := range units.X * units.Y {
		if interval > 0 && n > 0 && n%interval == 0 {
			if !s.restart(firstRestart + byte((n/interval-1)%8)) {
				return false
			}
			for i := range s.parts {
				s.parts[i].previous = 0
			}
		}
		for i := range s.parts {
			part := &s.parts[i]
			corner := n/units.X*part.shape.Y*part.stride + n%units.X*part.shape.X
			for y := range part.shape.Y {
				for x := range part.shape.X {
					s.readBlock(part, &part.averages[corner+y*part.stride+x])
				}
			}
		}
		if s.hasFailed() {
			return false
		}
	}
	return true
}

// readBlock follows F.2.2 and G.1.2.1.
func (s *scan) readBlock(part *scanned, average *int16) {
	if s.isRefining {
		*average |= int16(s.take(1) << s.shift)
		return
	}
	if length := s.symbol(part.average) & 0xf; length > 0 {
		difference := s.take(length)
		if difference < 1<<(length-1) {
			difference -= 1<<length - 1
		}
		part.previous += difference
	}
	*average = int16(part.previous << s.shift)
	if s.hasDetails {
		s.skipDetails(part.detail)
	}
}

// skipDetails reads past a block's details. Nearly all of the decoding time is spent here.
func (s *scan) skipDetails(c *huffmanTable) {
	const sixteenZeros = 0xf0
	for i := 1; i < 64; i++ {
		if s.count < 32 {
			s.fill()
		}
		found := c.short[s.buffer>>(64-shortBits)]
		if found.length == 0 {
			found = s.long(c)
		}
		zeros, length := found.symbol>>4, found.symbol&0xf
		s.drop(found.length + length)
		if length == 0 && found.symbol != sixteenZeros {
			return
		}
		i += int(zeros)
	}
}
