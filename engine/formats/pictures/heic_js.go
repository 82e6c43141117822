package pictures

import (
	"bytes"
	"image"
	"io"

	"parlour/engine/locale"
)

// hasHEICDecoder is false, since only some browsers have one.
const hasHEICDecoder = false

// BrowserDecoder is what reads HEIC in a browser. The platform sets it at the start.
var BrowserDecoder Shrinker

// heicMemory is the whole budget, so that one is decoded at a time. The pixels are in the browser's own memory.
func heicMemory(int64) int64 { return budgetBytes }

func decodeHEIC(r io.Reader) (image.Image, error) {
	original, err := io.ReadAll(r)
	if err != nil || BrowserDecoder == nil {
		return nil, unreadable(err)
	}
	card, err := BrowserDecoder(original)
	if err != nil {
		return nil, locale.NewMessage("content.picture-heic-browser")
	}
	upright, _, err := image.Decode(bytes.NewReader(card))
	if err != nil {
		return nil, unreadableHEIC()
	}
	return upright, nil
}
