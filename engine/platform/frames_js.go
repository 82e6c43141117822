package platform

import "github.com/hajimehoshi/ebiten/v2"

// Wake asks a sleeping loop for one frame. Any goroutine may call it.
func Wake() {
	ebiten.ScheduleFrame()
	page.Call("wake")
}

// SetAsleep has the page withhold the frames that nobody has asked for.
func (w *Window) SetAsleep(asleep bool) { page.Call("setAsleep", asleep) }
