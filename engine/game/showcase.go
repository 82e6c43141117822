package game

import (
	"image"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/records"
	"parlour/engine/tick"
)

// Pose is a moment in a game's miniature.
type Pose struct {
	Move  int         // how many moves into a round
	Moved tick.Moment // when the last was made
	Round int         // a later one shows other cards
	Prefs *prefs.Prefs

	// IsOwn says that the game is played with other than its usual set. Set has a
	// few of those cards, or none while they are being read.
	IsOwn  bool
	Set    *catalog.Set
	Pixels func(*cards.Picture) image.Image
}

// showcase reads what a game's miniature shows, off the loop.
type showcase struct {
	Services
	shows  func(*prefs.Prefs) catalog.Ref
	wanted shownSet
	set    *catalog.Set
}

type shownSet struct {
	ref      catalog.Ref
	language locale.Language
	revision records.Lineage
}

func (c *showcase) pose(pose Pose) Pose {
	pose.Prefs, pose.Pixels = c.Prefs, c.Pictures.Get
	if c.shows == nil || c.Catalog.IsUsual(c.shows(c.Prefs)) {
		return pose
	}
	ref := c.shows(c.Prefs)
	if wanted := (shownSet{ref, c.Prefs.Language(), c.Catalog.Revision(ref)}); wanted != c.wanted {
		if ref != c.wanted.ref {
			c.set = nil
		}
		c.wanted = wanted
		c.Jobs.Background(func() func() {
			set := c.Catalog.Peek(ref, wanted.language)
			return func() {
				if wanted == c.wanted {
					c.set = set
				}
			}
		})
	}
	pose.IsOwn, pose.Set = true, c.set
	return pose
}
