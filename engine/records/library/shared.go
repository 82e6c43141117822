package library

import (
	"cmp"
	"context"
	"slices"
	"time"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
)

// Lineage identifies a set and its revision on every device that it is shared with. Times are in Unix
// milliseconds.
type Lineage struct {
	From     string `json:"from,omitempty"`     // the identity in the link or the export that it came by
	Received int64  `json:"received,omitempty"` // the revision in that
	Edited   int64  `json:"edited,omitempty"`   // when it was last changed here, since then
	// VersionOf is the identity of a set that was made under another ID, and that a backup has brought here.
	VersionOf string `json:"versionOf,omitempty"`
}

// Identity is the same for the sender of a set and for all who receive it, and lasts through every change.
func (item Item) Identity() string {
	return cmp.Or(item.From, item.VersionOf, share.IdentityOf(item.ID))
}

// Link is a link to the item, whose set this is. The zero Item stands for a set from outside the library.
func (item Item) Link(set cards.Set, game string) share.Link {
	if item.ID == "" {
		return share.Link{Game: game, Set: set}
	}
	return share.Link{Identity: item.Identity(), Revised: item.revised(), Game: game, Set: set}
}

// Origin is what an export of the item carries. The zero Item has none.
func (item Item) Origin() cards.Origin {
	if item.ID == "" {
		return cards.Origin{}
	}
	return cards.Origin{Identity: item.Identity(), Revised: item.revised()}
}

func (item Item) revised() int64 {
	if item.From != "" {
		return cmp.Or(item.Edited, item.Received)
	}
	return cmp.Or(item.Edited, createdAt(item.ID).UnixMilli())
}

// isBehind reports whether a link has a revision that the item has not seen. The
// receiver's own changes, however late, do not hide the sender's.
func (item Item) isBehind(link share.Link) bool {
	if item.From != "" {
		return link.Revised > item.Received && link.Revised != item.Edited
	}
	return link.Revised > item.revised()
}

// Receipt says what Receive did with a link.
type Receipt struct {
	Item             Item
	IsNew, IsUpdated bool
	// SetAside is a new item that holds the set as it was before the update. It is only made if the set had been
	// written or changed here, or has files that no link carries. Otherwise it has no ID.
	SetAside Item
}

// Receive keeps the set in a link, or brings up to date the item that it has
// made before. AsideName names what is set aside, given its old name. It blocks.
func (l *Library) Receive(
	ctx context.Context,
	link share.Link,
	asideName func(string) string,
) (receipt Receipt, err error) {
	l.queue.Wait(time.Minute) // A set that has just been deleted must not count as here.
	l.Refresh()
	received := storedSet{Set: &link.Set, lineage: Lineage{From: link.Identity, Received: link.Revised}}
	items := l.Items()
	id := newItemID()
	i := slices.IndexFunc(items, func(item Item) bool { return item.Identity() == link.Identity })
	if i < 0 {
		receipt.IsNew = true
	} else {
		for _, version := range items[i:] {
			if version.Identity() == link.Identity && !version.isBehind(link) {
				return Receipt{Item: version}, nil
			}
		}
		item := items[i]
		old, err := l.Read(item.ID)
		if err == nil && (item.From == "" || item.Edited != 0 || len(filesOf(old.Cards)) > 0) {
			receipt.SetAside, _, err = l.Copy(ctx, *old, asideName(old.Name), nil, nil)
		}
		if err != nil {
			return Receipt{}, err
		}
		id = item.ID
		received = received.inFolder(item.Folder)
		received = received.withHistories(joined(joined(item.histories()...), received.history(id)))
		receipt.IsUpdated = true
	}
	l.document(id).Update(func(storedSet) storedSet { return received })
	receipt.Item = received.item(id)
	return receipt, nil
}
