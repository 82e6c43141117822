package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"slices"
	"time"

	"parlour/engine/cards"
	"parlour/engine/problem"
	"parlour/engine/storage"
)

// Merge takes in the sets of another data directory, and returns how many sets it added, updated or mended. Of each
// set it keeps the versions that no other one descends from. It holds one set and one file at a time in memory. After
// an error, the sets that have been merged stay. It blocks. Progress may be nil.
func (l *Library) Merge(
	ctx context.Context,
	from storage.Files,
	progress func(float64),
) (changed int, problems []error, err error) {
	l.queue.Wait(time.Minute)
	m := &merging{library: l, ctx: ctx, progress: progress, backup: New(from, nil), problems: l.Refresh()}
	l.queue.Wait(time.Minute) // Damaged items are being repaired.
	theirs, ours := m.listBackup(), map[string][]string{}
	for _, item := range l.Items() {
		ours[item.Identity()] = append(ours[item.Identity()], item.ID)
	}
	for _, identity := range slices.Sorted(maps.Keys(theirs)) {
		err = cmp.Or(ctx.Err(), m.mergeSet(ours[identity], theirs[identity]))
		if err != nil {
			break
		}
	}
	l.Refresh()
	return m.changed, m.problems, err
}

// merging is one call of Merge.
type merging struct {
	library  *Library
	backup   *Library // It has no queue, since it is only read.
	ctx      context.Context
	progress func(float64)

	done, total int // of the backup's sets and files
	changed     int
	problems    []error
}

// version is one content that a set has, here or in the backup.
type version struct {
	id        string
	set       storedSet
	isHere    bool
	histories []history
}

// listBackup returns the IDs of the backup's items, by identity.
func (m *merging) listBackup() map[string][]string {
	names, err := m.backup.files.List(libraryDir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		m.problems = append(m.problems, err)
	}
	ids := map[string][]string{}
	for _, name := range names {
		if id, isItem := itemIDOf(name); isItem {
			data, _ := m.backup.files.Read(itemPath(id)) // readBackup reports what is wrong.
			item, _, _ := decodeItem(data)
			item.ID = id
			ids[item.Identity()] = append(ids[item.Identity()], id)
			m.total += 1 + max(0, item.Summary.Pictures+item.Summary.Recordings)
		}
	}
	return ids
}

func (m *merging) readBackup(id string) (set storedSet) {
	data, err := m.backup.files.Read(itemPath(id))
	if err == nil {
		set, err = m.backup.decodeSet(id, data)
		if err != nil && !errors.Is(err, storage.ErrNewer) {
			err = storage.ErrDamaged
		}
	}
	if err != nil {
		m.reportInBackup(itemPath(id), nameIn(data), err)
	}
	return set
}

// reportInBackup notes what is wrong with a file in the backup. Its path means nothing to the user, so its title follows.
func (m *merging) reportInBackup(path, title string, cause error) {
	file := m.backup.files.Path(path)
	if title != "" {
		file += " (" + title + ")"
	}
	m.problems = append(m.problems, problem.Problem{File: file, Cause: cause})
}

// mergeSet merges the items that have one identity.
func (m *merging) mergeSet(ourIDs, theirIDs []string) error {
	if err := m.ctx.Err(); err != nil {
		return err
	}
	var ours, theirs []*version
	for _, id := range ourIDs {
		if _, err := m.library.Read(id); err == nil {
			set := m.library.document(id).Value()
			ours = append(ours, &version{id, set, true, set.head(id).histories()})
		} else if !errors.Is(err, fs.ErrNotExist) {
			m.problems = append(m.problems, err)
			return nil
		}
	}
	for _, id := range theirIDs {
		if set := m.readBackup(id); set.Set != nil {
			theirs = append(theirs, &version{id, set, false, set.head(id).histories()})
		}
		m.advance()
	}
	latest := latestVersions(slices.Concat(ours, theirs))
	outdated := slices.DeleteFunc(slices.Clone(ours), func(v *version) bool { return slices.Contains(latest, v) })
	for _, v := range latest {
		place := v
		if !v.isHere {
			place, outdated = m.placeFor(v, outdated)
		}
		if err := m.keep(v, place, theirs); err != nil {
			return err
		}
	}
	for _, v := range outdated { // Their successors are all stored by now.
		if err := m.replace(v, storedSet{}); err != nil {
			return err
		}
		m.changed++
	}
	return nil
}

// latestVersions returns the versions that no other one descends from. Of those with the same content it
// returns the first, with the histories of them all.
func latestVersions(versions []*version) (latest []*version) {
	var all []history
	for _, v := range versions {
		all = append(all, v.histories...)
	}
	for _, v := range versions {
		v.histories = slices.DeleteFunc(slices.Clone(v.histories), func(h history) bool {
			return slices.ContainsFunc(all, func(other history) bool { return other.descendsFrom(h) })
		})
		if len(v.histories) == 0 {
			continue
		}
		at := slices.IndexFunc(latest, v.hasContentOf)
		if at < 0 {
			latest = append(latest, v)
			continue
		}
		for _, h := range v.histories {
			if !slices.ContainsFunc(latest[at].histories, h.equals) {
				latest[at].histories = append(latest[at].histories, h)
			}
		}
	}
	return latest
}

func (v *version) hasContentOf(other *version) bool {
	a, b := *v.set.Set, *other.set.Set
	if a.Name != b.Name || !sameTexts(a, b) || columnsAsHashed(a.Columns) != columnsAsHashed(b.Columns) {
		return false
	}
	// With one history, the files can differ only by damage.
	isShared := func(h history) bool { return slices.ContainsFunc(other.histories, h.equals) }
	return slices.ContainsFunc(v.histories, isShared) || sameFiles(a, b)
}

// placeFor chooses the item in which a version from the backup is stored: one that is outdated, or else a new one.
// It also returns the outdated items that are left.
func (m *merging) placeFor(v *version, outdated []*version) (*version, []*version) {
	if len(outdated) > 0 {
		at := max(0, slices.IndexFunc(outdated, func(old *version) bool { return old.id == v.id }))
		place := outdated[at]
		return place, slices.Delete(outdated, at, at+1)
	}
	// Saved games and progress name an item by its ID, so that is kept if it is free.
	id := v.id
	for m.isTaken(id) {
		id = fmt.Sprintf("%s%08x", id[:timeDigits], crc32.ChecksumIEEE([]byte(id)))
	}
	return &version{id: id}, nil
}

func (m *merging) isTaken(id string) bool {
	_, err := m.library.files.Read(itemPath(id))
	isUnsaved := len(m.library.Set(id).Columns) > 0 && !m.library.document(id).IsDeleted()
	return err == nil || isUnsaved
}

// keep stores a version in a place, which is the version itself if it is here already.
func (m *merging) keep(v, place *version, backedUp []*version) error {
	hasCopied, err := m.copyFiles(v, place.id, backedUp)
	if err != nil {
		return err
	}
	if hasCopied || !v.isHere {
		m.changed++
	}
	if v.isHere && slices.EqualFunc(v.histories, v.set.head(v.id).histories(), history.equals) {
		return nil
	}
	set := v.set.withHistories(v.histories...)
	if item := v.set.head(v.id); place.id != v.id && item.From == "" {
		set.lineage.VersionOf = item.Identity()
		set.lineage.Edited = item.revised()
	}
	set, _ = m.library.decodeSet(place.id, encodeSet(set)) // This gives it the files of its new place.
	return m.replace(place, set)
}

// replace stores a set in place of a version, unless another window has just changed that.
func (m *merging) replace(old *version, set storedSet) error {
	document := m.library.document(old.id)
	var remembered *cards.Set // A set that another window has deleted stays in memory, but is not in the way.
	if document.IsDeleted() {
		remembered = document.Stored().Set
	}
	document.Update(func(stored storedSet) storedSet {
		isThere := stored.Set != nil && stored.Set != remembered
		if isThere && (old.set.Set == nil || !stored.history(old.id).equals(old.set.history(old.id))) {
			return stored
		}
		return set
	})
	written := make(chan error, 1)
	document.AfterWrite(func(err error) { written <- err })
	if err := <-written; err != nil {
		return err
	}
	switch {
	case document.IsDeleted():
		_ = m.library.files.Remove(folderPath(old.id)) // If this fails, a later import removes the folder.
	case old.set.Set != nil:
		m.library.removeUnused(old.id, filesOf(old.set.Cards))
	}
	return nil
}

func (m *merging) advance() {
	m.done++
	if m.progress != nil {
		m.progress(float64(m.done) / float64(max(m.total, m.done)))
	}
}
