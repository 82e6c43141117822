//go:build !js

package platform

import "github.com/hajimehoshi/ebiten/v2"

// Wake asks a sleeping loop for one frame. Any goroutine may call it.
func Wake() { ebiten.ScheduleFrame() }

// SetAsleep leaves the sleeping to Ebitengine. The first time, it frees the garbage from start-up,
// since a sleeping program allocates too little to trigger a collection.
func (w *Window) SetAsleep(asleep bool) {
	if asleep && !w.hasSlept {
		w.hasSlept = true
		go releaseStartMemory()
	}
}
