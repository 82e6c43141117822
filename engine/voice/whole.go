package voice

import (
	"context"
	"time"

	"parlour/engine/cards"
	"parlour/engine/formats/recording"
	"parlour/engine/prefs"
	"parlour/engine/problem"
)

// PlayWhole is Speak, but plays a recording to its end. It is decoded a part at a time, as it is needed.
func (v *Voice) PlayWhole(u Utterance) {
	if u.Recording == nil || !v.isAudible() {
		v.Speak(u)
		return
	}
	v.begin(u)
	ctx, stop := context.WithCancel(context.Background())
	v.stopWord = stop
	p := &playback{voice: v, ctx: ctx, file: *u.Recording}
	v.playing = p
	p.playPart(0)
}

// IsPlayingWhole reports whether PlayWhole is in the midst of a recording that is more than a few words long.
// The screen is described anew when it ends.
func (v *Voice) IsPlayingWhole(file *cards.File) bool {
	return v.IsPlayingSong() && file != nil && v.playing.file.Path == file.Path
}

// IsPlayingSong is IsPlayingWhole of any recording.
func (v *Voice) IsPlayingSong() bool {
	const fewWords = 3 // seconds
	return v.playing != nil && v.playing.seconds > fewWords
}

// playback is one recording that is played whole.
type playback struct {
	voice   *Voice
	ctx     context.Context
	file    cards.File
	read    recording.Recording // only for the background work, of which there is one at a time
	seconds float64
	began   time.Time
}

// playPart decodes a part, queues it, and has the next one follow in time.
func (p *playback) playPart(index int) {
	v := p.voice
	v.parts.Jobs.Background(func() func() {
		pcm, err := p.decode(index)
		return func() {
			volume := prefs.Volume.Get(v.parts.Prefs)
			switch {
			case p.ctx.Err() != nil:
				return
			case err != nil:
				failure := problem.From("", err)
				failure.File = p.file.Name
				v.StopSpeaking()
				v.parts.Toast(v.parts.Prefs.Language().Explain(failure))
				return
			case !v.isAudible():
				v.StopSpeaking()
				return
			case index == 0:
				p.seconds, p.began = p.read.Seconds, time.Now()
				v.parts.Speaker.PlayVoice(pcm, volume)
			default:
				v.parts.Speaker.QueueVoice(pcm, volume)
			}
			if index+1 < p.read.Parts() {
				p.at((float64(index)+0.3)*recording.PartSeconds, func() { p.playPart(index + 1) })
			} else {
				p.at(p.seconds, func() { v.playing = nil })
			}
		}
	})
}

func (p *playback) decode(index int) (pcm []byte, err error) {
	if index == 0 {
		p.read, err = recording.Read(p.file.FS, p.file.Path)
	}
	if err != nil {
		return nil, err
	}
	return p.read.Part(index, p.voice.parts.System.DecodeMP3)
}

// at calls then on the game loop, so many seconds into the recording, unless that has been stopped.
func (p *playback) at(seconds float64, then func()) {
	moment := p.began.Add(time.Duration(seconds * float64(time.Second)))
	timer := time.AfterFunc(time.Until(moment), func() {
		p.voice.parts.Jobs.Post(func() {
			if p.ctx.Err() == nil {
				then()
			}
		})
	})
	context.AfterFunc(p.ctx, func() { timer.Stop() })
}
