package saves

import "slices"

// This file decides which window an unfinished game belongs to. A window has at most one of each kind.

// Window is this window or tab, among the others that use the same data.
type Window struct {
	ID string
	// IsOpen reports whether another window is still running, and may block. If it is nil, none is.
	IsOpen func(id string) bool
}

// SetWindow says which window this is. It is called before any game is played.
func (s *Saves) SetWindow(window Window) { s.window = window }

func (s *Saves) isAbandoned(save Save) bool {
	return save.Window == "" || s.window.IsOpen == nil || !s.window.IsOpen(save.Window)
}

// Inherit takes over the latest game whose window has been closed, as a new start does. It may block.
func (s *Saves) Inherit() { s.inherited = s.first(s.isAbandoned) }

// Own is this window's game, which a new one replaces. Its ID is "" if there is none.
func (s *Saves) Own() Save {
	return s.first(func(save Save) bool {
		return save.Window == s.window.ID || save.ID == s.inherited.ID && save.Window == s.inherited.Window
	})
}

// claim makes a resumed game this window's, unless its own window is open. Then only a move does that.
func (s *Saves) claim(save Save) {
	if save.ID != s.inherited.ID {
		s.inherited = Save{}
	}
	if save.Window == s.window.ID {
		return
	}
	s.queue.Add(func() {
		if !s.isAbandoned(save) {
			return
		}
		s.document.Update(func(saves []Save) []Save {
			i := indexOf(saves, save.ID)
			if i < 0 || saves[i].Finished || saves[i].Window != save.Window {
				return saves
			}
			return s.putOwn(saves, saves[i])
		})
	})
}

// putOwn stores a save as this window's. The one that the window had before stays, and belongs to none.
func (s *Saves) putOwn(saves []Save, save Save) []Save {
	saves = slices.Clone(saves)
	for i := range saves {
		if saves[i].Window == s.window.ID {
			saves[i].Window = ""
		}
	}
	save.Window = s.window.ID
	return put(saves, save)
}
