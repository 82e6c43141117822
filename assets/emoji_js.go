package assets

import (
	"errors"
	"strings"
	"syscall/js"
)

// EmojiPicture is an emoji as a PNG file with no background. It waits for the page to fetch it.
func EmojiPicture(name string) ([]byte, error) { return awaitFile(page.Call("emojiPicture", name)) }

// EmojiWords is a language's table of names and keywords. It waits for the page to fetch it.
func EmojiWords(code string) ([]byte, error) { return awaitFile(page.Call("emojiWords", code)) }

// RequestEmoji reports whether the page has a picture, and sends for it if not. It does not wait.
func RequestEmoji(name string) bool { return page.Call("requestEmoji", name).Bool() }

// KeepEmoji has the page store pictures for use offline. It does not wait.
func KeepEmoji(names []string) { page.Call("keepEmoji", strings.Join(names, " ")) }

func awaitFile(promise js.Value) ([]byte, error) {
	arrived := await(promise)
	if arrived.IsUndefined() {
		return nil, errors.New("the file could not be fetched")
	}
	data := make([]byte, arrived.Length())
	js.CopyBytesToGo(data, arrived)
	return data, nil
}
