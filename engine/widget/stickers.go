package widget

import (
	"strings"

	"parlour/engine/catalog"
	"parlour/engine/locale"
	"parlour/engine/pixels"
	"parlour/engine/ui"
)

// NewSticker is a sticker that has just been earned, and who has earned it.
type NewSticker struct{ Picture, OwnerName, OwnerPicture string }

// NewStickers shows what a game has added to the players' albums.
type NewStickers struct {
	Stickers []NewSticker
	// ShowsOwners is for a game of several seats, where it is not plain whose a sticker is.
	ShowsOwners bool
}

func (n NewStickers) title(language locale.Language) string {
	if len(n.Stickers) == 1 {
		return language.Translate("closing.sticker")
	}
	return language.Translate("closing.stickers")
}

// Label tells of the stickers in words.
func (n NewStickers) Label(language locale.Language) string {
	if !n.ShowsOwners {
		return language.Labelled(n.title(language), catalog.StickerName(n.Stickers[0].Picture, language))
	}
	parts := []string{n.title(language)}
	for _, sticker := range n.Stickers {
		parts = append(parts, language.Labelled(sticker.OwnerName, catalog.StickerName(sticker.Picture, language)))
	}
	return strings.Join(parts, " · ")
}

// Block is the node "sticker": one line of a height. Its title is left out where the stickers need the room.
func (n NewStickers) Block(s *ui.Screen, height float64) ui.Block {
	return ui.Fixed(height, func(box ui.Rect) {
		var pictures []string
		for _, sticker := range n.Stickers {
			pictures = append(pictures, sticker.Picture)
		}
		s.Add(ui.Node{ID: "sticker", Label: n.Label(s.Language), Value: strings.Join(pictures, " "), Box: box})

		gap := s.Spacing(8, 14)
		side := min(height, ui.PartLength(box.W, len(pictures), gap))
		width := ui.TotalLength(side, len(pictures), gap)
		title := ui.TextStyle{Size: s.Spacing(17, 22), Bold: true, Align: ui.Centre}
		titleWidth := s.Grown(title.Width(n.title(s.Language))) + gap
		if titleWidth+gap+width <= box.W {
			box = box.Centre(titleWidth+gap+width, height)
			s.DrawText(box.CutLeft(titleWidth, gap), n.title(s.Language), title)
		}
		for i, cell := range box.Centre(width, side).Grid(1, len(pictures), gap) {
			n.paint(s, cell, n.Stickers[i])
		}
	})
}

func (n NewStickers) paint(s *ui.Screen, box ui.Rect, sticker NewSticker) {
	s.Fill(box, box.W/5, ui.Yellow)
	s.Picture(box.Inset(box.W/16), box.W/7, pixels.Drawing(sticker.Picture))
	if !n.ShowsOwners {
		return
	}
	side := box.W * 0.46
	badge := ui.Rect{X: box.Right() - side*0.8, Y: box.Bottom() - side, W: side, H: side}
	s.Fill(badge, side/2, ui.Paper)
	Avatar(s, badge.Inset(1.5), sticker.OwnerPicture)
}
