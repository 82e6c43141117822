//go:build !js

package assets

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"eliasnaur.com/font/noto/emoji/color"
)

//go:embed emoji/places.tsv
var emojiPlaces string

//go:embed emoji/words/*.tsv
var emojiWords embed.FS

// EmojiPicture is an emoji as a PNG file with no background. It is a part of the font, and must not be changed.
// The font is never parsed, so only the pictures that are used come into memory.
func EmojiPicture(name string) ([]byte, error) {
	for line := range strings.Lines(emojiPlaces) {
		if itsName, place, _ := strings.Cut(line, "\t"); itsName == name {
			var start, length int
			_, err := fmt.Sscan(place, &start, &length)
			return color.TTF[start : start+length : start+length], err
		}
	}
	return nil, fs.ErrNotExist
}

// EmojiWords is a language's table of names and keywords.
func EmojiWords(code string) ([]byte, error) {
	return emojiWords.ReadFile("emoji/words/" + code + ".tsv")
}

// RequestEmoji is true, since the program has them all.
func RequestEmoji(string) bool { return true }

// KeepEmoji does nothing, since the program has them all.
func KeepEmoji([]string) {}
