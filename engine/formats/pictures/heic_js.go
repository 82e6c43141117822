package pictures

import (
	"bytes"
	"image"
	"io"
	"syscall/js"

	"parlour/engine/locale"
)

// hasHEICDecoder is false, since only some browsers have one.
const hasHEICDecoder = false

// heicMemory is the whole budget, so that one is decoded at a time. The pixels are in the browser's own memory.
func heicMemory(int64) int64 { return budgetBytes }

func decodeHEIC(r io.Reader) (image.Image, error) {
	original, err := io.ReadAll(r)
	if err != nil {
		return nil, unreadable(err)
	}
	card := shrinkInBrowser(original)
	if card == nil {
		return nil, locale.NewMessage("content.picture-heic-browser")
	}
	upright, _, err := image.Decode(bytes.NewReader(card))
	if err != nil {
		return nil, unreadableHEIC()
	}
	return upright, nil
}

// shrinkInBrowser has the page decode a photo, and waits for it. It returns nil if the browser cannot.
func shrinkInBrowser(original []byte) []byte {
	given := js.Global().Get("Uint8Array").New(len(original))
	js.CopyBytesToJS(given, original)
	answers := make(chan js.Value, 1)
	settled := js.FuncOf(func(_ js.Value, args []js.Value) any {
		answers <- args[0]
		return nil
	})
	defer settled.Release()
	js.Global().Get("parlourPage").Call("shrink", given, SharpSize).Call("then", settled, settled)

	answer := <-answers
	if !answer.InstanceOf(js.Global().Get("Uint8Array")) { // It is the reason for a failure.
		return nil
	}
	shrunk := make([]byte, answer.Length())
	js.CopyBytesToGo(shrunk, answer)
	return shrunk
}
