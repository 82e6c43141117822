package recording

import (
	"sync"
	"syscall/js"
)

// otherKindKey is the message about a format that cannot be decoded here.
const otherKindKey = "recording.not-in-browser"

// converting lets one file be decoded at a time, since a whole song takes much memory.
var converting sync.Mutex

// convert has the page decode a file, and waits for it. The length is 0 if the browser cannot, and there is no
// WAV file if the sound is too long.
func convert(original []byte) (wavFile []byte, seconds float64) {
	converting.Lock()
	defer converting.Unlock()
	given := js.Global().Get("Uint8Array").New(len(original))
	js.CopyBytesToJS(given, original)
	answers := make(chan js.Value, 1)
	settled := js.FuncOf(func(_ js.Value, args []js.Value) any {
		answers <- args[0]
		return nil
	})
	defer settled.Release()
	js.Global().Get("parlourPage").Call("convertSound", given, maxSeconds).Call("then", settled)
	answer := <-answers
	wavFile = make([]byte, answer.Get("file").Length())
	js.CopyBytesToGo(wavFile, answer.Get("file"))
	return wavFile, answer.Get("seconds").Float()
}
