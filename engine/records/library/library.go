// Package library keeps the sets that people have brought in or written.
package library

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/listing"
	"parlour/engine/problem"
	"parlour/engine/storage"
)

// Library is the sets that people have brought in or written. It is safe for concurrent use.
type Library struct {
	files storage.Files
	queue *storage.Queue

	mu      sync.Mutex
	listed  map[string]Item // as the files last were; nil until they are read
	opened  map[string]*openItem
	deleted []string // the IDs of items that are deleted, but not yet purged
	// mayBeLarge is the open items that have been used since they were last found to be small.
	mayBeLarge map[string]*openItem
	// displaced is the files, by item, that an edit may have taken off their cards.
	displaced map[string]map[string]bool
	lastEdits map[string]edit // that this run has made, by item
}

// openItem is an item whose cards have been read, or are being changed.
type openItem struct {
	*storage.Document[storedSet]
	summarized *cards.Set // the set that item was made from
	item       Item
}

// New returns a library that has not read its files yet.
func New(files storage.Files, queue *storage.Queue) *Library {
	return &Library{
		files:      files,
		queue:      queue,
		opened:     map[string]*openItem{},
		mayBeLarge: map[string]*openItem{},
		displaced:  map[string]map[string]bool{},
		lastEdits:  map[string]edit{},
	}
}

func (l *Library) document(id string) *openItem {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.opened[id] == nil {
		l.opened[id] = &openItem{Document: l.newDocument(id)}
	}
	l.mayBeLarge[id] = l.opened[id]
	return l.opened[id]
}

// evictLargeSets lets go of the large sets that have been read, so that they do not add up.
func (l *Library) evictLargeSets() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for id, open := range l.mayBeLarge {
		set := open.Value()
		if set.Set == nil || set != open.Stored() || l.listed == nil {
			continue
		}
		delete(l.mayBeLarge, id)
		if formats.IsLarge(*set.Set) {
			l.listed[id] = set.item(id)
			delete(l.opened, id)
		}
	}
}

// Items is the sets, oldest first, as of the last Refresh and the changes since.
func (l *Library) Items() []Item {
	items := l.itemsWhere(func(Item) bool { return true })
	markNamesakes(items)
	return items
}

// WithIdentity is the versions of one set, oldest first. They have no Mark.
func (l *Library) WithIdentity(identity string) []Item {
	return l.itemsWhere(func(item Item) bool { return item.Identity() == identity })
}

// WithID is one of the Items, without its Mark.
func (l *Library) WithID(id string) (item Item, found bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.current(id)
}

// current needs the lock to be held. While an item is being opened, it stays as it was listed.
func (l *Library) current(id string) (item Item, found bool) {
	if open := l.opened[id]; open != nil && (open.IsRead() || open.Value().Set != nil) {
		return open.current(id)
	}
	item, found = l.listed[id]
	return item, found
}

func (l *Library) itemsWhere(isWanted func(Item) bool) (items []Item) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for id, item := range l.listed {
		if l.opened[id] == nil && isWanted(item) {
			items = append(items, item)
		}
	}
	for id := range l.opened {
		if item, found := l.current(id); found && isWanted(item) {
			items = append(items, item)
		}
	}
	slices.SortFunc(items, compareAge)
	return items
}

// current needs the library's lock to be held.
func (open *openItem) current(id string) (item Item, found bool) {
	set := open.Value()
	if set.Set == nil || open.IsDeleted() {
		return Item{}, false
	}
	if open.summarized != set.Set {
		open.summarized = set.Set
		open.item = set.item(id)
	}
	return open.item, true
}

// compareAge orders the versions of one set by their revisions, since their IDs depend on which came here first.
func compareAge(a, b Item) int {
	if order := strings.Compare(a.ID[:timeDigits], b.ID[:timeDigits]); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.revised(), b.revised()), strings.Compare(a.ID, b.ID))
}

// Prepare calls Refresh, unless the library has been read already.
func (l *Library) Prepare() []error {
	l.mu.Lock()
	done := l.listed != nil
	l.mu.Unlock()
	if done {
		return nil
	}
	return l.Refresh()
}

// Refresh reads what the library holds now, and mends what is damaged. It may block.
func (l *Library) Refresh() (problems []error) {
	l.evictLargeSets()
	return l.readItems()
}

// Reload reads the library again, in the background, if it has been read. A set that is open stays open.
func (l *Library) Reload() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.listed != nil {
		l.queue.Add(func() { l.queue.Report(l.readItems()...) })
	}
}

func (l *Library) readItems() (problems []error) {
	names, err := l.files.List(libraryDir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		problems = append(problems, problem.Problem{File: l.files.Path(libraryDir), Cause: err})
	}
	l.mu.Lock()
	toLoad := slices.Collect(maps.Keys(l.opened))
	l.mu.Unlock()
	listed := map[string]Item{}
	for _, name := range names {
		id, isItem := itemIDOf(name)
		if !isItem || slices.Contains(toLoad, id) {
			continue
		}
		data, _ := l.files.Read(itemPath(id)) // If this fails, Load reports it below.
		if item, body, err := decodeItem(data); err == nil && item.Version == itemVersion {
			item.ID = id
			for _, line := range bytes.SplitN(body, []byte("\n"), firstCards+1) {
				if len(item.First) == firstCards {
					break
				}
				var stored storedCard
				if json.Unmarshal(line, &stored) == nil {
					item.First = append(item.First, l.card(id, stored))
				}
			}
			listed[id] = item
		} else {
			toLoad = append(toLoad, id)
		}
	}
	for _, id := range toLoad {
		if err := l.document(id).Load(); err != nil {
			problems = append(problems, err)
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, id := range toLoad {
		// A large set may have been let go since it was loaded.
		if item, found := l.listed[id]; found && l.opened[id] == nil {
			listed[id] = item
		}
	}
	l.listed = listed
	return problems
}

// Read reads a set as it is stored now. It may block.
func (l *Library) Read(id string) (*cards.Set, error) {
	if !isItemID(id) {
		return nil, fs.ErrNotExist
	}
	l.evictLargeSets()
	document := l.document(id)
	if err := document.Load(); err != nil {
		return nil, err
	}
	if set := document.Value().Set; set != nil && !document.IsDeleted() {
		return set, nil
	}
	return nil, fs.ErrNotExist
}

// Set is a set that has been read, with every change since. It is empty if it has been deleted.
func (l *Library) Set(id string) cards.Set {
	l.mu.Lock()
	defer l.mu.Unlock()
	if open := l.opened[id]; open != nil {
		if set := open.Value().Set; set != nil {
			return *set
		}
	}
	return cards.Set{}
}

// Create adds a set, and returns its ID.
func (l *Library) Create(set cards.Set) string {
	id := newItemID()
	set.Name = cleanName(set.Name)
	l.document(id).Update(func(storedSet) storedSet { return storedSet{Set: &set} })
	return id
}

// Edit changes a set that has been read. Change is as for storage.Document.Update.
func (l *Library) Edit(id string, change func(cards.Set) cards.Set) cards.Step {
	// The step is taken from the change itself, since another program's changes may be read in at any moment.
	var step cards.Step
	var first sync.Once
	l.record(id, func(old storedSet, now int64) storedSet {
		set := change(*old.Set)
		first.Do(func() { step = cards.StepFrom(*old.Set, set) })
		if !sameCards(set.Cards, old.Cards) {
			old = old.withSource("")
		}
		old.Set = &set
		return old.editedAt(id, now)
	})
	first.Do(func() {}) // If the set is gone, a later call must not write to step.
	l.noteDisplaced(id, step.Before.Cards)
	return step
}

// sameCards reports whether a and b are the same slice. That is enough, since any change to the cards makes
// a new slice.
func sameCards(a, b []cards.Card) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// Delete removes a set, and returns what brings it back. Its pictures stay until Purge.
func (l *Library) Delete(id string) (undo func()) {
	hasHeir := l.settle(id)
	document := l.document(id)
	var removed atomic.Pointer[storedSet] // as it was stored, with what another program may have added
	document.Update(func(old storedSet) storedSet {
		if old.Set != nil {
			removed.Store(&old)
		}
		return storedSet{}
	})
	l.mu.Lock()
	defer l.mu.Unlock()
	l.deleted = append(l.deleted, id)
	return func() {
		l.document(id).Update(func(now storedSet) storedSet {
			if old := removed.Load(); old != nil {
				// A restore may have brought back an earlier version meanwhile.
				if now.Set == nil || old.history(id).descendsFrom(now.history(id)) {
					return *old
				}
			}
			return now
		})
		if hasHeir { // As an edit, it is no longer among what the heir descends from.
			l.queue.Add(func() { l.record(id, func(old storedSet, _ int64) storedSet { return old }) })
		}
	}
}

// Purge removes the files of the sets and cards that have been deleted. That can no longer be undone.
func (l *Library) Purge() {
	l.purgeDisplaced()
	l.mu.Lock()
	deleted := l.deleted
	l.deleted = nil
	l.mu.Unlock()
	for _, id := range deleted {
		l.queue.Add(func() {
			if _, err := l.files.Read(itemPath(id)); errors.Is(err, fs.ErrNotExist) && l.document(id).IsDeleted() {
				_ = l.files.Remove(folderPath(id)) // If this fails, a later import removes the folder.
			}
		})
	}
}

func (l *Library) canUndoDelete(id string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Contains(l.deleted, id)
}

func cleanName(name string) string {
	return strings.Join(strings.Fields(listing.DisplayName(name)), " ")
}
