package catalog

import (
	"cmp"
	"slices"
	"sync"

	"parlour/engine/drawings"
	"parlour/engine/emoji"
	"parlour/engine/locale"
)

// stickerThemes are the themes whose emoji make the best stickers.
var stickerThemes = []string{
	"farm-and-forest",
	"wild-animals",
	"sea-and-bugs",
	"food-and-drink",
	"on-the-move",
	"play-and-music",
	"make-believe",
}

// StickerPictures is the pictures that can be earned, in groups that are used up in order. Our own drawings come
// first, since a page has them offline. The groups are shared, and must not be changed.
var StickerPictures = sync.OnceValue(func() [][]string {
	var best, others []string
	for _, theme := range themes() {
		if slices.Contains(stickerThemes, theme.name) {
			best = append(best, theme.pictures...)
		} else {
			others = append(others, theme.pictures...)
		}
	}
	return [][]string{drawings.InDeck(""), DrawingNames(), best, others, emoji.All()}
})

// StickerName is what a sticker is called. An emoji outside the themes is left for a screen reader to name.
func StickerName(picture string, language locale.Language) string {
	if name := language.Picture(picture); name != "" {
		return name
	}
	return cmp.Or(PictureWords(language)[picture], picture)
}
