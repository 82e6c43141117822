package library

// This file finds the item, if any, of which a set that is brought in is a version.

import (
	"context"
	"slices"
	"strings"
	"time"

	"parlour/engine/cards"
)

// Relation is how a set that is brought in stands to an item.
type Relation int

// The relations.
const (
	Unrelated Relation = iota
	Same
	Newer // the set that is brought in is a later version of the item
	Older
)

// Match is what the library has of a set that is brought in.
type Match struct {
	Relation Relation
	Item     Item
	// HasOwnEdits is set if the item was written or changed here, so that an update may replace someone's work.
	HasOwnEdits bool

	hashes   hashes // empty unless they were needed
	isSource bool   // the item was imported from just this, and can be repaired from it
}

// Compare returns a match for each of the sets. No item is matched twice. It blocks, and changes nothing.
func (l *Library) Compare(ctx context.Context, sets []cards.Set) ([]Match, error) {
	l.queue.Wait(time.Minute) // A set that has just been deleted must not count as here.
	l.Refresh()
	c := comparison{library: l, ctx: ctx, items: l.Items(), isTaken: map[string]bool{}}
	for _, item := range c.items {
		c.identities = append(c.identities, item.Identity())
	}
	matches := make([]Match, len(sets))
	// The surest ways come first, so that a guess does not take the item of another set.
	for _, way := range []func(cards.Set, *Match){c.byExport, c.bySource, c.byIdentity, c.byContent, c.byLikeness} {
		for i, set := range sets {
			if matches[i].Relation == Unrelated && ctx.Err() == nil {
				set.Name = cleanName(set.Name)
				way(set, &matches[i])
			}
		}
	}
	return matches, ctx.Err()
}

// comparison is one call of Compare.
type comparison struct {
	library    *Library
	ctx        context.Context
	items      []Item
	identities []string // of the items
	isTaken    map[string]bool
}

// take matches the newest free item that fits, if there is one.
func (c comparison) take(set cards.Set, match *Match, relation Relation, fits func(item Item, identity string) bool) {
	for i, item := range slices.Backward(c.items) {
		if match.Relation == Unrelated && !c.isTaken[item.ID] && item.mayBeVersionOf(set) &&
			fits(item, c.identities[i]) {
			c.isTaken[item.ID] = true
			match.Relation, match.Item = relation, item
			match.HasOwnEdits = item.Source == "" && (item.From == "" || item.Edited != 0)
		}
	}
}

// byExport finds the item that an export was made of, if it has not changed since.
func (c comparison) byExport(set cards.Set, match *Match) {
	c.take(set, match, Same, func(item Item, identity string) bool {
		return identity == set.Origin.Identity && c.hasContent(item, set)
	})
}

// bySource finds the item that an earlier import of the same files made.
func (c comparison) bySource(set cards.Set, match *Match) {
	isLikely := func(item Item) bool {
		return slices.ContainsFunc(item.sources(), func(source string) bool { return item.cameAs(source, set.Name) })
	}
	if !slices.ContainsFunc(c.items, isLikely) {
		return
	}
	match.hashes, _ = hashesOf(c.ctx, set) // Compare returns the context's error.
	for _, hash := range []string{match.hashes.whole, match.hashes.version1} {
		c.take(set, match, Same, func(item Item, _ string) bool { return item.cameFrom(item.Source, hash, set.Name) })
	}
	match.isSource = match.Relation == Same
}

func (c comparison) byIdentity(set cards.Set, match *Match) {
	c.take(set, match, Newer, func(_ Item, identity string) bool { return identity == set.Origin.Identity })
	if match.Relation == Newer && set.Origin.Revised < match.Item.revised() {
		match.Relation = Older
	}
}

// byContent knows the exports of releases that gave a set no identity.
func (c comparison) byContent(set cards.Set, match *Match) {
	c.take(set, match, Same, func(item Item, _ string) bool { return c.hasContent(item, set) })
}

// byLikeness finds the item that was made from another version of a file.
func (c comparison) byLikeness(set cards.Set, match *Match) {
	if set.Origin.Identity != "" {
		return
	}
	c.take(set, match, Older, func(item Item, _ string) bool {
		return slices.ContainsFunc(item.sources(), func(source string) bool {
			return item.cameFrom(source, match.hashes.whole, set.Name) ||
				item.cameFrom(source, match.hashes.version1, set.Name)
		})
	})
	c.take(set, match, Newer, func(item Item, _ string) bool {
		cameAsThis := func(source string) bool { return strings.HasSuffix(source, " "+set.Name) }
		hasName := item.Name == set.Name || slices.ContainsFunc(item.sources(), cameAsThis)
		if set.Name == "" || !hasName || item.Summary.Deck != set.Deck {
			return false
		}
		stored, err := c.library.Read(item.ID)
		if err != nil {
			return false
		}
		paired := len(pairCards(*stored, set))
		return paired > 0 && 2*paired >= min(len(stored.Cards), len(set.Cards))
	})
}

// hasContent reports whether an item holds just what a set does.
func (c comparison) hasContent(item Item, set cards.Set) bool {
	// An export gives a name to a set that has none.
	if item.Name != set.Name && item.Name != "" || item.Summary.Cards != len(set.Cards) {
		return false
	}
	read, err := c.library.Read(item.ID)
	if err != nil {
		return false
	}
	stored := *read
	if set.Deck && set.Origin.Identity == "" { // A folder has no order, and its language is only a guess.
		stored, set = sortedByTexts(stored), sortedByTexts(set)
		set.Columns = nil
	}
	for side, column := range set.Columns {
		hasOtherLanguage := column.Language != "" && column.Language != stored.Language(cards.Side(side))
		hasOtherTitle := side < len(stored.Columns) && column.Title != stored.Columns[side].Title
		if hasOtherLanguage || hasOtherTitle {
			return false
		}
	}
	return sameTexts(stored, set) && sameFiles(stored, set)
}

func sortedByTexts(set cards.Set) cards.Set {
	set.Cards = slices.SortedStableFunc(slices.Values(set.Cards), func(a, b cards.Card) int {
		return strings.Compare(textsOf(a)+a.Label(cards.WordSide), textsOf(b)+b.Label(cards.WordSide))
	})
	return set
}

// sources returns the item's present source, if it has one, and those that it has had.
func (item Item) sources() []string {
	former := item.Past.orEmpty().Sources
	if item.Source == "" {
		return former
	}
	return append(slices.Clip(former), item.Source)
}

// cameAs reports whether the item has this name now, or had it when it came from a source. Loose pictures have no
// name to tell them apart by.
func (item Item) cameAs(source, name string) bool {
	_, itsName, _ := strings.Cut(source, " ")
	return name == item.Name || name == itsName || item.Summary.IsDeck() && (name == "" || itsName == "")
}

// cameFrom reports whether one of the item's sources has this content and name.
func (item Item) cameFrom(source, hash, name string) bool {
	itsHash, _, _ := strings.Cut(source, " ")
	return hash != "" && itsHash == hash && item.cameAs(source, name)
}
