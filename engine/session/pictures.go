package session

import (
	"slices"

	"parlour/engine/cards"
	"parlour/engine/game"
)

// preloadTicks is how long a new screen has the processor to itself, before photos are decoded.
const preloadTicks = 6

// pictureWatch is the pictures that a game has in play.
type pictureWatch struct {
	inPlay         []*cards.Picture
	ticksToPreload int
}

func newPictureWatch(pictures game.NeedPictures) pictureWatch {
	return pictureWatch{inPlay: slices.Clone(pictures), ticksToPreload: preloadTicks}
}

// tendPictures has the pictures decoded, and tells the game and the player of one that fails.
// It reports whether it needs the next tick.
func (m *match) tendPictures() bool {
	loader, watch := m.table.Pictures(), &m.pictures
	if m.isOver {
		return false
	}
	for i, picture := range watch.inPlay {
		if err := loader.Failure(picture); err != nil {
			watch.inPlay[i] = nil
			isOffline := picture.Drawing != "" // A drawing fails for no other reason.
			if !isOffline || !m.hasToldOffline {
				m.scene.reportPicture(picture, err)
			}
			m.hasToldOffline = m.hasToldOffline || isOffline
			m.apply(game.PictureFailed{Picture: picture})
			return true
		}
	}
	if watch.ticksToPreload == 0 {
		return false
	}
	watch.ticksToPreload--
	if watch.ticksToPreload == 0 {
		loader.Preload(watch.inPlay...)
	}
	return true
}

// reportFailedPictures names the pictures of a set that have failed before the deal, such as on its tile in the
// library. A game leaves them out, and may be the smaller for it.
func (sc *scene) reportFailedPictures(loaded loadedSet) {
	if loaded.set == nil || loaded.set.HasTranslations { // A built-in list loses nothing with a picture.
		return
	}
	for _, card := range loaded.set.Cards {
		err := sc.game.services.Pictures.Failure(card.Picture)
		if err != nil && !sc.game.reportedPictures[card.Picture.Key] {
			sc.reportPicture(card.Picture, err)
		}
	}
}

func (sc *scene) reportPicture(picture *cards.Picture, failure error) {
	if sc.game.reportedPictures == nil {
		sc.game.reportedPictures = map[string]bool{}
	}
	sc.game.reportedPictures[picture.Key] = true
	sc.shell.Notices.Report(failure)
}
