// Package prefs holds the settings, in layers. From the bottom they are the
// game folder's file, the saved file, the flags, and the choices of this visit.
package prefs

import (
	"bytes"
	"cmp"
	"io/fs"
	"maps"
	"reflect"
	"slices"

	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/storage"
)

const fileName = "settings.json"

// Prefs is the settings in force. It belongs to the game loop.
type Prefs struct {
	IsKiosk bool // so that only its languages are offered

	schema Schema
	system locale.Language

	folder       Values // empty if the folder's file is the saved one
	saved        *storage.Document[settingsFile]
	flags, visit Values

	savesInFolder bool
	savedPath     string
	unsaved       error // why saved settings will be lost when the program ends
	pinFailure    error
	isSavedUnread bool // the saved file could not be opened, and may hold a lock
	queue         *storage.Queue
}

// Sources is where the settings come from.
type Sources struct {
	Folder fs.FS
	// FolderFailure is why the game folder could not be opened, or nil.
	FolderFailure error
	Name          string        // of the folder's file; "" if there is none
	Writable      storage.Files // the folder, if its file can be replaced
	Data          storage.Files
	// DataFailure is why Data lasts only as long as the program, or nil.
	DataFailure error
	Flags       Values
	System      locale.Language
}

// Open reads the settings. A writable file in the game folder stands alone.
// Otherwise the one in the data directory is laid over it.
func Open(schema Schema, from Sources, queue *storage.Queue) (p *Prefs, problems []error) {
	p = &Prefs{
		schema:        schema,
		system:        from.System,
		flags:         Values{},
		visit:         Values{},
		savesInFolder: from.Writable != nil,
		queue:         queue,
	}
	maps.Copy(p.flags, from.Flags)
	files, name := from.Data, fileName
	p.savedPath = files.Path(name)
	if p.savesInFolder {
		files, name = from.Writable, from.Name
		p.savedPath = from.Name
	} else if from.Name != "" {
		folder := schema.readFile(from.Folder, from.Name)
		p.folder = folder.values
		problems = folder.problems(from.Name)
	}
	if !p.savesInFolder {
		p.unsaved = from.DataFailure
	}
	p.saved = storage.NewDocument(queue, files, name, schema.format(files.Path(name)))
	loadErr := p.saved.Load()
	p.isSavedUnread = loadErr != nil
	p.pinFailure = cmp.Or(from.FolderFailure, loadErr, p.saved.Value().pinError(p.savedPath))
	if from.Folder != nil {
		p.pinFailure = cmp.Or(schema.PinFailure(from.Folder, from.Name), p.pinFailure)
	}
	if loadErr != nil {
		problems = append(problems, loadErr)
	}
	return p, append(problems, p.saved.Value().problems(p.savedPath)...)
}

// AddFlags lays more values over the files' for this run.
func (p *Prefs) AddFlags(values Values) { maps.Copy(p.flags, values) }

// Reload looks for settings that another window has kept, in the background. A kiosk keeps those that it
// started with, so that a file which breaks cannot take its PIN away.
func (p *Prefs) Reload() {
	if p.IsKiosk {
		return
	}
	p.queue.Add(func() {
		before := p.saved.Stored().text
		p.queue.Report(p.saved.Load())
		if now := p.saved.Stored(); !bytes.Equal(now.text, before) {
			p.queue.Report(now.problems(p.savedPath)...)
		}
	})
}

// PinFailure is why the settings may have a PIN that could not be read, or nil.
// The caller must then keep locked whatever a PIN protects.
func (p *Prefs) PinFailure() error {
	if Pin.Get(p) != "" {
		return nil
	}
	return p.pinFailure
}

// layers returns the layers of settings, with the one that takes precedence first.
func (p *Prefs) layers() []Values {
	return []Values{p.visit, p.flags, p.saved.Value().values, p.folder}
}

// Language is the player's language.
func (p *Prefs) Language() locale.Language {
	language := p.system
	if chosen := Language.Get(p); chosen != Auto {
		language = locale.Language(chosen)
	}
	if offered := p.Languages(); !slices.Contains(offered, language) {
		return offered[0]
	}
	return language
}

// Languages is those that can be chosen.
func (p *Prefs) Languages() (offered []locale.Language) {
	if !p.IsKiosk || len(KioskLanguages.Get(p)) == 0 {
		return locale.Languages
	}
	for _, code := range KioskLanguages.Get(p) {
		if !slices.Contains(offered, locale.Language(code)) {
			offered = append(offered, locale.Language(code))
		}
	}
	return offered
}

// Translate is the text for key in the player's language.
func (p *Prefs) Translate(key string, args ...any) string {
	return p.Language().Translate(key, args...)
}

// Copy returns the settings as they are now, to be read off the game loop.
func (p *Prefs) Copy() *Prefs {
	copied := *p
	copied.flags = maps.Clone(p.flags)
	copied.visit = maps.Clone(p.visit)
	return &copied
}

// Checkpoint returns a function that undoes all later changes to these settings in this visit.
func (p *Prefs) Checkpoint(settings []*Setting) (restore func()) {
	before := maps.Clone(p.visit)
	return func() {
		for _, setting := range settings {
			delete(p.visit, setting.Path)
			if value, wasChosen := before[setting.Path]; wasChosen {
				p.visit[setting.Path] = value
			}
		}
	}
}

// EndVisit forgets the choices that have not been saved.
func (p *Prefs) EndVisit() { clear(p.visit) }

// Save stores the choices of this visit, and nothing else. It calls done, off
// the game loop, with the key of a text that tells what was stored, or with why nothing was.
func (p *Prefs) Save(done func(outcome string, err error)) {
	changed := len(p.visit) > 0
	wasBroken := p.saved.Value().failure != nil
	p.store(maps.Clone(p.visit))
	outcome := "settings.saved"
	switch {
	case wasBroken:
		outcome = "settings.saved-anew"
	case p.hasFlags() && changed:
		outcome = "settings.saved-but-flags"
	case p.hasFlags():
		outcome = "settings.only-flags"
	}
	p.saved.AfterWrite(func(err error) {
		if err == nil && p.saved.Value().newer {
			err = problem.New(p.savedPath, "settings.newer")
		}
		done(outcome, cmp.Or(err, p.unsaved))
	})
}

// hasFlags reports whether the flags make a difference that the next start will lack.
func (p *Prefs) hasFlags() bool {
	for path, value := range p.flags {
		stored, isSet := p.saved.Value().values[path]
		if !isSet && value != p.folder[path] || isSet && value != stored {
			return true
		}
	}
	return false
}

// isReadOnly reports whether the saved file must be left as it is. One with a syntax error is only replaced when the
// user asks for that, by Save.
func (p *Prefs) isReadOnly() bool {
	saved := p.saved.Value()
	return saved.newer || saved.failure != nil && p.savesInFolder
}

// CanKeep reports whether what Key.Keep is given will be there at the next start.
func (p *Prefs) CanKeep() bool {
	return !p.isReadOnly() && p.unsaved == nil && p.queue.Failure() == nil
}

func (p *Prefs) keep(values Values) {
	if p.isReadOnly() {
		maps.Copy(p.visit, values)
		p.queue.Report(problem.New(p.savedPath, "settings.not-kept"))
		return
	}
	p.store(values)
}

// KeepAll applies and stores several settings at once, and returns what undoes that.
func (p *Prefs) KeepAll(values Values) (undo func()) {
	before := Values{}
	for path := range values {
		before[path] = p.saved.Value().values[path]
	}
	p.keep(values)
	return func() { p.keep(p.whereStillSaved(values, before)) }
}

// whereStillSaved returns those of before whose settings are still as a change left them.
func (p *Prefs) whereStillSaved(change, before Values) Values {
	before = maps.Clone(before)
	maps.DeleteFunc(before, func(path string, _ any) bool {
		onlyForVisit := change[path] != nil && reflect.DeepEqual(p.visit[path], change[path]) // It could not be stored.
		return !reflect.DeepEqual(p.saved.Value().values[path], change[path]) && !onlyForVisit
	})
	return before
}

// store moves values down to the saved layer, where they show even while they cannot be written.
func (p *Prefs) store(values Values) {
	if p.saved.Value().newer {
		return
	}
	for path := range values {
		delete(p.visit, path)
		delete(p.flags, path)
	}
	p.saved.Update(func(old settingsFile) settingsFile { return p.schema.with(old, values) })
}

// HidesFolder reports whether there are saved settings that take precedence over the game folder's.
func (p *Prefs) HidesFolder() bool { return !p.savesInFolder && len(p.saved.Value().values) > 0 }

// Reset goes back to the game folder's settings, and returns what undoes that.
func (p *Prefs) Reset() (undo func()) {
	before := maps.Clone(p.saved.Value().values)
	delete(before, Pin.Path) // A reset must not leave the kiosk open.
	// Without these the next start would be no kiosk, and visitors would see the owner's other sets.
	delete(before, KioskStart.Path)
	delete(before, KioskSets.Path)
	reset := Values{}
	for path := range before {
		reset[path] = nil
	}
	p.saved.Update(func(old settingsFile) settingsFile { return p.schema.with(old, reset) })
	return func() { p.store(p.whereStillSaved(reset, before)) }
}
