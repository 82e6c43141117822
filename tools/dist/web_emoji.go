package main

import (
	"fmt"

	"parlour/assets"
	"parlour/engine/emoji"
	"parlour/engine/publish"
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
		files[publish.EmojiPath(name)] = picture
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
