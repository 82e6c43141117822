package pictures

import (
	"context"
	"image/color"
	"runtime"

	"golang.org/x/sync/semaphore"
)

// memoryBudget has room for one drawing of 16 megapixels, or several photos.
const memoryBudget = 64 << 20

// decoding counts the bytes that all decoders together are using.
var decoding = semaphore.NewWeighted(memoryBudget)

// reserveMemory waits until there is room to decode a picture. One that is over the
// budget is decoded alone. Small ones never wait.
func reserveMemory(bytes int64) (release func()) {
	const small = 8 << 20
	if bytes <= small {
		return func() {}
	}
	bytes = min(bytes, memoryBudget)
	_ = decoding.Acquire(context.Background(), bytes) // It fails only when its context ends.
	return func() {
		// Without this, the heap could double before the original is freed.
		runtime.GC()
		decoding.Release(bytes)
	}
}

// memory is about how many bytes it takes to decode the picture.
func (h header) memory() int64 { return int64(h.width) * int64(h.height) * int64(h.bitsPerPixel) / 8 }

func bitsPerPixel(model color.Model) int {
	if model == color.RGBA64Model || model == color.NRGBA64Model {
		return 64
	}
	return 32
}

// jpegBitsPerPixel reads a frame's components, which have three bytes each.
func jpegBitsPerPixel(components []byte, isProgressive bool) int {
	samples, most := 0, 1
	for i := 1; i < len(components); i += 3 {
		inBlock := int(components[i]>>4) * int(components[i]&0xf)
		samples, most = samples+inBlock, max(most, inBlock)
	}
	bits := 8 * samples / most
	if isProgressive {
		bits *= 5 // Each sample also has a coefficient of four bytes.
	}
	if len(components) == 4*3 {
		bits += 32 // CMYK is copied once more.
	}
	return bits
}
