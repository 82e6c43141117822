package lzma

import "math"

// A chance is how likely it is that a bit is 0. It is kept as the distance from even, so that it needs no setting up.
type chance int16

const (
	certain  = 1 << 11
	even     = certain / 2
	bitPrice = 64 // Prices are in 64ths of a bit.
)

// prices is what a bit costs, by how likely it was.
var prices = func() (table [certain]int32) {
	for i := 1; i < certain; i++ {
		table[i] = int32(math.Round(-math.Log2(float64(i)/certain) * bitPrice))
	}
	return table
}()

// A coder is a range encoder. It can also add up what bits would cost, without writing them.
type coder struct {
	written []byte
	low     uint64
	width   uint32

	isPricing bool
	price     int
}

func newCoder() coder {
	return coder{written: []byte{0}, width: math.MaxUint32}
}

// priceOf is the cost of the bits that write would write.
func (c *coder) priceOf(write func()) int {
	c.isPricing, c.price = true, 0
	write()
	c.isPricing = false
	return c.price
}

func (c *coder) bit(zero *chance, bit int) {
	if c.isPricing {
		c.price += int(prices[even+int(*zero)*(1-2*bit)])
		return
	}
	c.writeBit(zero, bit)
}

func (c *coder) writeBit(zero *chance, bit int) {
	bound := c.width / certain * uint32(even+*zero)
	if bit == 0 {
		c.width = bound
		*zero += (even - *zero) >> 5
	} else {
		c.low += uint64(bound)
		c.width -= bound
		*zero -= (even + *zero) >> 5
	}
	c.widen()
}

// tree writes the low bits of a value, highest first. Each has a chance that depends on those before it.
func (c *coder) tree(chances []chance, count, value int) {
	for node := 1; count > 0; count-- {
		bit := value >> (count - 1) & 1
		c.bit(&chances[node], bit)
		node = node<<1 | bit
	}
}

// reversedTree is tree with the lowest bit first.
func (c *coder) reversedTree(chances []chance, count, value int) {
	node := 1
	for i := range count {
		bit := value >> i & 1
		c.bit(&chances[node], bit)
		node = node<<1 | bit
	}
}

// plain writes bits that cannot be foreseen.
func (c *coder) plain(count, value int) {
	if c.isPricing {
		c.price += count * bitPrice
		return
	}
	for ; count > 0; count-- {
		c.width /= 2
		c.low += uint64(c.width) * uint64(value>>(count-1)&1)
		c.widen()
	}
}

func (c *coder) widen() {
	if c.width < 1<<24 {
		c.width <<= 8
		c.shift()
	}
}

// shift writes the top byte of low, and carries any overflow into the bytes before it.
func (c *coder) shift() {
	for i, carry := len(c.written)-1, c.low>>32 != 0; carry; i-- {
		c.written[i]++
		carry = c.written[i] == 0
	}
	c.written = append(c.written, byte(c.low>>24))
	c.low = c.low & 0xffffff << 8
}

func (c *coder) finish() []byte {
	for range 4 {
		c.shift()
	}
	return c.written
}
