// Package engine runs the scenes: the Stage takes a tick's input to a screen
// description, with no window, and the Loop connects it to Ebitengine.
package engine

import (
	"io/fs"

	"parlour/engine/platform"
	"parlour/engine/sound"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// Scene is one screen of the program.
type Scene interface {
	// Tick moves timers on, and reports whether any is counting. While none is
	// and nothing moves, the loop sleeps.
	Tick() (counting bool)
	// Describe adds the scene to a screen, and changes nothing.
	Describe(s *ui.Screen)
}

// Entrance is how a scene is entered. The zero value is the usual way.
type Entrance struct {
	Resume  bool  // go on with the saved game
	AtOnce  bool  // skip the opening dialog, and bend the settings as far as needed
	Dropped fs.FS // files to bring in
}

// Factory makes a scene as it is entered.
type Factory func(Entrance) Scene

// Game is a game as the menu and the attract screen offer it.
type Game struct {
	Scene          string
	Title, Tagline string // keys of texts
	// Illustrate paints the game in miniature, so many moves into a round.
	Illustrate func(s *ui.Screen, box ui.Rect, move int, moved tick.Moment)
}

// The scenes that the engine itself leads to.
const (
	MenuScene     = "menu"
	AttractScene  = "attract"
	LibraryScene  = "library"
	ScoresScene   = "scores"
	SettingsScene = "settings"
)

// Host is the window, as far as the Stage knows it.
type Host interface {
	Fullscreen() bool
	SetFullscreen(on bool)
	// Room is the largest size that the window would take.
	Room() (width, height int)
	Fit(width, height int)
	Device() platform.Device
}

// Speaker plays the sounds.
type Speaker interface {
	Play(name sound.Name, volumePercent int)
}
