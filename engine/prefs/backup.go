package prefs

import (
	"cmp"
	"maps"
	"reflect"

	"parlour/engine/problem"
	"parlour/engine/records/logos"
)

// Portable is the saved file without the PIN, wherever it is kept. It is nil if there is none that can be read.
func (p *Prefs) Portable() []byte { return p.schema.Portable(p.saved.Value().text) }

// Restore keeps the settings of a backup's file, but for those that lock the device or name the game folder's
// pictures. It calls done, perhaps off the game loop, once they are stored or cannot be. The name is only used in
// messages.
func (p *Prefs) Restore(name string, data []byte, done func(changed bool, problems []error)) {
	theirs, ours := p.schema.read(data), p.saved.Value()
	problems := theirs.problems(name)
	if theirs.failure != nil || theirs.newer {
		done(false, problems)
		return
	}
	// To rewrite a file whose PIN cannot be read might open the kiosk that it keeps shut.
	if ours.newer || ours.pinError(p.savedPath) != nil {
		done(false, append(ours.problems(p.savedPath), problem.New(p.savedPath, "backup.settings-refused")))
		return
	}

	values := maps.Clone(theirs.values)
	delete(values, Pin.Path)
	delete(values, KioskStart.Path)
	for _, picture := range []Key[string]{Logo, CardBack} {
		if !logos.IsName(picture.In(values)) {
			delete(values, picture.Path)
		}
	}
	changed := false
	for path, value := range values {
		changed = changed || !reflect.DeepEqual(value, ours.values[path])
		delete(p.visit, path)
	}
	if !changed {
		done(false, problems)
		return
	}
	p.store(values)
	p.saved.AfterWrite(func(err error) {
		if err := cmp.Or(err, p.unsaved); err != nil {
			done(false, append(problems, err))
			return
		}
		done(true, problems)
	})
}
