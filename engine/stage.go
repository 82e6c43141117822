// Package engine runs the scenes: the Stage takes a tick's input to a screen
// description, with no window, and the Loop connects it to Ebitengine.
package engine

import (
	"cmp"
	"slices"

	"parlour/engine/input"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// Parts is what a Stage runs.
type Parts struct {
	Scenes map[string]func() ui.Scene
	// Services are asked in this order, and the first one's dialog lies on top.
	Services []ui.Service
	// Prepare gives a new screen its language and look, and Decorate paints what lies over it all.
	Prepare, Decorate func(*ui.Screen)
	// Footer adds what stands below the scene and all its dialogs. It may be nil.
	Footer func(*ui.Screen)
	// Heard is what has been announced and played since it was last asked.
	Heard func() ui.Heard
	// Activated is called when the window gets the focus. It may be nil.
	Activated func()
	// Watch is told each new description. It may be nil.
	Watch func(ui.Description)
}

// Stage shows one scene, with dialogs over it, and gives it its input.
type Stage struct {
	Parts
	now tick.Moment

	name    string
	scene   ui.Scene
	entered tick.Moment
	layers  []*ui.Layer // the scene's own, and then each dialog over it

	controls ui.Controls
	taps     ui.DoubleTaps
	group    []string // the nodes that a switch is offered together
	queue    []input.Event
	viewport ui.Viewport
	screen   *ui.Screen
	top      *ui.Layer // the one that screen gives the input to

	// The state changes only in a tick: by input, in a service, or while the scene counts.
	// So Tick alone can tell when the screen no longer shows it.
	stale    bool
	counting bool
	due      tick.Moment

	described ui.Description
}

// NewStage is a stage that is waiting for its Parts, and then for Go.
func NewStage() *Stage {
	return &Stage{screen: &ui.Screen{}, controls: ui.Controls{Pointer: ui.NoPointer}}
}

// Go implements ui.Stage.
func (st *Stage) Go(name string) { st.Enter(name, st.Scenes[name]) }

// Enter implements ui.Stage.
func (st *Stage) Enter(name string, open func() ui.Scene) {
	for _, service := range st.Services {
		service.BeforeSceneChange(name)
	}
	if len(st.screen.Shapes) > 0 { // The first screen does not fade in.
		st.entered = st.now
	}
	layer := &ui.Layer{}
	st.name, st.layers = name, []*ui.Layer{layer}
	scene := open()
	if st.layers[0] == layer { // Opening the scene may already have entered another one.
		st.scene, layer.Describe = scene, scene.Describe
	}
}

// Open implements ui.Stage.
func (st *Stage) Open(describe func(*ui.Screen)) (closeIt func()) {
	opened := &ui.Layer{Describe: describe}
	st.layers = append(st.layers, opened)
	return func() { st.layers = slices.DeleteFunc(st.layers, func(l *ui.Layer) bool { return l == opened }) }
}

// Close implements ui.Stage.
func (st *Stage) Close() { st.layers = st.layers[:max(1, len(st.layers)-1)] }

// CloseAll implements ui.Stage.
func (st *Stage) CloseAll() {
	st.layers, st.layers[0].Focus = st.layers[:1], ""
	st.taps.ScreenChanged()
}

// Focus implements ui.Stage.
func (st *Stage) Focus(id string) { st.layers[len(st.layers)-1].Wanted, st.stale = id, true }

// Refresh brings the scene up to date with records that have been read again.
func (st *Stage) Refresh() {
	if scene, keepsValues := st.scene.(ui.Refresher); keepsValues {
		scene.Refresh()
	}
	st.stale = true
}

// Covered implements ui.Stage.
func (st *Stage) Covered() bool { return st.topLayer() != st.layers[0] }

func (st *Stage) topLayer() *ui.Layer {
	for _, service := range st.Services {
		if dialog := service.Dialog(); dialog != nil {
			return dialog
		}
	}
	return st.layers[len(st.layers)-1]
}

// Tick is one sixtieth of a second: timers, then input, then the description.
func (st *Stage) Tick(viewport ui.Viewport, events []input.Event) {
	if !st.Advance(viewport, events) {
		return
	}
	if st.stale {
		// The action may have started a short job, during which the old screen stays.
		status := st.tickServices()
		if !status.DelaysInput {
			st.describe()
		}
	}
	st.publish()
}

// Advance is a Tick whose screen is not shown, so it describes the screen only when an action
// has to be handled. It reports false if a service keeps the scene from ticking.
func (st *Stage) Advance(viewport ui.Viewport, events []input.Event) bool {
	st.now++
	for _, e := range events {
		st.enqueue(e)
	}
	isResized := viewport != st.viewport
	st.viewport = viewport
	status := st.tickServices()
	st.stale = st.stale || status.Changed || isResized || st.screen.Moving || st.topLayer() != st.top
	st.stale = st.stale || st.screen.Due != 0 && st.now >= st.screen.Due
	if status.DelaysInput {
		return false
	}
	wasCounting := st.counting
	st.counting = st.scene.Tick()
	st.stale = st.stale || st.counting || wasCounting
	st.handleQueue()
	return true
}

// tickServices may be called again in the same tick.
func (st *Stage) tickServices() (all ui.Status) {
	for _, service := range st.Services {
		status := service.Tick(st.now, st.screen)
		st.queue = append(st.queue, status.Events...)
		all.Changed = all.Changed || status.Changed
		all.DelaysInput = all.DelaysInput || status.DelaysInput
		all.Group = append(all.Group, status.Group...)
		all.Due = tick.Earlier(all.Due, status.Due)
	}
	st.due, st.group = all.Due, all.Group
	return all
}

// enqueue queues an event. On a locked screen nothing is queued, so that nothing
// happens when the lock lifts.
func (st *Stage) enqueue(e input.Event) {
	switch {
	case e.Kind == input.Activated: // The services do not hear of it, since a kiosk would take it for a visitor.
		if st.Activated != nil {
			st.Activated()
		}
	case e.Kind == input.Refresh:
		st.stale = true
	case slices.ContainsFunc(st.Services, func(s ui.Service) bool { return s.HandleEvent(e, st.screen) }):
		st.stale = true
		if e.Kind != input.FullscreenLost { // A page may report that in the middle of a tap.
			st.controls.Pointer.Holding = ""
		}
		// The touch that wakes a kiosk may be a double tap too. A key is not noted, since a service may pass it on.
		if e.Pointer() {
			st.taps.Ignores(e, st.screen)
		}
	case e.Kind == input.OtherKey:
	case st.screen.Locked:
		st.controls.Handle(st.screen, e)
	default:
		st.queue = append(st.queue, e)
	}
}

// handleQueue handles the queue up to and including its first action. The rest waits for the next
// tick, so that each action is handled on the screen that resulted from the previous one.
func (st *Stage) handleQueue() {
	if st.stale && slices.ContainsFunc(st.queue, isAction) {
		st.describe()
	}
	for len(st.queue) > 0 && st.top != nil {
		e := st.queue[0]
		st.queue = st.queue[1:]
		st.stale = true
		top := st.top
		before := top.Focus
		if st.taps.Ignores(e, st.screen) {
			continue
		}
		// The scene may move the focus itself, by closing its dialogs.
		focus := st.controls.Handle(st.screen, e)
		if top.Focus == before {
			top.Focus = focus
		}
		if isAction(e) {
			break
		}
	}
}

func isAction(e input.Event) bool { return e.Kind != input.Move }

// EmptyScreen implements ui.Stage.
func (st *Stage) EmptyScreen() *ui.Screen {
	s := &ui.Screen{
		Viewport: st.viewport, Area: st.viewport.Area(), Scene: st.name, Now: st.now, Pointer: st.controls.Pointer,
	}
	st.Prepare(s)
	return s
}

func (st *Stage) describe() {
	s := st.EmptyScreen()
	s.Nodes = make([]ui.Node, 0, len(st.screen.Nodes)+4)
	s.Shapes = make([]ui.Shape, 0, len(st.screen.Shapes)+16)
	top := st.topLayer()
	s.Fill(s.Area, 0, ui.Table)
	s.Covered = top != st.layers[0]
	if s.Covered {
		st.layers[0].Describe(s)
		for _, layer := range slices.Backward(st.layers) {
			if layer.IsSheet && !top.IsSheet {
				s.Backdrop(layer.Describe)
				break
			}
		}
		s.BeginTopLayer()
	}
	s.Focused = cmp.Or(top.Wanted, top.Focus)
	s.UsesKeys = s.UsesKeys || st.controls.UsesKeys
	s.NeedsScreenKeys = st.controls.NeedsScreenKeys || s.NeedsScreenKeys && !st.controls.HasTyped
	top.Describe(s)
	top.IsSheet = s.IsSheet
	if st.Footer != nil {
		st.Footer(s)
	}
	s.Mirror()
	s.Group = st.group
	s.SettleFocus(cmp.Or(top.Wanted, top.Focus), s.UsesKeys)
	top.Focus, top.Wanted = s.Focus, ""
	st.Decorate(s)
	if faded := s.ProgressSince(st.entered, ui.Quick); faded < 1 {
		s.Move(ui.Motion{Fade: tick.EaseOut(faded)}, func() { s.Fill(s.Area, 0, ui.Table) })
	}
	s.ApplyTheme()
	if top != st.top {
		st.taps.ScreenChanged()
		st.controls.Pointer.Holding = ""
	}
	st.screen, st.top, st.stale = s, top, false
	if s.Locked {
		st.queue = slices.DeleteFunc(st.queue, isAction)
		st.controls.Pointer.Holding = ""
	}
}

func (st *Stage) publish() {
	if st.stale {
		return
	}
	heard := st.Heard()
	if st.Watch != nil && (st.screen.Now == st.now || heard != ui.Heard{}) {
		d := st.screen.Description()
		d.Tick, d.Heard = int(st.now), heard
		if d.Say == "" {
			d.Say = d.ChangedStepperText(st.described)
		}
		if d.HasNewsSince(st.described) {
			st.Watch(d)
		}
		st.described = d
	}
}

// Screen is what is to be painted.
func (st *Stage) Screen() *ui.Screen { return st.screen }

// Now is the current tick.
func (st *Stage) Now() tick.Moment { return st.now }

// CaughtUp reports whether the screen shows the outcome of all input so far.
func (st *Stage) CaughtUp() bool { return !st.stale && len(st.queue) == 0 }

// Due is the next moment at which something happens by itself, or 0.
func (st *Stage) Due() tick.Moment { return tick.Earlier(st.due, st.screen.Due) }

// Resting reports whether the next tick would change nothing, so that ticks can
// stop until one is Due, or there is input or news from the background.
func (st *Stage) Resting() bool {
	return st.CaughtUp() && !st.counting && !st.screen.Moving && (st.Due() == 0 || st.Due() > st.now+1)
}

// Slept advances the clock by the ticks that the loop slept through, but stops just before the
// moment that is Due. If nothing is due, the clock stays as it is.
func (st *Stage) Slept(ticks int) {
	if st.Due() > st.now {
		st.now = min(st.now+tick.Moment(max(0, ticks)), st.Due()-1)
	}
}
