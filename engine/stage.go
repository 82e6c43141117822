package engine

import (
	"io"
	"slices"
	"strings"

	"parlour/engine/config"
	"parlour/engine/input"
	"parlour/engine/locale"
	"parlour/engine/sound"
	"parlour/engine/storage"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// Parts is what a Stage is built from.
type Parts struct {
	Host     Host
	Speaker  Speaker
	Config   *config.Config
	Keeper   *storage.Keeper
	Scenes   map[string]Factory
	Language locale.Language // the system's
	Kiosk    bool
	Messages io.Writer            // standard error
	Wake     func()               // asks for a tick, from any goroutine
	Watch    func(ui.Description) // is told each new description; may be nil
}

// Stage shows one scene, with dialogs over it, and gives it its input.
type Stage struct {
	parts Parts
	now   tick.Moment

	name    string
	scene   Scene
	entered tick.Moment
	layers  []*layer // the scene's own, and then each dialog over it
	notices notices
	jobs    jobs
	kiosk   kiosk
	quit    bool

	controls ui.Controls
	queue    []input.Event
	viewport ui.Viewport
	screen   *ui.Screen
	top      *layer // the one that screen gives the input to
	stale    bool   // screen no longer shows the state
	counting bool

	said      []string
	sounded   sound.Name
	described ui.Description
}

// layer is a scene or a dialog, and where the focus is in it.
type layer struct {
	describe func(*ui.Screen)
	focus    string
}

// NewStage is a stage that is waiting for Go.
func NewStage(parts Parts) *Stage {
	st := &Stage{parts: parts, screen: &ui.Screen{}, controls: ui.Controls{Pointer: ui.Nowhere}}
	st.kiosk.settings = parts.Config.State
	return st
}

// Go switches to a scene.
func (st *Stage) Go(name string) { st.Enter(name, Entrance{}) }

// Enter switches to a scene in a certain way.
func (st *Stage) Enter(name string, entrance Entrance) {
	st.cancelWork()
	if len(st.screen.Shapes) > 0 { // The first screen does not fade in.
		st.entered = st.now
	}
	st.name, st.stale = name, true
	st.layers = []*layer{{describe: func(s *ui.Screen) { st.scene.Describe(s) }}}
	st.scene = st.parts.Scenes[name](entrance)
	st.operatorArrives(name)
}

// Open lays a dialog or a menu over what is shown.
func (st *Stage) Open(describe func(*ui.Screen)) {
	st.layers, st.stale = append(st.layers, &layer{describe: describe}), true
}

// Close takes the top dialog away, and the focus goes back to where it was.
func (st *Stage) Close() { st.layers, st.stale = st.layers[:max(1, len(st.layers)-1)], true }

// CloseAll takes every dialog away, and the focus starts afresh.
func (st *Stage) CloseAll() { st.layers, st.layers[0].focus, st.stale = st.layers[:1], "", true }

// Covered reports whether anything lies over the scene.
func (st *Stage) Covered() bool { return len(st.layers) > 1 || st.notice() != nil }

// Tick is one sixtieth of a second: timers, then input, then the description.
func (st *Stage) Tick(viewport ui.Viewport, events []input.Event) {
	st.now++
	st.stale = st.stale || viewport != st.viewport || st.screen.Moving
	st.viewport = viewport
	st.finishJobs()
	st.hearKeeper()
	for _, e := range events {
		st.admit(e)
	}
	st.tickKiosk()
	st.tickNotices()
	if st.workIsBrief() {
		return // The old screen stays a moment longer, and input waits.
	}
	counted := st.counting
	st.counting = st.scene.Tick()
	st.stale = st.stale || st.counting || counted
	st.act()
	if st.stale && !st.workIsBrief() {
		st.describe()
	}
	st.publish()
}

// admit queues an event. On a locked screen nothing is queued, so that nothing
// happens when the lock lifts.
func (st *Stage) admit(e input.Event) {
	switch {
	case st.kioskTakes(e), e.Kind == input.OtherKey:
	case st.screen.Locked && e.Kind != input.Drop:
		st.controls.Handle(st.screen, e)
	default:
		st.queue = append(st.queue, e)
	}
}

// act handles the queue up to its first action. The rest waits for the next
// tick, so that each action meets the screen that the one before left.
func (st *Stage) act() {
	if st.stale && slices.ContainsFunc(st.queue, func(e input.Event) bool { return e.Kind != input.Move }) {
		st.describe()
	}
	for len(st.queue) > 0 {
		e := st.queue[0]
		if st.screen.Locked && e.Kind == input.Drop {
			return
		}
		st.queue, st.stale = st.queue[1:], true
		st.handle(e)
		if e.Kind != input.Move {
			break
		}
	}
}

func (st *Stage) handle(e input.Event) {
	switch {
	case e.Kind == input.Drop:
		if !st.Visitor() {
			st.Enter(LibraryScene, Entrance{Dropped: e.Files})
		}
	case e.Kind == input.Fullscreen && !st.screen.Locked:
		st.ToggleFullscreen()
	case st.top != nil:
		// The scene may move the focus itself, by closing its dialogs.
		top, before := st.top, st.top.focus
		if focus := st.controls.Handle(st.screen, e); top.focus == before {
			top.focus = focus
		}
	}
}

func (st *Stage) describe() {
	s := &ui.Screen{
		Viewport: st.viewport, Area: st.viewport.Area(), Language: st.Language(), Now: st.now,
		Calm: st.Calm(), Pointer: st.controls.Pointer,
		Nodes: make([]ui.Node, 0, len(st.screen.Nodes)+4), Shapes: make([]ui.Shape, 0, len(st.screen.Shapes)+16),
	}
	top := st.layers[len(st.layers)-1]
	if notice := st.notice(); notice != nil {
		top = notice
	}
	s.Fill(s.Area, 0, ui.Table)
	if s.Covered = top != st.layers[0]; s.Covered {
		st.layers[0].describe(s)
		s.Uncover()
	}
	top.describe(s)
	s.SettleFocus(top.focus, st.controls.Keyed)
	top.focus = s.Focus
	st.decorate(s)
	st.screen, st.top, st.stale = s, top, false
	if s.Locked {
		st.queue = slices.DeleteFunc(st.queue, func(e input.Event) bool { return e.Kind != input.Drop && e.Kind != input.Move })
		st.controls.Pointer.Holding = ""
	}
	st.described.Tick = 0
}

func (st *Stage) publish() {
	fresh := st.described.Tick == 0 || len(st.said) > 0 || st.sounded != ""
	if st.parts.Watch != nil && fresh && !st.stale {
		d := st.screen.Description(st.name)
		d.Tick, d.Say, d.Sound = int(st.now), strings.Join(st.said, " "), string(st.sounded)
		if d.News(st.described) {
			st.parts.Watch(d)
		}
		st.described = d
	}
	if !st.stale {
		st.said, st.sounded = nil, ""
	}
}

// Screen is what is to be painted.
func (st *Stage) Screen() *ui.Screen { return st.screen }

// Now is the current tick.
func (st *Stage) Now() tick.Moment { return st.now }

// Resting reports whether nothing moves or counts, so that ticks can stop until
// there is input or a call to Wake.
func (st *Stage) Resting() bool {
	return !st.counting && !st.stale && !st.screen.Moving && len(st.queue) == 0 &&
		st.jobs.current == nil && st.notices.toast == "" && !st.parts.Kiosk
}

// Quit ends the program.
func (st *Stage) Quit() { st.quit = true }

// HasQuit reports whether the program is to end.
func (st *Stage) HasQuit() bool { return st.quit }
