package prefs

import (
	"strings"

	"parlour/engine/problem"
)

// The values of ParentLock.
const (
	NoLock = "off"
	// HoldLock opens to a long press. It opens to the sum too, since keys and switches cannot be held.
	HoldLock = "hold"
	SumLock  = "sum"
)

// ParentLock keeps children out of Settings and the library, and from deleting. Prefs.Lock tells what is in force.
var ParentLock = Choice("parentLock", NoLock, HoldLock, SumLock)

// Lock returns the parent's lock that is in force. One that cannot be read is shut. A kiosk has its PIN instead.
func (p *Prefs) Lock() string {
	if p.IsKiosk {
		return NoLock
	}
	if p.isSavedUnread && !ParentLock.IsSet(p) {
		return SumLock
	}
	return ParentLock.Get(p)
}

// KioskFailure is why a kiosk that starts now would lack its settings or shut its operator out, or nil.
func (p *Prefs) KioskFailure() error {
	if p.isReadOnly() { // What was chosen would be gone after the first visitor.
		return problem.New(p.savedPath, "settings.not-kept")
	}
	return p.PinFailure()
}

// unreadValues returns what a file sets although it cannot be parsed: the lock and the kiosk, if its text speaks
// of them.
func (s Schema) unreadValues(data []byte) Values {
	if len(data) > MaxBytes {
		return Values{ParentLock.Path: SumLock}
	}
	values, text := Values{}, s.toText(data)
	if strings.Contains(letters(text), letters(ParentLock.Path)) {
		values[ParentLock.Path] = SumLock
	}
	if strings.Contains(strings.Join(strings.Fields(text), ""), `"start":true`) {
		values[KioskStart.Path] = true
	}
	return values
}

// hidesLock reports whether a file has a lock with a bad value, or with a mistake in its name.
func hidesLock(d *document) bool {
	for _, path := range d.paths() {
		if path.isSet && isTypoOf(path.name, ParentLock.Path) {
			return string(d.get(path.text)) != "false"
		}
	}
	return false
}
