// Package kiosk knows who is at an unattended screen, what they may change, and
// when they have left.
package kiosk

import (
	"slices"

	"parlour/engine/prefs"
)

// Keys is the kiosk's settings that depend on which games there are.
type Keys struct {
	Games  prefs.Key[[]string] // an empty list means all games except the extras
	Locked prefs.Key[[]string] // the paths of the choices that visitors cannot change

	extras []string
}

// NewKeys is the keys for some games, and for the paths of their choices of sets.
func NewKeys(games, extras, choices []string) Keys {
	return Keys{prefs.Choices("kiosk.games", games...), prefs.Choices("kiosk.locked", choices...), extras}
}

// Kiosk is the state of kiosk mode. It also exists when the program does not run as a kiosk,
// and then restricts nothing.
type Kiosk struct {
	Keys
	// Nickname is what the present visitor has signed with, or "".
	Nickname string

	prefs     *prefs.Prefs
	on        bool
	byFlag    bool
	operating bool
	visit     int
	games     int // finished, and not yet counted
	resumed   bool
}

// New is a kiosk that is locked, if the flag -kiosk turns it on.
func New(byFlag bool, keys Keys, prefs *prefs.Prefs) *Kiosk {
	prefs.IsKiosk = byFlag
	return &Kiosk{Keys: keys, prefs: prefs, on: byFlag, byFlag: byFlag}
}

// Start turns kiosk mode on, ready for the first visitor.
func (k *Kiosk) Start() {
	k.on = true
	k.prefs.IsKiosk = true
	k.EndVisit()
}

// IsByFlag reports whether the command line or the address has made this a kiosk.
func (k *Kiosk) IsByFlag() bool { return k.byFlag }

// Sets lists the sets that visitors are limited to. It is empty if they may play any.
func (k *Kiosk) Sets() []string {
	if !k.on {
		return nil
	}
	return prefs.KioskSets.Get(k.prefs)
}

// HidesOwner reports whether the owner's players, with their scores and unfinished games, are kept from visitors.
// A kiosk that has nothing but the flag is taken to have its data to itself.
func (k *Kiosk) HidesOwner() bool { return k.on && (!k.byFlag || len(k.Sets()) > 0) }

// On reports whether the program runs as a kiosk.
func (k *Kiosk) On() bool { return k.on }

// IsVisitor reports whether the program is a kiosk that its operator has not unlocked.
func (k *Kiosk) IsVisitor() bool { return k.on && !k.operating }

// IsUnlocked reports whether a kiosk's operator is at its screens.
func (k *Kiosk) IsUnlocked() bool { return k.operating }

// VisitNumber numbers the visitors, so that a scene can tell when a new one has come.
func (k *Kiosk) VisitNumber() int { return k.visit }

// StartsAtOnce reports whether a game is to skip its opening dialog.
func (k *Kiosk) StartsAtOnce() bool { return k.on && prefs.QuickStart.Get(k.prefs) }

// CountGame notes that a game has been played to its end.
func (k *Kiosk) CountGame() { k.games++ }

// TakeGames returns how many games have been finished since the last call.
func (k *Kiosk) TakeGames() (games int) {
	games, k.games = k.games, 0
	return games
}

// NoteResume notes that an unfinished game has been taken up again.
func (k *Kiosk) NoteResume() { k.resumed = true }

// TakeResume reports whether a game has been taken up again since the last call.
func (k *Kiosk) TakeResume() bool {
	resumed := k.resumed
	k.resumed = false
	return resumed
}

// Offers reports whether a game may be played.
func (k *Kiosk) Offers(game string) bool {
	games := k.Games.Get(k.prefs)
	offeredByDefault := len(games) == 0 && !slices.Contains(k.extras, game)
	return !k.on || offeredByDefault || slices.Contains(games, game)
}

// SettingsForbid reports whether the settings keep visitors from choosing a set, either by naming the
// set or by listing the choice as locked. A set that was only chosen during play does not count.
func (k *Kiosk) SettingsForbid(choice prefs.Key[string]) bool {
	return choice.WithoutSessionValue(k.prefs) != "" || slices.Contains(k.Locked.Get(k.prefs), choice.Path)
}

// Locks reports whether the present player cannot change a choice of set.
func (k *Kiosk) Locks(choice prefs.Key[string]) bool {
	return k.IsVisitor() && k.SettingsForbid(choice)
}

// Unlock lets the operator in. The visitor's choices are dropped first, so that Save does not keep them.
func (k *Kiosk) Unlock() {
	if !k.operating {
		k.prefs.EndVisit()
	}
	k.operating = true
}

// Lock shuts the operator out again.
func (k *Kiosk) Lock() { k.operating = false }

// EndVisit forgets whoever was here.
func (k *Kiosk) EndVisit() {
	k.Lock()
	k.prefs.EndVisit()
	k.Nickname = ""
	k.visit++
}

// Stop turns kiosk mode off.
func (k *Kiosk) Stop() {
	k.EndVisit()
	k.on = false
	k.byFlag = false
	k.prefs.IsKiosk = false
}
