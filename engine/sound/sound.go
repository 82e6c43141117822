// Package sound plays yes and no, if there is a device to play them on.
package sound

import (
	"errors"
	"strings"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"parlour/engine/formats/wav"
)

// Name is one of the sounds.
type Name string

// The sounds.
const (
	Yes Name = "yes"
	No  Name = "no"
)

// Speaker is silent until a device is found. Ebitengine ends the game if audio
// is started without one.
type Speaker struct {
	sounds  map[Name][]byte
	context *audio.Context
	opened  time.Time
	playing *audio.Player
	next    request // waits for the device

	hasDevice func() bool
	found     atomic.Bool
	nudge     chan struct{}
}

// latest is how late a sound may come, while the device is being opened.
const latest = time.Second

type request struct {
	name   Name
	volume float64
	made   time.Time
}

// NewSpeaker is a speaker that asks hasDevice, which may block, for a device.
func NewSpeaker(hasDevice func() bool) *Speaker {
	return &Speaker{hasDevice: hasDevice, nudge: make(chan struct{}, 1)}
}

// Load gives the speaker its sounds.
func (s *Speaker) Load(sounds map[Name][]byte) { s.sounds = sounds }

// Search looks for a device in the background, after a wait. If it is to
// persist, it goes on looking, ever less often.
func (s *Speaker) Search(wait time.Duration, persist bool, wake func()) {
	go func() {
		for {
			select {
			case <-time.After(wait):
			case <-s.nudge:
			}
			if s.hasDevice() {
				s.found.Store(true)
				wake()
				return
			}
			if !persist {
				return
			}
			wait = min(wait+time.Second, time.Minute)
		}
	}()
}

// LookAgain cuts the search's wait short.
func (s *Speaker) LookAgain() {
	select {
	case s.nudge <- struct{}{}:
	default:
	}
}

// Connect is called each tick. It starts audio if a device has been found, and
// reports whether it runs.
func (s *Speaker) Connect() bool {
	if s.context == nil && s.found.Load() {
		s.context, s.opened = audio.NewContext(wav.Rate), time.Now()
		s.context.NewPlayerFromBytes(make([]byte, 4)).Play() // The device opens at the first sound, which would be late.
	}
	s.playNext()
	return s.context != nil
}

// Waiting reports whether a sound waits for a device that is about to be ready.
func (s *Speaker) Waiting() bool { return s.context != nil && time.Since(s.next.made) < latest }

// Play plays a sound in place of the one before. It is dropped unless the device
// is ready soon, as a browser's is only after the first gesture.
func (s *Speaker) Play(name Name, volumePercent int) {
	loudness := float64(volumePercent) / 100
	s.next = request{name, loudness * loudness, time.Now()} // The ear hears steps of the square as even.
	s.playNext()
}

func (s *Speaker) playNext() {
	if !s.Waiting() || !s.context.IsReady() || s.sounds == nil {
		return
	}
	if s.playing != nil {
		s.playing.PauseAndStopReading()
	}
	s.playing = s.context.NewPlayerFromBytes(s.sounds[s.next.name])
	s.playing.SetVolume(s.next.volume)
	s.playing.Play()
	s.next = request{}
}

// ErrStalled is the loss of a device that was still being opened. The driver
// then waits for good, and tells nobody.
var ErrStalled = errors.New("audio error: the device did not open")

// Stalled reports whether the device has taken too long to open. A browser may take any time.
func (s *Speaker) Stalled() bool {
	return s.context != nil && !s.context.IsReady() && time.Since(s.opened) > 10*time.Second
}

// IsLoss reports whether the error that ended the game means that the device went away.
func IsLoss(err error) bool { return err != nil && strings.Contains(err.Error(), "audio error") }
