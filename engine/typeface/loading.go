package typeface

import "sync/atomic"

var loading struct {
	wake     func() // nil while measuring waits for fonts
	indexDir string
	busy     atomic.Bool
	arrivals atomic.Int64
}

// LoadInBackground is called once, before any text is measured. After it, a line
// whose fonts are not loaded is Loading, and wake is called from another goroutine
// when they arrive. Without it measuring waits, so that a replay is always the same.
//
// The index of the system's fonts is kept in indexDir, unless that is "".
func LoadInBackground(indexDir string, wake func()) { loading.indexDir, loading.wake = indexDir, wake }

// LoadedFontCount counts the background loads that have finished. When it goes up, lines that were Loading should be
// measured again.
func LoadedFontCount() int64 { return loading.arrivals.Load() }

// ensureLoaded reports whether the line's fonts are ready, and starts loading them if not. Only one font loads at
// a time; measuring the line again starts the next.
func ensureLoaded(line Line) bool {
	for load := system.nextLoad(line); load != nil; load = system.nextLoad(line) {
		wake := loading.wake
		if wake == nil {
			load()
			continue
		}
		if loading.busy.CompareAndSwap(false, true) {
			go func() {
				load()
				loading.busy.Store(false)
				loading.arrivals.Add(1)
				wake()
			}()
		}
		return false
	}
	return true
}
