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
	return upright, nil
}
