//go:build !js

package platform

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"parlour/engine/input"
)

var keyMeanings = map[ebiten.Key]input.Kind{
	ebiten.KeyEnter: input.Confirm, ebiten.KeyNumpadEnter: input.Confirm,
	ebiten.KeyEscape: input.Back, ebiten.KeyBackspace: input.Erase, ebiten.KeyTab: input.Next,
	ebiten.KeyArrowUp: input.North, ebiten.KeyArrowDown: input.South,
	ebiten.KeyArrowLeft: input.West, ebiten.KeyArrowRight: input.East,
	ebiten.KeyPageUp: input.PageUp, ebiten.KeyPageDown: input.PageDown,
	ebiten.KeyF10: input.Menu, ebiten.KeyF11: input.Fullscreen,
}

// AppendEvents adds this tick's events from the mouse, the keyboard and drops.
func (w *Window) AppendEvents(events []input.Event) []input.Event {
	events = w.appendKeys(w.appendMouse(events))
	if files := ebiten.DroppedFiles(); files != nil {
		events = append(events, input.Event{Kind: input.Drop, Files: files})
	}
	return events
}

func (w *Window) appendMouse(events []input.Event) []input.Event {
	x, y := ebiten.CursorPositionF()
	add := func(kind input.Kind) { events = append(events, input.Event{Kind: kind, X: x, Y: y}) }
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
		add(map[bool]input.Kind{true: input.PageUp, false: input.PageDown}[wheel > 0])
	}
	return events
}

func (w *Window) appendKeys(events []input.Event) []input.Event {
	// Letters go first, since Enter usually ends them.
	for _, char := range ebiten.AppendInputChars(nil) {
		if char == ' ' {
			events = append(events, input.Event{Kind: input.Space})
		} else {
			events = append(events, input.Event{Kind: input.Char, Text: string(char)})
		}
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		events = append(events, input.Event{Kind: meaning(key)})
	}
	w.keysDown = inpututil.AppendPressedKeys(w.keysDown[:0])
	for _, key := range w.keysDown {
		if held := inpututil.KeyPressDuration(key); held > 1 && fires(held, repeats(key)) {
			events = append(events, input.Event{Kind: meaning(key)})
		}
	}
	return events
}

func meaning(key ebiten.Key) input.Kind {
	held := func(modifier ebiten.Key) bool {
		return ebiten.IsKeyPressed(modifier) || inpututil.IsKeyJustPressed(modifier) || inpututil.IsKeyJustReleased(modifier)
	}
	kind, known := keyMeanings[key]
	switch {
	case key == ebiten.KeyO && held(ebiten.KeyControl) && held(ebiten.KeyShift):
		return input.Operator
	case !known: // Alt is not heeded: after Alt+Tab it can seem to be held for good.
		return input.OtherKey
	case kind == input.Next && held(ebiten.KeyShift):
		return input.Previous
	}
	return kind
}

func repeats(key ebiten.Key) bool {
	kind := keyMeanings[key]
	return kind >= input.Erase && kind <= input.PageDown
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
