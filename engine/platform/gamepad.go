package platform

import (
	"github.com/hajimehoshi/ebiten/v2"

	"parlour/engine/input"
)

// A key or stick that is held starts to repeat after repeatDelay ticks, and then repeats every
// repeatPace ticks.
const repeatDelay, repeatPace = 24, 6

// makesEvent reports whether a key that has been held for so many ticks counts as a press in this tick.
func makesEvent(heldTicks int, repeats bool) bool {
	return heldTicks == 1 || repeats && heldTicks > repeatDelay && heldTicks%repeatPace == 0
}

// padControl is a gamepad's button, or a push of its stick, and what it means.
type padControl struct {
	kind      input.Kind
	button    ebiten.StandardGamepadButton
	rawButton ebiten.GamepadButton // on a pad whose layout is not known
	x, y      float64              // the stick's direction
}

var padControls = []padControl{
	{kind: input.Confirm, button: ebiten.StandardGamepadButtonRightBottom, rawButton: 0},
	{kind: input.Back, button: ebiten.StandardGamepadButtonRightRight, rawButton: 1},
	{kind: input.Erase, button: ebiten.StandardGamepadButtonRightLeft, rawButton: 2},
	{kind: input.PageUp, button: ebiten.StandardGamepadButtonFrontTopLeft, rawButton: 4},
	{kind: input.PageDown, button: ebiten.StandardGamepadButtonFrontTopRight, rawButton: 5},
	{kind: input.Menu, button: ebiten.StandardGamepadButtonCenterRight, rawButton: 7},
	{kind: input.North, button: ebiten.StandardGamepadButtonLeftTop, rawButton: -1, y: -1},
	{kind: input.South, button: ebiten.StandardGamepadButtonLeftBottom, rawButton: -1, y: 1},
	{kind: input.West, button: ebiten.StandardGamepadButtonLeftLeft, rawButton: -1, x: -1},
	{kind: input.East, button: ebiten.StandardGamepadButtonLeftRight, rawButton: -1, x: 1},
}

func (c padControl) isDown(pad ebiten.GamepadID) bool {
	const pushed = 0.6
	if !ebiten.IsStandardGamepadLayoutAvailable(pad) {
		return c.rawButton >= 0 && ebiten.IsGamepadButtonPressed(pad, c.rawButton) ||
			c.x*ebiten.GamepadAxisValue(pad, 0)+c.y*ebiten.GamepadAxisValue(pad, 1) > pushed
	}
	x := ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisLeftStickHorizontal)
	y := ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisLeftStickVertical)
	return ebiten.IsStandardGamepadButtonPressed(pad, c.button) || c.x*x+c.y*y > pushed
}

// Gamepads reads every gamepad as if they were one. The zero value is ready.
type Gamepads struct {
	pads []ebiten.GamepadID
	held map[input.Kind]int // for how many ticks
}

// AppendEvents adds this tick's events.
func (g *Gamepads) AppendEvents(events []input.Event) []input.Event {
	g.pads = ebiten.AppendGamepadIDs(g.pads[:0])
	if g.held == nil {
		g.held = map[input.Kind]int{}
	}
	for _, control := range padControls {
		down := false
		for _, pad := range g.pads {
			down = down || control.isDown(pad)
		}
		if !down {
			delete(g.held, control.kind)
			continue
		}
		g.held[control.kind]++
		heldTicks := g.held[control.kind]
		isDirection := control.x+control.y != 0
		if makesEvent(heldTicks, isDirection) {
			events = append(events, input.Event{Kind: control.kind, Gamepad: true, Repeat: heldTicks > 1})
		}
	}
	return events
}

// Connected reports whether there is a gamepad.
func (g *Gamepads) Connected() bool { return len(g.pads) > 0 }
