package prefs

import "strings"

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

// unreadValues returns what a file sets although it cannot be parsed: the lock, if its text speaks of one.
func (s Schema) unreadValues(data []byte) Values {
	if len(data) > MaxBytes || strings.Contains(letters(s.toText(data)), letters(ParentLock.Path)) {
		return Values{ParentLock.Path: SumLock}
	}
	return Values{}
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
