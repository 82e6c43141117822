package engine

import (
	"encoding/json"
	"image"
	"slices"
	"time"

	"parlour/engine/config"
	"parlour/engine/storage"
	"parlour/engine/tick"
)

// Handover is what the next process needs to go on where this one stopped.
// Only a new process can play on after the sound device has gone away.
type Handover struct {
	Scene    string
	Now      tick.Moment
	Settings config.State
	Kiosk    config.State // what each visitor starts with
	Backlog  storage.Backlog
	Place    image.Rectangle
	Losses   int
	Time     time.Time
}

// mostScores keeps a handover within what an environment variable holds.
const mostScores = 150

// ReadHandover is the handover in a note. Its Scene is "" if there is none.
func ReadHandover(note []byte) (h Handover) {
	if json.Unmarshal(note, &h) != nil {
		return Handover{}
	}
	return h
}

// Note is the handover that follows h, when the loop has lost its sound device.
func (h Handover) Note(l *Loop, unwritten storage.Backlog) []byte {
	st := l.Stage
	if time.Since(h.Time) > 5*time.Minute { // Losses that far apart are no loop.
		h.Losses = 0
	}
	unwritten.Scores = unwritten.Scores[max(0, len(unwritten.Scores)-mostScores):]
	note, _ := json.Marshal(Handover{ // Plain values always can be.
		Scene: st.name, Now: st.now, Settings: st.parts.Config.State, Kiosk: st.kiosk.settings,
		Backlog: unwritten, Place: l.Place, Losses: h.Losses + 1, Time: time.Now(),
	})
	return note
}

// TakeOver enters the scene that the process before was in.
func (st *Stage) TakeOver(h Handover) {
	st.now, st.kiosk.lastInput, st.kiosk.settings = h.Now, h.Now, h.Kiosk
	st.parts.Keeper.Adopt(h.Backlog)
	if st.parts.Kiosk && (h.Scene == SettingsScene || h.Scene == LibraryScene) {
		h.Scene = MenuScene // The operator has to show the PIN again.
	}
	saved := slices.ContainsFunc(st.parts.Keeper.Unfinished(), func(save storage.Save) bool { return save.Game == h.Scene })
	st.Enter(h.Scene, Entrance{Resume: saved})
}
