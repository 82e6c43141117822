package pictures

import (
	"context"
	"image/color"
	"io"
	"runtime"

	"golang.org/x/sync/semaphore"

	"parlour/engine/locale"
)

// MaxMemory is the most that decoding one picture may take. It is half of the
// program's 1 GiB, and such a picture is decoded alone.
const MaxMemory = 512 << 20

// budget counts the bytes that all decoders together are using.
type budget struct{ *semaphore.Weighted }

// budgetBytes has room for one drawing of 16 megapixels, or several photos.
const budgetBytes = 64 << 20

// A decoder always reserves from fileBudget before pixelBudget, so two decoders cannot deadlock.
var (
	fileBudget  = budget{semaphore.NewWeighted(budgetBytes)}
	pixelBudget = budget{semaphore.NewWeighted(budgetBytes)}
)

// reserve waits until the budget has room for the bytes. A request that is larger than the whole budget takes
// all of it, and a small request never waits.
func (b budget) reserve(bytes int64) (release func()) {
	const small = 8 << 20
	if bytes <= small {
		return func() {}
	}
	bytes = min(bytes, budgetBytes)
	_ = b.Acquire(context.Background(), bytes) // It fails only when its context ends.
	return func() {
		// Without this, the heap could double before the original is freed.
		runtime.GC()
		b.Release(bytes)
	}
}

// checkMemory refuses a picture that takes too much to decode in full.
func (h header) checkMemory() error {
	if h.memory > MaxMemory {
		return locale.NewMessage("content.picture-memory", h.width, h.height)
	}
	return nil
}

func (h header) pixels() int64 { return int64(h.width) * int64(h.height) }

// memoryFor returns the most bytes that the format's decoder needs for a picture. For a JPEG, see jpegMemory.
func memoryFor(f *file, h header, model color.Model) int64 {
	const interlacingAt = 28 // in a PNG
	bytesPerPixel := int64(4)
	if model == color.RGBA64Model || model == color.NRGBA64Model || model == color.Gray16Model {
		bytesPerPixel = 8 // Grey takes as much as colour if one of its shades is transparent.
	}
	switch h.format.extension {
	case "png":
		if has(f.head, interlacingAt, "\x01") {
			bytesPerPixel *= 2 // Each pass is a picture of its own.
		}
	case "gif":
		bytesPerPixel = 6 // The frame, its interlaced copy, and the canvas.
	case "webp":
		bytesPerPixel = 8 // Colours and transparency may each be unpacked in two steps.
		if isAnimatedWebP(f.head) {
			bytesPerPixel += 4
		}
	case "tiff":
		return bytesPerPixel*h.pixels() + tiffBuffer(f, h)
	}
	return bytesPerPixel * h.pixels()
}

// tiffBuffer is the room for one strip or tile, which is unpacked beside the picture.
func tiffBuffer(r io.ReaderAt, h header) int64 {
	const compression, rowsPerStrip, tileWidth, tileLength = 259, 278, 322, 323
	const maxBytesPerPixel, growthFactor = 8, 3
	if tiffNumber(r, compression) == 1 { // The data is not compressed.
		return growthFactor * min(MaxBytes, maxBytesPerPixel*h.pixels())
	}
	// The decoder refuses a tile that is much larger than the picture.
	atMost := func(tag uint16, side int) int64 {
		if stated := int64(tiffNumber(r, tag)); stated > 0 {
			return min(stated, int64(max(side+16, 1024)))
		}
		return int64(side)
	}
	pixels := int64(h.width) * min(atMost(rowsPerStrip, h.height), int64(h.height))
	if tiffNumber(r, tileWidth) > 0 {
		pixels = atMost(tileWidth, h.width) * atMost(tileLength, h.height)
	}
	return growthFactor * maxBytesPerPixel * pixels
}

// jpegMemory returns the most bytes that decoding a JPEG needs. The components come from the frame header, and
// have three bytes each.
func jpegMemory(h header, components []byte, isProgressive bool) int64 {
	samples, most := 0, 1
	for i := 1; i < len(components); i += 3 {
		inBlock := int(components[i]>>4) * int(components[i]&0xf)
		samples += inBlock
		most = max(most, inBlock)
	}
	bits := 8 * samples / most
	if isProgressive {
		bits *= 5 // Each sample also has a coefficient of four bytes.
	}
	// CMYK and RGB are copied once more. A large JPEG that is decoded in full may well be RGB.
	if len(components) == 4*3 || h.isLargeEnoughForEighth(CardSize) {
		bits += 32
	}
	return h.pixels() * int64(bits) / 8
}
