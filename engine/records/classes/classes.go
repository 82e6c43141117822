// Package classes keeps a teacher's classes, their pupils and homework, and the results that have come in.
//
// Call Load first, off the game loop. All else answers from memory and writes in the background, unless it says that
// it blocks. A change returns what takes it back.
package classes

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"parlour/engine/formats/share"
	"parlour/engine/listing"
	"parlour/engine/records/results"
	"parlour/engine/records/stamp"
	"parlour/engine/storage"
)

// Class is a name and a list of pupils.
type Class struct {
	ID, Name string
	Pupils   []Pupil // by name
}

// Classes is all of a teacher's classes. It is safe for concurrent use.
type Classes struct {
	files    storage.Files
	queue    *storage.Queue
	register *storage.Document[register]
	plain    *results.Results // of plain sets, which count towards homework by their names
	revision atomic.Int64
	isLoaded atomic.Bool
	links    sync.Map // a share.Link for each fragment that has been decoded

	mu       sync.Mutex
	handedIn map[string]*storage.Document[[]entry] // by homework
}

// New returns the classes, which have not been read from their files yet.
func New(files storage.Files, queue *storage.Queue, plain *results.Results) *Classes {
	c := &Classes{files: files, queue: queue, plain: plain, handedIn: map[string]*storage.Document[[]entry]{}}
	format := registerFormat()
	format.Synced = c.noteChange
	c.register = storage.NewDocument(queue, files, registerFile, format)
	return c
}

// LoadLists reads the classes, pupils and homework, but no results. It blocks.
func (c *Classes) LoadLists() error { return c.register.Load() }

// Load reads everything. It blocks, and returns what could not be read.
func (c *Classes) Load() (problems []error) {
	problems = []error{c.LoadLists(), c.plain.LoadSent()}
	for _, homework := range c.register.Value().live(homeworkKind) {
		problems = append(problems, c.entriesOf(homework.ID).Load())
	}
	problems = append(problems, c.removeLeftovers())
	c.isLoaded.Store(true)
	c.noteChange()
	return slices.DeleteFunc(problems, func(err error) bool { return err == nil })
}

// Reload looks for another window's changes in the background, as far as the classes have been loaded.
func (c *Classes) Reload() {
	if !c.isLoaded.Load() {
		c.register.ReloadIfRead()
		return
	}
	c.queue.Add(func() { c.queue.Report(c.Load()...) })
}

// Revision grows whenever anything may have changed. A screen can keep a Term for as long as it stays the same.
func (c *Classes) Revision() int64 { return c.revision.Load() + c.plain.Revision() }

func (c *Classes) noteChange() { c.revision.Add(1) }

// All returns the classes, by name.
func (c *Classes) All() (all []Class) {
	rows := c.register.Value()
	for _, class := range rows.live(classKind) {
		all = append(all, Class{ID: class.ID, Name: class.Name, Pupils: rows.pupilsOf(class.ID)})
	}
	slices.SortStableFunc(all, func(a, b Class) int {
		return cmp.Or(listing.CompareNames(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return all
}

// WithID returns a class, or one with no ID if there is none.
func (c *Classes) WithID(id string) Class {
	rows := c.register.Value()
	class := rows.find(classKind, id)
	if class.ID == "" {
		return Class{}
	}
	return Class{ID: id, Name: class.Name, Pupils: rows.pupilsOf(id)}
}

// Add makes a class with some pupils. A blank name is passed over.
func (c *Classes) Add(name string, pupils []string) (class Class, undo func()) {
	id := share.NewID()
	c.put(append(pupilRows(id, NewPupils(pupils...)), row{Kind: classKind, ID: id, Name: tidyName(name)})...)
	return c.WithID(id), func() { c.Delete(id) }
}

// Rename gives a class another name.
func (c *Classes) Rename(id, name string) (undo func()) { return c.rename(classKind, id, name) }

// Delete removes a class with its pupils, its homework and all their results.
func (c *Classes) Delete(id string) (undo func()) {
	return c.remove(func(r row) bool { return r.ID == id || r.Class == id })
}

func (c *Classes) rename(kind, id, name string) (undo func()) {
	before := c.register.Value().find(kind, id).Name
	c.edit(id, func(r *row) { r.Name = cmp.Or(tidyName(name), r.Name) })
	return func() { c.edit(id, func(r *row) { r.Name = before }) }
}

func (c *Classes) update(change func(register) register) {
	c.register.Update(func(old register) register { return change(slices.Clone(old)).tidied() })
	c.noteChange()
}

// put adds or replaces some rows.
func (c *Classes) put(rows ...row) {
	now := stamp.Now()
	c.update(func(all register) register {
		for _, added := range rows {
			added.Changed = now
			all = all.with(added)
		}
		return all
	})
}

// edit changes a row as it is stored, so that what another window has changed or deleted stays so.
func (c *Classes) edit(id string, change func(*row)) {
	now := stamp.Now()
	c.update(func(all register) register {
		for i := range all {
			if all[i].ID == id && !all[i].IsDeleted {
				change(&all[i])
				all[i].Changed = max(now, all[i].Changed+1)
			}
		}
		return all
	})
}
