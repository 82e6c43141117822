// Package voice is all that is heard: the sounds, and the sentences for screen readers.
package voice

import (
	"strings"

	"parlour/engine/prefs"
	"parlour/engine/sound"
	"parlour/engine/ui"
)

// Speaker plays sounds.
type Speaker interface {
	Play(name sound.Name, volumePercent int)
}

// Voice obeys the settings, and notes what is heard for the screen description.
type Voice struct {
	speaker Speaker
	prefs   *prefs.Prefs
	heard   ui.Heard
}

// New is a voice that plays on a speaker.
func New(speaker Speaker, prefs *prefs.Prefs) *Voice { return &Voice{speaker: speaker, prefs: prefs} }

// Announce tells screen readers and the trace what has just happened.
func (v *Voice) Announce(sentence string) {
	v.heard.Say = strings.TrimPrefix(v.heard.Say+" "+sentence, " ")
}

// AnnounceText is Announce of a text in the player's language.
func (v *Voice) AnnounceText(key string, args ...any) { v.Announce(v.prefs.Translate(key, args...)) }

// Play plays a sound, if sound is on.
func (v *Voice) Play(name sound.Name) {
	if prefs.Sound.Get(v.prefs) {
		v.heard.Sound = string(name)
		v.speaker.Play(name, prefs.Volume.Get(v.prefs))
	}
}

// Heard is what has been announced and played since it was last asked.
func (v *Voice) Heard() (heard ui.Heard) {
	heard, v.heard = v.heard, ui.Heard{}
	return heard
}
