//go:build !js

package platform

import "github.com/hajimehoshi/ebiten/v2"

// Wake asks a sleeping loop for one frame. Any goroutine may call it.
func Wake() { ebiten.ScheduleFrame() }

// SetAsleep does nothing, since Ebitengine itself lets a window sleep.
func (w *Window) SetAsleep(bool) {}
