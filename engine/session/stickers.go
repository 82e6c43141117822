package session

import (
	"time"

	"parlour/engine/catalog"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// awardStickers gives each named player at the table a sticker for the game that has just ended.
func (m *match) awardStickers() {
	if m.table.Gentle() || m.scene.shell.Kiosk.On() {
		return
	}
	records := m.scene.records
	for _, seat := range m.table.seats {
		if player := records.Players.WithID(seat.Player); player.ID != "" {
			records.Stickers.Award(player, m.id(), time.Now(), catalog.StickerPictures())
		}
	}
}

// newStickers is what this game has earned. It is read from the albums, so it shows only what they have.
func (m *match) newStickers() widget.NewStickers {
	records := m.scene.records
	shown := widget.NewStickers{ShowsOwners: len(m.table.seats) > 1}
	for _, seat := range m.table.seats {
		player := records.Players.WithID(seat.Player)
		if picture := records.Stickers.EarnedIn(player, m.id()); picture != "" {
			sticker := widget.NewSticker{Picture: picture, OwnerName: player.Name, OwnerPicture: player.Picture}
			shown.Stickers = append(shown.Stickers, sticker)
		}
	}
	return shown
}

// withStickers puts the stickers below a result. A phone on its side has no height to spare, so there they
// stand beside it, unless there are many plates.
func withStickers(s *ui.Screen, result ui.Block, plates int, earned widget.NewStickers) ui.Block {
	const mostPlatesBeside, gap = 3, 6
	switch {
	case !s.Short():
		return withFooter(result, earned.Block(s, s.Spacing(56, 84)), s.Spacing(gap, 14))
	case plates > mostPlatesBeside:
		return withFooter(result, earned.Block(s, 28), gap/2)
	}
	return func(width, room float64) (float64, func(ui.Rect)) {
		stickersWidth := width / 3
		height, addResult := result(width-stickersWidth-gap, room)
		height = max(height, ui.MinTouchSize)
		return height, func(box ui.Rect) {
			beside := box.CutRight(stickersWidth, gap)
			addResult(box)
			side := min(height, 72)
			ui.Show(beside.Centre(beside.W, side), earned.Block(s, side))
		}
	}
}
