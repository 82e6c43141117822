package assets

import _ "embed"

// EmojiNames is the emoji that are offered as pictures, one on a line, with related ones together.
//
//go:embed emoji/names.txt
var EmojiNames string
