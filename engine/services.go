package engine

import (
	"parlour/engine/config"
	"parlour/engine/locale"
	"parlour/engine/platform"
	"parlour/engine/sound"
)

// Settings is the settings in force.
func (st *Stage) Settings() config.Settings { return st.parts.Config.Current }

// Change applies a player's choice at once. See config.Config.Change.
func (st *Stage) Change(change func(*config.Settings)) {
	st.parts.Config.Change(change)
	st.stale = true
}

// SaveSettings writes the settings, and says how it went.
func (st *Stage) SaveSettings() {
	snapshot := *st.parts.Config
	st.Background(func() func() {
		err := snapshot.Save()
		return func() {
			if err != nil {
				st.Report(err)
				return
			}
			st.Toast(st.Text("settings.saved"))
		}
	})
}

// Language is the player's language.
func (st *Stage) Language() locale.Language {
	if chosen := st.parts.Config.Current.Language; chosen != config.Auto {
		return locale.Language(chosen)
	}
	return st.parts.Language
}

// Text is the text for key in the player's language.
func (st *Stage) Text(key string, args ...any) string { return st.Language().Text(key, args...) }

// Say tells screen readers and the trace what has just happened.
func (st *Stage) Say(sentence string) { st.said = append(st.said, sentence) }

// Play plays a sound, if sound is on.
func (st *Stage) Play(name sound.Name) {
	if settings := st.Settings(); settings.Sound {
		st.sounded = name
		st.parts.Speaker.Play(name, settings.Volume)
	}
}

// Calm reports whether motion is turned off, in the settings or in the system.
func (st *Stage) Calm() bool {
	system := st.Device().Calm
	return st.parts.Config.Current.ReducedMotion || system != nil && system()
}

// Device is what this platform can do.
func (st *Stage) Device() platform.Device { return st.parts.Host.Device() }

// Window is the window, for a scene that it should follow.
func (st *Stage) Window() Host { return st.parts.Host }

// CanQuit reports whether the player is offered Quit.
func (st *Stage) CanQuit() bool { return !st.parts.Kiosk && !st.Device().Browser }

// ToggleFullscreen enters or leaves fullscreen. A kiosk never leaves it.
func (st *Stage) ToggleFullscreen() {
	if !st.parts.Kiosk {
		on := !st.parts.Host.Fullscreen()
		st.parts.Host.SetFullscreen(on)
		st.Change(func(s *config.Settings) { s.Fullscreen = on })
	}
}

func (st *Stage) hearKeeper() {
	changed, problems := st.parts.Keeper.News()
	st.stale = st.stale || changed
	st.Report(problems...)
}
