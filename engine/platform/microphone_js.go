package platform

import (
	"encoding/binary"
	"math"
	"syscall/js"

	"parlour/engine/locale"
	"parlour/engine/ui"
)

// pageMicrophone is the Microphone of assets/web/page/microphone.js.
type pageMicrophone struct{ microphone js.Value }

func openMicrophone() (Microphone, error) {
	outcome, err := await(claim(ui.MicrophoneGesture).Get("outcome"))
	if err != nil {
		return nil, locale.NewMessage("record.failed")
	}
	if outcome.Type() == js.TypeObject {
		outcome.Set("unreadSeconds", unreadSeconds)
		return pageMicrophone{outcome}, nil
	}
	switch outcome.String() {
	case "insecure":
		return nil, locale.NewMessage("record.insecure")
	case "NotAllowedError", "SecurityError":
		return nil, locale.NewMessage("record.refused")
	case "NotFoundError":
		return nil, locale.NewMessage("record.missing")
	}
	return nil, locale.NewMessage("record.failed")
}

func (p pageMicrophone) Rate() int { return p.microphone.Get("rate").Int() }

func (p pageMicrophone) Read() ([]float32, bool) {
	array := p.microphone.Call("read")
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	samples := make([]float32, len(data)/4)
	for i := range samples {
		samples[i] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))
	}
	return samples, p.microphone.Call("isLive").Bool()
}

func (p pageMicrophone) Close() { p.microphone.Call("close") }
