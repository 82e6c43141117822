package game

import (
	"image"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/locale"
	"parlour/engine/prefs"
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
	shows    func(*prefs.Prefs) catalog.Ref
	ref      catalog.Ref
	language locale.Language
	set      *catalog.Set
}

func (c *showcase) pose(pose Pose) Pose {
	pose.Prefs, pose.Pixels = c.Prefs, c.Pictures.Get
	if c.shows == nil || c.Catalog.IsUsual(c.shows(c.Prefs)) {
		return pose
	}
	if ref, language := c.shows(c.Prefs), c.Prefs.Language(); ref != c.ref || language != c.language {
		if ref != c.ref {
			c.set = nil
		}
		c.ref, c.language = ref, language
		c.Jobs.Background(func() func() {
			set := c.Catalog.Peek(ref, language)
			return func() {
				if ref == c.ref && language == c.language {
					c.set = set
				}
			}
		})
	}
	pose.IsOwn, pose.Set = true, c.set
	return pose
}
