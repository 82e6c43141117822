package wav

import (
	"encoding/binary"
	"math"

	"parlour/engine/locale"
)

// The ways to store a sample, by their numbers in a file.
const (
	integer    = 1
	floating   = 3
	aLaw       = 6
	muLaw      = 7
	extensible = 0xFFFE // the true number follows later
)

// format is how a file stores its sound.
type format struct {
	order    binary.ByteOrder
	encoding uint16
	channels int
	rate     int
	width    int // bytes in a sample
}

func (f format) frameSize() int { return f.channels * f.width }

func parseFormat(chunk []byte, order binary.ByteOrder) (format, error) {
	damaged := locale.NewMessage("wav.damaged")
	if len(chunk) < 16 {
		return format{}, damaged
	}
	f := format{
		order:    order,
		encoding: order.Uint16(chunk),
		channels: int(order.Uint16(chunk[2:])),
		rate:     int(int32(order.Uint32(chunk[4:]))),
		width:    (int(order.Uint16(chunk[14:])) + 7) / 8,
	}
	if f.encoding == extensible && len(chunk) >= 28 {
		// In a big-endian file, the number may be in either half of its field.
		f.encoding = order.Uint16(chunk[24:]) | order.Uint16(chunk[26:])
	}
	if f.channels == 0 || f.rate <= 0 {
		return format{}, damaged
	}
	// A sample may lie in a wider slot than its bits need.
	if frame := int(order.Uint16(chunk[12:])); frame%f.channels == 0 && frame/f.channels <= 8 {
		f.width = max(f.width, frame/f.channels)
	}
	var valid bool
	switch f.encoding {
	case integer:
		valid = f.width >= 1 && f.width <= 8
	case floating:
		valid = f.width == 4 || f.width == 8
	case aLaw, muLaw:
		f.width, valid = 1, true
	default:
		return format{}, locale.NewMessage("wav.compressed")
	}
	if !valid {
		return format{}, damaged
	}
	return f, nil
}

// frame is the left and the right level at one moment, from -1 to 1.
type frame [2]float32

// stereo decodes the first frames of samples. Channels beyond two are mixed
// into both sides, so that nothing goes unheard.
func (f format) stereo(samples []byte, frames int) []frame {
	mixed := make([]frame, frames)
	gain := 1 / float32(max(1, f.channels-1))
	for i := range mixed {
		var sum frame
		for channel := range f.channels {
			level := gain * f.level(samples[:f.width])
			samples = samples[f.width:]
			if channel != 1 {
				sum[0] += level
			}
			if channel != 0 || f.channels == 1 {
				sum[1] += level
			}
		}
		mixed[i] = sum
	}
	return mixed
}

// level is one sample's value, from -1 to 1.
func (f format) level(sample []byte) float32 {
	switch {
	case f.encoding == muLaw:
		return float32(expandMuLaw(sample[0])) / (1 << 15)
	case f.encoding == aLaw:
		return float32(expandALaw(sample[0])) / (1 << 15)
	case f.encoding == floating && f.width == 4:
		return clip(float64(math.Float32frombits(f.order.Uint32(sample))))
	case f.encoding == floating:
		return clip(math.Float64frombits(f.order.Uint64(sample)))
	case f.width == 1:
		return (float32(sample[0]) - 128) / 128
	}
	// Only the 16 most significant bits are played.
	if f.order == binary.LittleEndian {
		sample = sample[f.width-2:]
	}
	return float32(int16(f.order.Uint16(sample))) / (1 << 15)
}

func clip(level float64) float32 {
	if math.IsNaN(level) {
		return 0
	}
	return float32(max(-1, min(1, level)))
}

// expandMuLaw gives a 16-bit level, as ITU-T G.711 defines it.
func expandMuLaw(code byte) int {
	const bias = 0x84
	code = ^code
	size := (int(code&0x0F)<<3+bias)<<(code>>4&7) - bias
	if code&0x80 != 0 {
		return -size
	}
	return size
}

// expandALaw gives a 16-bit level, as ITU-T G.711 defines it.
func expandALaw(code byte) int {
	code ^= 0x55
	size := int(code&0x0F)<<4 + 8
	if exponent := code >> 4 & 7; exponent > 0 {
		size = (size + 0x100) << (exponent - 1)
	}
	if code&0x80 == 0 {
		return -size
	}
	return size
}
