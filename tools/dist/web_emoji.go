package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"parlour/assets"
	"parlour/engine/drawings"
	"parlour/engine/emoji"
	"parlour/engine/filetree"
	"parlour/engine/formats"
	"parlour/engine/game"
	"parlour/engine/prefs/audit"
	"parlour/scenes"
)

// emojiFiles is the files that assets/web/page/emoji.js fetches when they are needed. The service worker is not
// told of them. Their names are the same in every release, so that what a browser has stored stays of use.
func emojiFiles() (site, error) {
	files := site{}
	for _, name := range emoji.All() {
		picture, err := assets.EmojiPicture(name)
		if err != nil {
			return nil, fmt.Errorf("the picture of %s: %w", name, err)
		}
		var codePoints []string
		for _, r := range name {
			codePoints = append(codePoints, fmt.Sprintf("%x", r))
		}
		files["emoji/"+strings.Join(codePoints, "-")+".png"] = picture
	}
	for _, language := range emoji.Languages() {
		words, err := assets.EmojiWords(language)
		if err != nil {
			return nil, err
		}
		files["emoji/"+language+".tsv"] = words
	}
	return files, nil
}

// emojiInGame is the emoji on the cards of a game folder or a zip.
func emojiInGame(path string) (names []string, err error) {
	fsys, name := filetree.Locate(path)
	found, err := formats.Inspect(context.Background(), fsys, name, audit.For(game.Schema(scenes.Games)), nil)
	for _, set := range found.Sets() {
		names = append(names, drawings.EmojiOn(set.Cards)...)
	}
	slices.Sort(names)
	return slices.Compact(names), err
}
