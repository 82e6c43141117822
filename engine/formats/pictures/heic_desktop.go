//go:build !js

package pictures

import (
	"image"
	"io"

	"github.com/gen2brain/heic"
)

// hasHEICDecoder is true where a sound HEIC file is sure to be read.
const hasHEICDecoder = true

// heicMemory is never less than the whole budget, so that one is decoded at a time.
func heicMemory(pixels int64) int64 {
	const each = 20
	return max(each*pixels, budgetBytes)
}

func decodeHEIC(r io.Reader) (image.Image, error) {
	upright, err := heic.Decode(r)
	if err != nil || upright.Bounds().Empty() {
		return nil, unreadableHEIC()
	}
	// The embedded decoder mixes up the colours of a picture that is at most 96 pixels wide.
	const shortestRow = 64
	if planes, ok := upright.(*image.YCbCr); ok && planes.CStride < shortestRow {
		return nil, unreadableHEIC()
	}
	return upright, nil
}
