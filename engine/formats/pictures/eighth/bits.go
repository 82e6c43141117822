package eighth

import "bytes"

// shortBits is the length up to which a code word is found in one step.
const shortBits = 10

// huffmanTable maps code words to symbols.
type huffmanTable struct {
	short   [1 << shortBits]codeWord // by the next bits; the length is 0 for a longer word
	counts  []byte                   // how many words have 1, 2 … 16 bits
	symbols []byte                   // in the order of their words
}

type codeWord struct{ length, symbol byte }

// readHuffmanTables reads Huffman tables (B.2.4.2, annex C).
func (d *decoder) readHuffmanTables(body []byte) bool {
	const start = 17
	for len(body) > 0 {
		if len(body) < start || body[0]&^0x13 != 0 {
			return false
		}
		c := &huffmanTable{counts: body[1:start]}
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
					c.short[filled] = codeWord{byte(i + 1), symbol}
					filled++
				}
			}
			rest = rest[count:]
		}
		c.symbols = body[start : len(body)-len(rest)]
		d.codes[body[0]>>4][body[0]&3] = c
		body = rest
	}
	return true
}

// bits reads a scan's data. Past its end it gives zeros, so that hasFailed can
// be checked once after many reads.
type bits struct {
	rest      []byte
	buffer    uint64 // the next bit is the highest
	count     int    // of the bits in the buffer
	padding   int    // zero bits that were added past the end of the data
	isDamaged bool
}

func (b *bits) hasFailed() bool { return b.isDamaged || b.count < b.padding }

func (b *bits) fill() {
	for ; b.count <= 56; b.count += 8 {
		switch {
		case len(b.rest) > 0 && b.rest[0] != 0xff:
			b.buffer |= uint64(b.rest[0]) << (56 - b.count)
			b.rest = b.rest[1:]
		case len(b.rest) > 1 && b.rest[1] == 0: // 0xff is data when a zero follows, and else a marker.
			b.buffer |= 0xff << (56 - b.count)
			b.rest = b.rest[2:]
		default:
			b.padding += 8
		}
	}
}

func (b *bits) drop(n byte) {
	b.buffer <<= n & 63
	b.count -= int(n)
}

func (b *bits) take(n byte) int32 {
	b.fill()
	value := int32(b.buffer >> (64 - n))
	b.drop(n)
	return value
}

func (b *bits) symbol(c *huffmanTable) byte {
	b.fill()
	found := c.short[b.buffer>>(64-shortBits)]
	if found.length == 0 {
		found = b.long(c)
	}
	b.drop(found.length)
	return found.symbol
}

// long finds the next word by trying each length in turn (F.2.2.3).
func (b *bits) long(c *huffmanTable) codeWord {
	first, before := 0, 0
	for i, count := range c.counts {
		if n := int(b.buffer>>(63-i)) - first; n >= 0 && n < int(count) {
			return codeWord{byte(i + 1), c.symbols[before+n]}
		}
		first = (first + int(count)) << 1
		before += int(count)
	}
	b.isDamaged = true
	return codeWord{}
}

// restart drops the bits that pad a byte, and steps over the marker.
func (b *bits) restart(marker byte) bool {
	rest, ok := bytes.CutPrefix(b.rest, []byte{0xff, marker})
	*b = bits{rest: rest}
	return ok
}
