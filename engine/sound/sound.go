// Package sound plays effects and voices, if there is a device to play them on.
// No call waits for the device, and none fails.
package sound

import (
	"time"

	"parlour/engine/formats/wav"
)

// Name is one of the effects.
type Name string

// The effects.
const (
	Yes Name = "yes"
	No  Name = "no"
)

// Channel plays one clip at a time. The channels are mixed.
type Channel uint8

// The channels, and their number.
const (
	Effect Channel = iota
	Voice
	Channels
)

const (
	// Rate is the samples a second of all that is played.
	Rate = wav.Rate
	// RestAfter is how long the device stays open with no input and no sound.
	// An open device costs CPU time, and keeps a laptop from sleeping.
	RestAfter = 20 * time.Second
	// longestDelay is how long a clip may wait for the device. It is longer than the 2 s that
	// an idle sound server can take to start. A later sound would seem unrelated to what caused it.
	longestDelay = 3 * time.Second

	bytesPerFrame = 4
)

// Clip is a sound to be played in place of the one before on its channel.
type Clip struct {
	Channel  Channel
	PCM      []byte    // as in a wav.Sound; with none, the channel is only silenced
	Gain     float64   // from 0 to 1
	Deadline time.Time // a clip that cannot start by then is dropped
	Follows  bool      // it is played after the one before, and not in its place
}

// Gain is a volume as a factor from 0 to 1. It is squared so that equal steps sound equally large.
func Gain(volumePercent int) float64 {
	loudness := float64(min(max(volumePercent, 0), 100)) / 100
	return loudness * loudness
}

func newClip(channel Channel, volumePercent int) Clip {
	return Clip{Channel: channel, Gain: Gain(volumePercent), Deadline: time.Now().Add(longestDelay)}
}

func (c Clip) length() time.Duration {
	return time.Duration(len(c.PCM)/bytesPerFrame) * time.Second / wav.Rate
}

// Output is a platform's way to the device. Its methods return at once. Either
// one opens the device, which then stays open until it has rested.
type Output interface {
	Prepare()
	Play(Clip)
}

// Speaker is what the game plays its sounds on. It is for the game loop's goroutine.
type Speaker struct {
	output  Output
	effects map[Name][]byte

	earlyName Name // an effect that was asked for before Load
	earlyClip Clip
}

// NewSpeaker is a speaker with no effects yet. It does not open the device.
func NewSpeaker(output Output) *Speaker { return &Speaker{output: output} }

// Load gives the speaker its effects.
func (s *Speaker) Load(effects map[Name][]byte) {
	s.effects = effects
	if s.earlyName != "" {
		s.earlyClip.PCM = effects[s.earlyName]
		s.output.Play(s.earlyClip)
		s.earlyName = ""
	}
}

// Prepare opens the device, or keeps it open, since a sound may soon follow.
// It is cheap enough to call at every tick.
func (s *Speaker) Prepare() { s.output.Prepare() }

// Play plays an effect in place of the one before.
func (s *Speaker) Play(name Name, volumePercent int) {
	clip := newClip(Effect, volumePercent)
	if s.effects == nil {
		s.earlyName, s.earlyClip = name, clip
		return
	}
	clip.PCM = s.effects[name]
	s.output.Play(clip)
}

// PlayVoice plays a recording or speech beside the effects, in place of the
// voice before. Nil stops the voice. The format is that of a wav.Sound, and the
// caller must not change pcm afterwards.
func (s *Speaker) PlayVoice(pcm []byte, volumePercent int) {
	clip := newClip(Voice, volumePercent)
	clip.PCM = pcm[:len(pcm)/bytesPerFrame*bytesPerFrame]
	s.output.Play(clip)
}

// QueueVoice is PlayVoice for the next part of a long recording, which is played when the one before ends.
func (s *Speaker) QueueVoice(pcm []byte, volumePercent int) {
	clip := newClip(Voice, volumePercent)
	clip.PCM, clip.Follows = pcm[:len(pcm)/bytesPerFrame*bytesPerFrame], true
	s.output.Play(clip)
}
