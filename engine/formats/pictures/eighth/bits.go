package eighth

import "bytes"

// shortBits is the length up to which a code word is found in one step.
const shortBits = 10

// code is a Huffman table.
type code struct {
	short   [1 << shortBits]word // by the next bits; the length is 0 for a longer word
	counts  []byte               // how many words have 1, 2 … 16 bits
	symbols []byte               // in the order of their words
}

type word struct{ length, symbol byte }

// readCodes reads Huffman tables (B.2.4.2, annex C).
func (d *decoder) readCodes(body []byte) bool {
	const start = 17
	for len(body) > 0 {
		if len(body) < start || body[0]&^0x13 != 0 {
			return false
		}
		c := &code{counts: body[1:start]}
		rest, filled := body[start:], 0
		for i, count := range c.counts {
			if int(count) > len(rest) {
				return false
			}
			for _, symbol := range rest[:count] {
				for range len(c.short) >> (i + 1) {
					if filled == len(c.short) {
						return false
					}
					c.short[filled] = word{byte(i + 1), symbol}
					filled++
				}
			}
			rest = rest[count:]
		}
		c.symbols = body[start : len(body)-len(rest)]
		d.codes[body[0]>>4][body[0]&3], body = c, rest
	}
	return true
}

// bits reads a scan's data. Past its end it gives zeros, so that only the
// caller of many reads need ask whether it has failed.
type bits struct {
	rest      []byte
	held      uint64 // the next bit is the highest
	count     int    // of the bits that are held
	invented  int    // zeros that were not in the data
	isGarbled bool
}

func (b *bits) hasFailed() bool { return b.isGarbled || b.count < b.invented }

func (b *bits) fill() {
	for ; b.count <= 56; b.count += 8 {
		switch {
		case len(b.rest) > 0 && b.rest[0] != 0xff:
			b.held |= uint64(b.rest[0]) << (56 - b.count)
			b.rest = b.rest[1:]
		case len(b.rest) > 1 && b.rest[1] == 0: // 0xff is data when a zero follows, and else a marker.
			b.held |= 0xff << (56 - b.count)
			b.rest = b.rest[2:]
		default:
			b.invented += 8
		}
	}
}

func (b *bits) drop(n byte) {
	b.held <<= n & 63
	b.count -= int(n)
}

func (b *bits) take(n byte) int32 {
	b.fill()
	value := int32(b.held >> (64 - n))
	b.drop(n)
	return value
}

func (b *bits) symbol(c *code) byte {
	b.fill()
	found := c.short[b.held>>(64-shortBits)]
	if found.length == 0 {
		found = b.long(c)
	}
	b.drop(found.length)
	return found.symbol
}

// long finds the next word by trying each length in turn (F.2.2.3).
func (b *bits) long(c *code) word {
	first, before := 0, 0
	for i, count := range c.counts {
		if n := int(b.held>>(63-i)) - first; n >= 0 && n < int(count) {
			return word{byte(i + 1), c.symbols[before+n]}
		}
		first, before = (first+int(count))<<1, before+int(count)
	}
	b.isGarbled = true
	return word{}
}

// restart drops the bits that pad a byte, and steps over the marker.
func (b *bits) restart(marker byte) bool {
	rest, ok := bytes.CutPrefix(b.rest, []byte{0xff, marker})
	*b = bits{rest: rest}
	return ok
}
