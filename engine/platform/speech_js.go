package platform

import (
	"bytes"
	"context"
	"errors"
	"syscall/js"

	"parlour/engine/sound"
	"parlour/engine/voice/speech"
)

// pageSpeech is the voices of assets/web/page/speech.js.
func pageSpeech() speech.System {
	return speech.System{
		Advice: "speech.get-browser",
		Voices: localVoices,
		Watch: func(changed func()) {
			page.Call("watchVoices", js.FuncOf(func(js.Value, []js.Value) any {
				changed()
				return nil
			}))
		},
		DecodeMP3: func(frames [][]byte) ([]byte, error) {
			return awaitBytes(page.Call("decodeSound", jsBytes(bytes.Join(frames, nil)), sound.Rate))
		},
	}
}

func localVoices(context.Context) (voices []speech.Voice) {
	listed, err := await(page.Call("localVoices"))
	for i := 0; err == nil && i < listed.Length(); i++ {
		voice := listed.Index(i)
		say := func(ctx context.Context, text string, gain float64) ([]byte, error) {
			speaking := page.Call("speak", voice, text, gain)
			context.AfterFunc(ctx, func() { speaking.Call("stop") })
			failure, err := await(speaking.Get("begun"))
			if err == nil && failure.Truthy() {
				err = errors.New(failure.String())
			}
			return nil, err
		}
		voices = append(voices, speech.Voice{Language: voice.Get("lang").String(), Say: say})
	}
	return voices
}
