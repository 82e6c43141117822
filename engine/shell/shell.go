// Package shell is what surrounds every scene: the services that all of them
// use, the bar along the top, and the commands on it.
package shell

import (
	"io/fs"

	"parlour/engine/alphabet"
	"parlour/engine/history"
	"parlour/engine/input"
	"parlour/engine/jobs"
	"parlour/engine/kiosk"
	"parlour/engine/notices"
	"parlour/engine/platform"
	"parlour/engine/prefs"
	"parlour/engine/sound"
	"parlour/engine/storage"
	"parlour/engine/ui"
	"parlour/engine/voice"
)

// Window is the window, as far as scenes know it.
type Window interface {
	Fullscreen() bool
	SetFullscreen(on bool)
	// SetKiosk takes the whole screen and holds it, or gives it back.
	SetKiosk(on bool)
	// MaxSize is the largest size that the window would take.
	MaxSize() (width, height int)
	Fit(width, height int)
	Device() platform.Device
}

// Shell is also the ui.Service that takes the keys which work everywhere.
type Shell struct {
	ui.NoopService
	Stage   ui.Stage
	Window  Window
	Prefs   *prefs.Prefs
	Jobs    *jobs.Runner
	Notices *notices.Board
	History *history.History
	Voice   *voice.Voice
	Effects *sound.Effects
	Kiosk   *kiosk.Kiosk
	Storage *storage.Queue
	Owner   Owner
	// Edition is what publish.Write makes a game from. It is nil in a program that was built without one.
	Edition fs.FS
	// Home is the address of this release's own site, or "".
	Home string
	// BackUp writes a backup where the user can find it, and tells them how that went. It then calls done.
	BackUp func(done func(saved bool))

	// SceneIsGentle is set by a game's scene, which knows who plays. It is nil in the other scenes.
	SceneIsGentle func() bool

	unsaved *notices.Unsaved
	lock    parentLock
	quit    bool
}

// Prepare gives a new screen the player's language and settings.
func (sh *Shell) Prepare(s *ui.Screen) {
	systemReducesMotion := sh.Window.Device().ReducedMotion
	s.HasSystemKeyboard = sh.Window.Device().Browser
	s.NeedsScreenKeys = sh.Kiosk.On() && !s.HasSystemKeyboard
	s.Copy = sh.Window.Device().CopySelection
	s.Language = sh.Prefs.Language()
	s.ReducedMotion = prefs.ReducedMotion.Get(sh.Prefs) || systemReducesMotion != nil && systemReducesMotion()
	s.Mirrored = alphabet.For(string(s.Language)).RightToLeft()
	sh.unsaved.MakeRoom(s)
	sh.prepareLook(s)
	sh.prepareOwner(s)
}

// HandleEvent implements ui.Service.
func (sh *Shell) HandleEvent(e input.Event, s *ui.Screen) bool {
	if e.Kind == input.FullscreenLost {
		sh.followFullscreen()
	} else if e.Kind == input.Fullscreen && !s.Locked {
		sh.toggleFullscreen(prefs.Fullscreen.Set)
	}
	return e.Kind == input.Fullscreen || e.Kind == input.FullscreenLost
}

// GoToMenu switches to the main menu.
func (sh *Shell) GoToMenu() { sh.Stage.Go(ui.MenuScene) }

// SaveSettings stores what has been chosen, and says how it went. It asks for a parent first.
func (sh *Shell) SaveSettings() { sh.AskParent(sh.saveSettings) }

func (sh *Shell) saveSettings() {
	sh.Prefs.Save(func(outcome string, err error) {
		sh.Jobs.Post(func() {
			sh.Notices.Report(err)
			if err == nil {
				sh.Notices.Toast(sh.Prefs.Translate(outcome))
			}
		})
	})
}

// Apply changes a setting. It is a prefs.Key's Set, which lasts for this session, or its Keep, which is stored.
type Apply[T any] func(*prefs.Prefs, T)

// Switch returns a function that adds a switch for a setting in a box. The title is a translation key.
func (sh *Shell) Switch(s *ui.Screen, id, title string, key prefs.Key[bool], apply Apply[bool]) func(ui.Rect) {
	on := key.Get(sh.Prefs)
	return func(box ui.Rect) { s.Switch(box, id, s.Translate(title), on, func() { apply(sh.Prefs, !on) }) }
}

// DropDown returns a function that adds a button which picks a setting's value, and keeps it.
func (sh *Shell) DropDown(
	s *ui.Screen,
	id, caption string,
	key prefs.Key[string],
	current string,
	options []ui.Option,
) func(ui.Rect) {
	keep := func(picked string) { key.Keep(sh.Prefs, picked) }
	return s.Cell(ui.Button{
		ID:      id,
		Caption: caption,
		Label:   ui.LabelOf(options, current),
		Value:   current,
		Press:   func() { ui.Pick(sh.Stage, id, caption, options, current, keep) },
	})
}

// ToggleSound turns the sound on or off.
func (sh *Shell) ToggleSound(apply Apply[bool]) {
	on := !prefs.Sound.Get(sh.Prefs)
	apply(sh.Prefs, on)
	sh.Voice.StopSpeaking()
	announcement := "settings.sound-off"
	if on {
		announcement = "settings.sound-on"
	}
	sh.Voice.AnnounceText(announcement)
}
