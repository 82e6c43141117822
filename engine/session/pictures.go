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
			m.scene.shell.Notices.Report(err)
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
