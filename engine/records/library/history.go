package library

import (
	"fmt"
	"maps"
	"slices"

	"parlour/engine/records/stamp"
)

// A history is a version vector: for each series of edits that has gone into a set, the time of the latest one.
// A series has a random key, and is made to one item by one run of the program. A device has no key of its own,
// since people copy their data directories.
type history map[string]int64

// The entries of a history that are not a series of edits.
const (
	intactKey   = "intact"   // dropped when damage takes cards, so that what is left replaces no whole version
	originalKey = "original" // the set was made here, and not received
	textsKey    = "texts"    // the latest revision whose texts the set has, as a link carries them
	filesKey    = "files"    // likewise for photos and recordings, which only an export carries
)

// includes reports whether h has all that other has.
func (h history) includes(other history) bool {
	for key, time := range other {
		if h[key] < time {
			return false
		}
	}
	return true
}

func (h history) descendsFrom(other history) bool { return h.includes(other) && !other.includes(h) }

func (h history) equals(other history) bool { return maps.Equal(h, other) }

// joined returns a new history that includes all the given ones.
func joined(histories ...history) history {
	all := history{}
	for _, each := range histories {
		for key, time := range each {
			all[key] = max(all[key], time)
		}
	}
	return all
}

// Past is what an item knows of its earlier versions. It is never modified.
type Past struct {
	// Histories has several if the same content was reached in several places.
	Histories []history `json:"histories,omitempty"`
	// Sources are the latest values that Item.Source has had before.
	Sources []string `json:"sources,omitempty"`
	// Folder is the one that the item was imported with, wherever it has been moved since.
	Folder string `json:"folder,omitempty"`
}

func (p *Past) orEmpty() Past {
	if p == nil {
		return Past{}
	}
	return *p
}

// histories returns the stored histories, or else one that is made from the item's revision.
func (item Item) histories() []history {
	if stored := item.Past.orEmpty().Histories; len(stored) > 0 {
		return stored
	}
	h := history{intactKey: 1, textsKey: item.Received}
	if item.From == "" {
		h = history{intactKey: 1, originalKey: 1, textsKey: item.revised(), filesKey: item.revised()}
	}
	if item.Edited != 0 {
		h[fmt.Sprint("edited-", item.Edited)] = 1
	}
	return []history{h}
}

// head is the item without what has to be counted from the cards.
func (s storedSet) head(id string) Item {
	return Item{ID: id, Source: s.source, Lineage: s.lineage, Past: s.past}
}

// history returns a copy of all that has gone into the set.
func (s storedSet) history(id string) history { return joined(s.head(id).histories()...) }

func (s storedSet) withHistories(histories ...history) storedSet {
	past := s.past.orEmpty()
	past.Histories = histories
	s.past = &past
	return s
}

// withSource gives the set another source, and remembers the one that it had.
func (s storedSet) withSource(source string) storedSet {
	const maxSources = 10
	if s.source != "" && s.source != source {
		past := s.past.orEmpty()
		kept := past.Sources[max(0, len(past.Sources)-maxSources+1):]
		past.Sources = slices.Concat(kept, []string{s.source})
		s.past = &past
	}
	s.source = source
	return s
}

// edit is one entry of a history.
type edit struct {
	series string
	time   int64
}

// record changes an item as an edit that descends from all that the item was. It does nothing if the item is gone.
func (l *Library) record(id string, change func(old storedSet, now int64) storedSet) {
	l.mu.Lock()
	previous := l.lastEdits[id]
	l.mu.Unlock()
	newSeries, now := stamp.NewID(), stamp.Now()
	document := l.document(id)
	document.Update(func(old storedSet) storedSet {
		if old.Set == nil {
			return old
		}
		before := old.history(id)
		changed := change(old.withHistories(before), now)
		h := changed.history(id)
		// A series goes on only from its latest edit. A restore may have put back an earlier one.
		if previous.series != "" && before[previous.series] == previous.time {
			h[previous.series] = now
		} else {
			h[newSeries] = now
		}
		if changed.lineage.From == "" {
			revised := changed.head(id).revised()
			h = joined(h, history{textsKey: revised, filesKey: revised})
		}
		return changed.withHistories(h)
	})
	latest := edit{newSeries, now}
	if document.Value().history(id)[previous.series] == now {
		latest.series = previous.series
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lastEdits[id] = latest
}

// editedAt gives the set a later revision. That must grow even if the sender's clock was ahead of ours, or ours
// has been put back.
func (s storedSet) editedAt(id string, now int64) storedSet {
	s.lineage.Edited = max(now, s.head(id).revised()+1)
	return s
}

// settle lets another version of a deleted item, if there is one, count as its successor. The deleted one then does
// not come back with a backup. It reports whether there is such a version.
func (l *Library) settle(id string) bool {
	items := l.Items()
	at := slices.IndexFunc(items, func(item Item) bool { return item.ID == id })
	if at < 0 {
		return false
	}
	deleted := items[at]
	at = slices.IndexFunc(items, func(item Item) bool { return item.ID != id && item.Identity() == deleted.Identity() })
	if at < 0 {
		return false
	}
	heir := items[at].ID
	l.queue.Add(func() {
		if _, err := l.Read(heir); err != nil {
			return
		}
		l.record(heir, func(old storedSet, _ int64) storedSet {
			return old.withHistories(joined(old.history(heir), joined(deleted.histories()...)))
		})
	})
	return true
}
