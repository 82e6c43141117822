package assets

import _ "embed"

// Themes is the themed picture sets, one on a line: its name, and then its pictures. Each begins with three of
// our own drawings, which stand for it on tiles. A language's emoji.txt has the words for the emoji.
//
//go:embed themes.txt
var Themes string
