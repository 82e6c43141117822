package game

import (
	"slices"
	"sync"

	"parlour/engine/catalog"
	"parlour/engine/prefs"
	"parlour/engine/records"
	"parlour/engine/shell"
	"parlour/engine/storage"
)

const mostRecentSets = 6

// Recent is what was last chosen in a game's opening dialog. A kiosk remembers none of it.
type Recent struct {
	shell    *shell.Shell
	document *storage.Document[recentChoices]
	loaded   sync.Once
	recalled bool
}

type recentChoices struct {
	Settings map[string]prefs.Remembered `json:"settings,omitempty"`
	Sets     []string                    `json:"sets,omitempty"`    // the latest first
	Players  []string                    `json:"players,omitempty"` // by ID, so that they can be renamed and deleted
}

func newRecent(sh *shell.Shell, stored *records.Records, game string) *Recent {
	return &Recent{shell: sh, document: records.OpenNotes[recentChoices](stored.Notes(game+"-recent"), 1)}
}

// Load may block. Services.Read calls it, so the rest works once that has run.
func (r *Recent) Load() {
	r.loaded.Do(func() { _ = r.document.Load() }) // Without it, the settings' choices are offered.
}

func (r *Recent) choices() recentChoices {
	if r.shell.Kiosk.On() {
		return recentChoices{}
	}
	return r.document.Value()
}

// Recall makes the last start's choices of some settings this visit's. It does so only once.
func (r *Recent) Recall(settings ...*prefs.Setting) {
	if !r.recalled {
		r.shell.Prefs.Recall(settings, r.choices().Settings)
	}
	r.recalled = true
}

// Players is those who played last, as far as they are still known.
func (r *Recent) Players(known *records.Players) []records.Player {
	return slices.DeleteFunc(r.Seats(known), func(p records.Player) bool { return p.Name == "" })
}

// Seats is Players with every place kept. One who is not known has only an ID.
func (r *Recent) Seats(known *records.Players) (players []records.Player) {
	for _, id := range r.choices().Players {
		player := records.Player{ID: id}
		if i := slices.IndexFunc(known.All(), func(p records.Player) bool { return p.ID == id }); i >= 0 {
			player = known.All()[i]
		}
		players = append(players, player)
	}
	return players
}

// Note remembers what a game is started with.
func (r *Recent) Note(set catalog.Ref, players []records.Player, settings ...*prefs.Setting) {
	if r.shell.Kiosk.On() {
		return
	}
	chosen, name := recentChoices{Settings: r.shell.Prefs.Remember(settings)}, set.Plain().String()
	for _, player := range players {
		chosen.Players = append(chosen.Players, player.ID)
	}
	r.document.UpdateLatest(name, func(old recentChoices) recentChoices {
		next := chosen
		next.Sets = slices.Insert(slices.DeleteFunc(slices.Clone(old.Sets), func(other string) bool { return other == name }), 0, name)
		next.Sets = next.Sets[:min(len(next.Sets), mostRecentSets)]
		return next
	})
}

// HasSet reports whether a set has lately been started from the opening dialog.
func (r *Recent) HasSet(set catalog.Ref) bool {
	return slices.Contains(r.choices().Sets, set.Plain().String())
}

// first puts the sets that were played last before the others.
func (r *Recent) first(entries []catalog.Entry) []catalog.Entry {
	sets := r.choices().Sets
	age := func(entry catalog.Entry) int {
		if i := slices.Index(sets, entry.Ref.String()); i >= 0 {
			return i
		}
		return len(sets)
	}
	return slices.SortedStableFunc(slices.Values(entries), func(a, b catalog.Entry) int { return age(a) - age(b) })
}
