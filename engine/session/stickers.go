package session

import (
	"time"

	"parlour/engine/catalog"
	"parlour/engine/game"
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

// withStickers adds the stickers to a result, within the height that the result may have. They stand beside a few
// plates where that is wide enough or the window is low, and otherwise below.
func withStickers(s *ui.Screen, result game.ResultBlock, plates int, earned widget.NewStickers) game.ResultBlock {
	const mostPlatesBeside, leastWidthBeside = 3, 700
	return func(maxHeight float64) ui.Block {
		return func(width, room float64) (float64, func(ui.Rect)) {
			if plates <= mostPlatesBeside && (s.Short() || width >= leastWidthBeside) {
				return besideStickers(s, result(maxHeight), earned)(width, room)
			}
			height, gap := s.Spacing(56, 84), s.Spacing(6, 14)
			if s.Short() {
				height, gap = 28, 3
			}
			return withFooter(result(maxHeight-height-gap), earned.Block(s, height), gap)(width, room)
		}
	}
}

func besideStickers(s *ui.Screen, result ui.Block, earned widget.NewStickers) ui.Block {
	const gap, mostWidth = 6, 840
	return func(width, room float64) (float64, func(ui.Rect)) {
		width = min(width, mostWidth)
		stickersWidth := width / 3
		height, addResult := result(width-stickersWidth-gap, room)
		height = max(height, ui.MinTouchSize)
		return height, func(box ui.Rect) {
			box = box.Centre(width, height)
			beside := box.CutRight(stickersWidth, gap)
			addResult(box)
			side := min(height, s.Spacing(72, 104))
			ui.Show(beside.Centre(beside.W, side), earned.Block(s, side))
		}
	}
}
