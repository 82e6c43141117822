//go:build !js

package platform

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"parlour/engine/input"
)

// AppendEvents adds this tick's events from the mouse, the keyboard, the clipboard and drops.
func (w *Window) AppendEvents(events []input.Event) []input.Event {
	events = w.appendActivation(events)
	heard := w.appendKeys(w.appendMouse(nil))
	if files := ebiten.DroppedFiles(); files != nil {
		heard = append(heard, input.Event{Kind: input.Drop, Files: files})
	}
	return append(events, w.pastes.pass(heard)...)
}

// CaughtUp is told that all events so far have been handled.
func (w *Window) CaughtUp() { w.pastes.read(w.clipboard, ebiten.ScheduleFrame) }

// appendActivation tells when the focus comes back. A change of focus wakes a sleeping loop, as any input does.
func (w *Window) appendActivation(events []input.Event) []input.Event {
	isFocused := ebiten.IsFocused()
	if isFocused && w.lacksFocus {
		events = append(events, input.Event{Kind: input.Activated})
	}
	w.lacksFocus = !isFocused
	return events
}

func (w *Window) appendMouse(events []input.Event) []input.Event {
	x, y := ebiten.CursorPositionF()
	add := func(kind input.Kind) {
		events = append(events, input.Event{Kind: kind, X: x, Y: y, Extend: ebiten.IsKeyPressed(ebiten.KeyShift)})
	}
	if at := [2]float64{x, y}; at != w.pointer && !math.IsNaN(x+y) {
		w.pointer = at
		add(input.Move)
	}
	const button = ebiten.MouseButtonLeft
	// In one tick, a click may end and the next begin; or one may begin and end.
	released := inpututil.IsMouseButtonJustReleased(button)
	if w.buttonDown && released {
		w.buttonDown = false
		add(input.Up)
	}
	if inpututil.IsMouseButtonJustPressed(button) {
		w.buttonDown = true
		add(input.Down)
	} else if w.buttonDown && !ebiten.IsMouseButtonPressed(button) {
		w.buttonDown = false
		add(input.Up)
	}

	// One sweep of a touchpad is many turns of a wheel.
	if _, wheel := ebiten.Wheel(); wheel != 0 && time.Since(w.lastWheel) > 200*time.Millisecond {
		w.lastWheel = time.Now()
		if wheel > 0 {
			add(input.PageUp)
		} else {
			add(input.PageDown)
		}
	}
	return events
}

// Busy reports whether something is held down, which has to be watched tick by tick.
func (w *Window) Busy() bool {
	for _, key := range w.keysDown {
		if repeats(key) {
			return true
		}
	}
	return w.buttonDown && !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
}
