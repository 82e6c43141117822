package session

import (
	"slices"
	"strings"

	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/records/notes"
	"parlour/engine/records/saves"
	"parlour/engine/shell"
	"parlour/engine/storage"
)

const (
	mostRecentSets = 6
	// computerPrefix marks a computer among the players' IDs. Its strength follows.
	computerPrefix = "computer/"
)

// recent is what was last chosen on a game's opening screen. A kiosk remembers none of it.
type recent struct {
	shell    *shell.Shell
	document *storage.Document[recentChoices]
	recalled bool
}

type recentChoices struct {
	Settings map[string]prefs.Remembered `json:"settings,omitempty"`
	Sets     []string                    `json:"sets,omitempty"`    // the latest first
	Players  []string                    `json:"players,omitempty"` // an ID for each seat, or "" for one with no name
}

func newRecent(services Services, name string) *recent {
	place := services.Records.Notes(name + notes.RecentSuffix)
	return &recent{shell: services.Shell, document: notes.Open[recentChoices](place, 1)}
}

// load may block. Until it has run, nothing is remembered.
func (r *recent) load() {
	_ = r.document.Load() // Without it, the choices in the settings are offered.
}

func (r *recent) choices() recentChoices {
	if r.shell.Kiosk.On() {
		return recentChoices{}
	}
	return r.document.Value()
}

// recall applies the last start's choices to this visit. It does so only once.
func (r *recent) recall(settings []*prefs.Setting) {
	if !r.recalled {
		r.shell.Prefs.Recall(settings, r.choices().Settings)
	}
	r.recalled = true
}

func (r *recent) seats() []saves.Seat {
	var seats []saves.Seat
	for _, id := range r.choices().Players {
		strength, isComputer := strings.CutPrefix(id, computerPrefix)
		if isComputer && slices.Contains(game.Strengths, strength) {
			seats = append(seats, saves.Seat{Computer: strength})
		} else {
			seats = append(seats, saves.Seat{Player: id})
		}
	}
	return seats[:min(len(seats), game.MaxSeats)]
}

// note remembers what a game is started with.
func (r *recent) note(set catalog.Ref, seats []saves.Seat, settings []*prefs.Setting) {
	if r.shell.Kiosk.On() {
		return
	}
	chosen := recentChoices{Settings: r.shell.Prefs.Remember(settings)}
	for _, seat := range seats {
		id := seat.Player
		if isComputer(seat) {
			id = computerPrefix + seat.Computer
		}
		chosen.Players = append(chosen.Players, id)
	}
	name := set.WithoutSides().String()
	r.document.UpdateLatest(name, func(old recentChoices) recentChoices {
		others := slices.DeleteFunc(slices.Clone(old.Sets), func(other string) bool { return other == name })
		next := chosen
		next.Sets = append([]string{name}, others[:min(len(others), mostRecentSets-1)]...)
		return next
	})
}

// hasSet reports whether a set has lately been started from the opening screen.
func (r *recent) hasSet(set catalog.Ref) bool {
	return slices.Contains(r.choices().Sets, set.WithoutSides().String())
}

// wasMainSet reports whether the last game was of the main set, whose name in the settings looks like no choice.
func (r *recent) wasMainSet() bool {
	sets := r.choices().Sets
	return len(sets) > 0 && sets[0] == catalog.Ref{}.String()
}

// latestFirst puts the sets that were played last before the others.
func (r *recent) latestFirst(entries []catalog.Entry) []catalog.Entry {
	sets := r.choices().Sets
	age := func(entry catalog.Entry) int {
		if i := slices.Index(sets, entry.Ref.String()); i >= 0 {
			return i
		}
		return len(sets)
	}
	return slices.SortedStableFunc(slices.Values(entries), func(a, b catalog.Entry) int { return age(a) - age(b) })
}

// rememberedSettings lists what the opening screen has ready at the next start.
func (sc *scene) rememberedSettings() []*prefs.Setting {
	g := sc.game
	var settings []*prefs.Setting
	if g.Opening.Remembers != nil {
		settings = g.Opening.Remembers(sc.shell.Prefs)
	}
	if g.Seating.CountKey != nil {
		settings = append(settings, g.Seating.CountKey.Setting)
	}
	if g.KeepsProgress { // Such a game opens with whatever set is due.
		return settings
	}
	for _, key := range g.SetKeys() {
		settings = append(settings, key.Setting)
	}
	return settings
}
