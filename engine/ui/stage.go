package ui

import (
	"parlour/engine/input"
	"parlour/engine/tick"
)

// Scene is one screen of the program.
type Scene interface {
	// Tick moves timers on, and reports whether any is counting. While none is
	// and nothing moves, the loop sleeps.
	Tick() (counting bool)
	// Describe adds the scene to a screen, and changes nothing.
	Describe(s *Screen)
}

// Refresher is a Scene that keeps values which it has worked out from the records.
type Refresher interface {
	// Refresh works them out again, since another window may have changed the records.
	Refresh()
}

// The scenes that others lead to by name.
const (
	MenuScene     = "menu"
	AttractScene  = "attract"
	ClassesScene  = "classes"
	LibraryScene  = "library"
	OwnScene      = "own"
	PlayersScene  = "players"
	ScoresScene   = "scores"
	SettingsScene = "settings"
)

// Stage is what scenes and dialogs ask of the engine's Stage.
type Stage interface {
	// Go switches to a scene.
	Go(scene string)
	// Enter switches to a scene that is created by open.
	Enter(scene string, open func() Scene)
	// Open shows a dialog or a menu on top, and returns a function that closes only that one.
	Open(describe func(*Screen)) (closeIt func())
	// Close takes the top dialog away, and the focus goes back to where it was.
	Close()
	// CloseAll takes every dialog away. The screen then counts as new, and the focus starts afresh.
	CloseAll()
	// Focus moves the focus to a node of the scene or of its top dialog. The node may be one that is about to appear.
	Focus(id string)
	// Covered reports whether anything lies over the scene.
	Covered() bool
	// EmptyScreen is a screen with nothing on it, which has the size and the look that the next one will have.
	EmptyScreen() *Screen
	Now() tick.Moment
}

// Layer is a scene or a dialog, and where the focus is in it.
type Layer struct {
	Describe func(*Screen)
	Focus    string
	IsSheet  bool   // it filled the window when it was last on top
	Wanted   string // where the scene has asked for the focus since it was last described
}

// Service runs beside every scene, and may put a dialog over it.
type Service interface {
	// HandleEvent is offered each event first, and reports whether it consumed the event.
	HandleEvent(e input.Event, s *Screen) bool
	// Tick is called before the scene's, with the screen that is shown.
	Tick(now tick.Moment, s *Screen) Status
	// Dialog is what the service shows over everything else, or nil.
	Dialog() *Layer
	// BeforeSceneChange is called just before the scene changes.
	BeforeSceneChange(to string)
}

// Status is what a Service needs after a tick.
type Status struct {
	Changed     bool          // the screen is to be described anew
	DelaysInput bool          // the screen stays as it is a moment longer, and input waits
	Events      []input.Event // that it makes on a player's behalf
	Group       []string      // nodes that are shown together in place of the focus, for a switch to choose
	Due         tick.Moment   // when it needs a tick, though nothing happens; 0 for never
}

// NoopService implements Service by doing nothing. A service embeds it and overrides the methods that it needs.
type NoopService struct{}

// HandleEvent implements Service.
func (NoopService) HandleEvent(input.Event, *Screen) bool { return false }

// Tick implements Service.
func (NoopService) Tick(tick.Moment, *Screen) Status { return Status{} }

// Dialog implements Service.
func (NoopService) Dialog() *Layer { return nil }

// BeforeSceneChange implements Service.
func (NoopService) BeforeSceneChange(string) {}

// Pick opens a dialog that picks one of some options.
func Pick(stage Stage, id, title string, options []Option, current string, picked func(id string)) {
	stage.Open(picker(id, title, options, current, func(id string) {
		stage.Close()
		picked(id)
	}, stage.Close))
}

// Ask opens a dialog that asks for a line of text. An error from its Done is shown, and it stays open.
func Ask(stage Stage, prompt Prompt) { prompt.close = stage.Open(prompt.describe) }

// Confirm opens a dialog that asks before something is deleted.
func Confirm(stage Stage, question string, yes func()) {
	stage.Open(func(s *Screen) {
		s.ShowDialog(Dialog{
			ID: "confirm", Title: s.Translate("button.ask-delete"), Focus: "cancel", Back: stage.Close,
			Body: []Block{s.Paragraph("message", question, s.Prose())},
			Buttons: []Button{
				{ID: "ok", Label: s.Translate("button.delete"), Style: Danger, Press: func() {
					stage.Close()
					yes()
				}},
				{ID: "cancel", Label: s.Translate("button.cancel"), Press: stage.Close},
			},
		})
	})
}
