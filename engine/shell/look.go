package shell

import (
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// GentleTextSize is the smallest text size, in per cent, in gentle play.
const GentleTextSize = 150

// IsGentle reports whether the game in play, or about to start, is gentle. Outside a game nobody is named, so the
// device's setting decides.
func (sh *Shell) IsGentle() bool {
	if sh.SceneIsGentle != nil {
		return sh.SceneIsGentle()
	}
	return prefs.Gentle.Get(sh.Prefs)
}

// BeforeSceneChange implements ui.Service.
func (sh *Shell) BeforeSceneChange(to string) {
	sh.SceneIsGentle = nil
	sh.shutLockBefore(to)
}

// ThemeName returns the chosen theme. If none is chosen, the browser follows the system's contrast setting.
func (sh *Shell) ThemeName() string {
	if wants := sh.Window.Device().WantsContrast; wants != nil && !prefs.Theme.IsSet(sh.Prefs) && wants() {
		return prefs.ContrastTheme
	}
	return prefs.Theme.Get(sh.Prefs)
}

// prepareLook applies the settings for theme, colours, text size and switch access to a screen.
func (sh *Shell) prepareLook(s *ui.Screen) {
	switch sh.ThemeName() {
	case prefs.DarkTheme:
		s.Theme = ui.DarkTheme()
	case prefs.ContrastTheme:
		s.Theme = ui.ContrastTheme()
	}
	colourSettings := map[ui.Color]prefs.Key[string]{
		ui.Table:    prefs.TableColour,
		ui.BackFace: prefs.CardBackColour,
		ui.Blue:     prefs.AccentColour,
	}
	for original, key := range colourSettings {
		if own, isSet := ui.ParseColor(key.Get(sh.Prefs)); isSet {
			s.Theme = s.Theme.With(original, own)
		}
	}
	size := prefs.TextSize.Get(sh.Prefs)
	s.ToleratesTremor = sh.IsGentle()
	if s.ToleratesTremor {
		size = max(size, GentleTextSize)
	}
	s.SetTextSize(float64(size) / 100)
	if sh.usesSwitches() {
		s.UsesKeys, s.NeedsScreenKeys = true, true
		s.UsesSwitches = true
	}
}

func (sh *Shell) usesSwitches() bool { return prefs.Switches.Get(sh.Prefs) != prefs.NoSwitches }
