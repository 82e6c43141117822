//go:build !js

package platform

import (
	"runtime/debug"

	"github.com/hajimehoshi/ebiten/v2"
)

// Wake asks a sleeping loop for one frame. Any goroutine may call it.
func Wake() { ebiten.ScheduleFrame() }

// SetAsleep leaves the sleeping to Ebitengine. At the first rest it frees the garbage
// from the start, since a resting program makes too little more to be collected.
func (w *Window) SetAsleep(asleep bool) {
	if asleep && !w.hasRested {
		w.hasRested = true
		go debug.FreeOSMemory()
	}
}
