package platform

import (
	"syscall/js"
	"time"

	"parlour/engine/sound"
)

// SoundOutput plays through the page's Web Audio.
func SoundOutput() sound.Output {
	return pageSound{page.Call("soundOutput", sound.Rate, sound.RestAfter.Milliseconds())}
}

// pageSound is the Output of assets/web/page/audio.js.
type pageSound struct{ output js.Value }

func (p pageSound) Prepare() { p.output.Call("prepare") }

func (p pageSound) Play(clip sound.Clip) {
	if clip.Follows {
		p.output.Call("queue", int(clip.Channel), jsBytes(clip.PCM), clip.Gain)
		return
	}
	p.output.Call("play", int(clip.Channel), jsBytes(clip.PCM), clip.Gain, time.Until(clip.Deadline).Milliseconds())
}
