// Package voice is all that is heard: the sounds, spoken words, and the sentences for screen readers.
package voice

import (
	"context"
	"strings"

	"parlour/engine/prefs"
	"parlour/engine/sound"
	"parlour/engine/ui"
	"parlour/engine/voice/speech"
)

// Speaker plays sounds, and beside them a voice.
type Speaker interface {
	Play(name sound.Name, volumePercent int)
	PlayVoice(pcm []byte, volumePercent int)
	QueueVoice(pcm []byte, volumePercent int)
}

// Jobs runs work off the game loop, as jobs.Runner does.
type Jobs interface {
	Background(work func() (then func()))
	Post(then func())
}

// Parts is what a Voice works with.
type Parts struct {
	Speaker Speaker
	System  speech.System
	Prefs   *prefs.Prefs
	Jobs    Jobs
	// Toast tells the player why a word is not heard.
	Toast func(sentence string)
}

// Voice obeys the settings, and notes what is heard for the screen description.
// It is a ui.Service, and belongs to the game loop.
type Voice struct {
	ui.NoopService
	parts  Parts
	heard  ui.Heard
	voices *installed

	stopWord, stopListing context.CancelFunc // stopWord is nil when no word has begun

	playing   *playback // the recording that is played whole, or nil
	hasEffect bool      // an effect has been played since the word was asked for
}

// New is a voice that has not asked the system for anything yet.
func New(parts Parts) *Voice {
	ctx, stop := context.WithCancel(context.Background())
	return &Voice{parts: parts, voices: &installed{ctx: ctx, system: parts.System, jobs: parts.Jobs}, stopListing: stop}
}

// Announce tells screen readers and the trace what has just happened.
func (v *Voice) Announce(sentence string) {
	v.heard.Say = strings.TrimPrefix(v.heard.Say+" "+sentence, " ")
}

// AnnounceText is Announce of a text in the player's language.
func (v *Voice) AnnounceText(key string, args ...any) {
	v.Announce(v.parts.Prefs.Translate(key, args...))
}

// Play plays a sound, if sound is on.
func (v *Voice) Play(name sound.Name) {
	if prefs.Sound.Get(v.parts.Prefs) {
		v.heard.Sound = string(name)
		v.hasEffect = true
		v.parts.Speaker.Play(name, prefs.Volume.Get(v.parts.Prefs))
	}
}

// Heard is what has been announced, played and spoken since it was last asked.
func (v *Voice) Heard() (heard ui.Heard) {
	heard, v.heard = v.heard, ui.Heard{}
	return heard
}

// BeforeSceneChange implements ui.Service.
func (v *Voice) BeforeSceneChange(string) {
	v.StopSpeaking()
	if prefs.Speech.Get(v.parts.Prefs) {
		v.Prepare()
	}
}

// Close ends every process that the voice has started.
func (v *Voice) Close() {
	v.StopSpeaking()
	v.stopListing()
}
