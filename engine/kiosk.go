package engine

import (
	"slices"

	"parlour/engine/config"
	"parlour/engine/input"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

const (
	warningTicks = 10 * tick.PerSecond
	cornerTicks  = 3 * tick.PerSecond
	pointerTicks = 2 * tick.PerSecond
	cornerSide   = 80 // in layout units
)

// kiosk watches for the visitor to leave, and for the operator to come.
type kiosk struct {
	settings config.State // what each visitor starts with
	visit    int

	lastInput   tick.Moment
	lastPointer tick.Moment
	stillThere  *layer
	warned      tick.Moment

	cornerHeld tick.Moment // 0 while it is not
	gate       *layer      // the PIN dialog, or the operator's panel
	operating  bool
	lock       pinLock
}

// Kiosk reports whether the program runs as a kiosk.
func (st *Stage) Kiosk() bool { return st.parts.Kiosk }

// Visitor reports whether a kiosk is locked, as it is to all but its operator.
func (st *Stage) Visitor() bool { return st.parts.Kiosk && !st.kiosk.operating }

// Visit numbers the kiosk's visitors, so that a scene can tell when a new one has come.
func (st *Stage) Visit() int { return st.kiosk.visit }

// Fixed is the choices that visitors cannot change. Where there is no kiosk, it holds none.
func (st *Stage) Fixed() config.Settings {
	if !st.Visitor() {
		return config.Settings{}
	}
	return st.kiosk.settings.Current
}

// Offered is those of the games that a kiosk's settings offer.
func (st *Stage) Offered(games []Game) []Game {
	chosen := st.Settings().Kiosk.Games
	return slices.DeleteFunc(slices.Clone(games), func(game Game) bool {
		return st.parts.Kiosk && len(chosen) > 0 && !slices.Contains(chosen, game.Scene)
	})
}

// PointerRests reports whether a kiosk's pointer should be hidden.
func (st *Stage) PointerRests() bool {
	return st.parts.Kiosk && st.now-st.kiosk.lastPointer > pointerTicks
}

// kioskTakes reports whether an event is used up by the kiosk, and reaches no scene.
func (st *Stage) kioskTakes(e input.Event) bool {
	k := &st.kiosk
	if !st.parts.Kiosk || e.Kind == input.Operator && st.screen.Locked {
		return e.Kind == input.Operator
	}
	k.lastInput = st.now
	if e.Pointer() {
		k.lastPointer = st.now
		corner := cornerSide * st.viewport.Scale()
		switch inCorner := e.X >= 0 && e.Y >= 0 && e.X < corner && e.Y < corner; {
		case e.Kind == input.Up || !inCorner:
			k.cornerHeld = 0
		case e.Kind == input.Down:
			k.cornerHeld = st.now
		}
	}
	switch {
	case e.Kind == input.Operator:
		st.askOperator()
	case e.Kind == input.Move || e.Kind == input.Up || e.Kind == input.Focus:
		// A touch screen moves the pointer before it presses, so only the press may wake.
		return false
	case k.stillThere != nil:
		k.stillThere, k.warned, st.stale = nil, st.now, true
	case st.name == AttractScene && k.gate == nil:
		k.warned = st.now
		st.Go(MenuScene)
	default:
		return k.warned == st.now // One key can be two events.
	}
	return true
}

func (st *Stage) tickKiosk() {
	k := &st.kiosk
	if !st.parts.Kiosk {
		return
	}
	st.stale = st.stale || k.gate != nil && st.now <= k.lock.opens
	if st.jobs.current != nil && k.operating { // A long import is not idleness.
		k.lastInput = st.now
	}
	idle := int(st.now-k.lastInput) >= st.Settings().Kiosk.IdleSeconds*tick.PerSecond
	switch {
	case k.stillThere != nil && st.now-k.warned >= warningTicks:
		st.endVisit()
	case k.stillThere != nil:
		st.stale = st.stale || (st.now-k.warned)%tick.PerSecond == 0
	case st.screen.Locked:
	case k.cornerHeld != 0 && st.now-k.cornerHeld >= cornerTicks:
		k.cornerHeld, k.lastInput, st.controls.Pointer.Holding = 0, st.now, ""
		st.askOperator()
	case idle && st.name != AttractScene:
		k.stillThere, k.warned, st.stale = &layer{describe: st.describeStillThere}, st.now, true
		st.Say(st.Text("kiosk.still-there"))
	}
}

// describeStillThere needs no handlers, since any input sends it away.
func (st *Stage) describeStillThere(s *ui.Screen) {
	left := int(warningTicks-(st.now-st.kiosk.warned)+tick.PerSecond-1) / tick.PerSecond
	s.ShowDialog(ui.Dialog{
		ID: "still-there", Title: s.Say("kiosk.still-there"),
		Body:    []ui.Block{s.Paragraph("message", s.Say("kiosk.countdown", left), s.Prose())},
		Buttons: []ui.Button{{ID: "stay", Label: s.Say("kiosk.stay"), Press: func() {}}},
	})
}

// endVisit forgets the visitor, all but the points.
func (st *Stage) endVisit() {
	k := &st.kiosk
	st.leaveOperating()
	st.dropVisitor()
	k.stillThere, st.queue = nil, nil
	st.notices.problems, st.notices.dialog = nil, nil
	st.controls = ui.Controls{Pointer: ui.Nowhere}
	st.Go(AttractScene)
}

func (st *Stage) dropVisitor() {
	for _, save := range st.parts.Keeper.Unfinished() {
		st.parts.Keeper.GiveUp(save.Game)
	}
	st.parts.Config.State = st.kiosk.settings
	st.kiosk.visit++
}
