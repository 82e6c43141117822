package players

import (
	"strconv"

	"parlour/engine/catalog"
	"parlour/engine/records/players"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// describeAlbum adds a player's stickers at the start of an area, and returns the rest. An empty album takes no room.
func (p *Players) describeAlbum(s *ui.Screen, area ui.Rect, pager *ui.Pager, player players.Player) (rest ui.Rect) {
	album := p.records.Stickers.Album(player)
	if len(album) == 0 {
		return area
	}
	side, gap := s.Spacing(52, 84), s.Spacing(6, 10)
	box := area
	box.H = area.H * 0.45
	// A low window has room beside the album, and none below it.
	isBeside := s.Short() || !s.Narrow() && area.H < 480
	if isBeside {
		box = area.CutLeft(area.W*0.4, 2*gap)
	}
	addSticker := func(i int, cell ui.Rect) {
		if i >= len(album) {
			return
		}
		picture := album[i].Picture
		widget.DrawingTile(s, ui.Node{
			ID:    "sticker-" + strconv.Itoa(i+1),
			Label: catalog.StickerName(picture, s.Language),
			Box:   cell.Square(),
			Press: func() { p.choosePicture(player.ID, picture) },
		}, picture, picture == player.Picture)
	}
	// A whole row is laid out, so that a few stickers lie side by side.
	places := max(len(album), ui.CountThatFits(box.W, side, gap))
	height, add := ui.Stack(gap,
		ui.Fixed(s.Spacing(36, 50), func(head ui.Rect) { describeAlbumTitle(s, head) }),
		s.Paged(pager, ui.Items{ID: "album-page", Count: places, Width: side, Height: side, Add: addSticker}),
	)(box.W, box.H)
	if !isBeside {
		box = area.CutTop(height, 2*gap)
	}
	add(box)
	return area
}

func describeAlbumTitle(s *ui.Screen, box ui.Rect) {
	title := ui.TextStyle{Size: s.Spacing(16, 22), Bold: true, Direction: ui.ByInterface}
	s.Heading("album", box.CutTop(box.H*0.55, 0), s.Translate("players.album"), title)
	s.Label("album-hint", box, s.Translate("players.album-hint"), widget.SmallType(s))
}

func (p *Players) choosePicture(playerID, picture string) {
	p.records.Players.Change(playerID, func(player players.Player) players.Player {
		player.Picture = picture
		return player
	})
}
