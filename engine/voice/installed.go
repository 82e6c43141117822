package voice

import (
	"context"
	"sync"
	"sync/atomic"

	"parlour/engine/voice/speech"
)

// installed is the system's voices. Listing them starts a program, so it is
// put off until one is needed.
type installed struct {
	ctx    context.Context // not a word's context, since later words need the same list
	system speech.System
	jobs   Jobs

	prepared sync.Once
	listing  sync.Mutex
	latest   atomic.Pointer[[]speech.Voice] // nil until they have been listed
}

func (in *installed) prepare() {
	in.prepared.Do(func() {
		listInPlaceOf := func(old *[]speech.Voice) {
			in.jobs.Background(func() func() {
				in.replace(old)
				return nil
			})
		}
		if in.system.Watch != nil {
			in.system.Watch(func() { in.jobs.Post(func() { listInPlaceOf(in.latest.Load()) }) })
		}
		listInPlaceOf(nil)
	})
}

// known looks for a voice among those that have been listed so far. It does not block.
func (in *installed) known(language string) (voice speech.Voice, found bool) {
	if voices := in.latest.Load(); voices != nil {
		return speech.For(language, *voices)
	}
	return speech.Voice{}, false
}

// find lists the voices first if needed, so it may block.
// With looksAgain it also finds a voice that was installed a moment ago.
func (in *installed) find(language string, looksAgain bool) (voice speech.Voice, found bool) {
	old := in.latest.Load()
	if _, found := in.known(language); !found && (old == nil || looksAgain) {
		in.replace(old)
	}
	return in.known(language)
}

// replace lists the voices, unless another goroutine has just done so.
func (in *installed) replace(old *[]speech.Voice) {
	in.listing.Lock()
	defer in.listing.Unlock()
	if in.latest.Load() == old && in.system.Voices != nil {
		in.latest.Store(new(in.system.Voices(in.ctx)))
	}
}
