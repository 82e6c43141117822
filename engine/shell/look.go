package shell

import (
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// gentleTextSize is the least with Gentle on.
const gentleTextSize = 150

// ThemeName is the chosen theme. If none has been, a page follows the system's wish for contrast.
func (sh *Shell) ThemeName() string {
	if wants := sh.Window.Device().WantsContrast; wants != nil && !prefs.Theme.IsSet(sh.Prefs) && wants() {
		return prefs.ContrastTheme
	}
	return prefs.Theme.Get(sh.Prefs)
}

// prepareLook gives a screen what the player needs to see and to reach.
func (sh *Shell) prepareLook(s *ui.Screen) {
	switch sh.ThemeName() {
	case prefs.DarkTheme:
		s.Theme = ui.DarkTheme()
	case prefs.ContrastTheme:
		s.Theme = ui.ContrastTheme()
	}
	for original, key := range map[ui.Color]prefs.Key[string]{ui.Table: prefs.TableColour, ui.BackFace: prefs.CardBackColour, ui.Blue: prefs.AccentColour} {
		if own, isSet := ui.ParseColor(key.Get(sh.Prefs)); isSet {
			s.Theme = s.Theme.With(original, own)
		}
	}
	size := prefs.TextSize.Get(sh.Prefs)
	s.Forgiving = prefs.Gentle.Get(sh.Prefs)
	if s.Forgiving {
		size = max(size, gentleTextSize)
	}
	s.SetTextSize(float64(size) / 100)
	if prefs.Switches.Get(sh.Prefs) != prefs.NoSwitches {
		s.Keyed, s.Keyless = true, true
	}
}
