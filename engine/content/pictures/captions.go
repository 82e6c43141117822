package pictures

import (
	"bytes"
	"encoding/csv"
	"io/fs"

	"parlour/engine/content/pictures/listing"
)

// CaptionsFile, in a deck's folder, has rows of file, name and fact.
const CaptionsFile = "captions.csv"

// IsCaptions reports whether a file of this name holds a deck's captions.
func IsCaptions(name string) bool { return listing.Fold(name) == CaptionsFile }

func (d *Deck) applyCaptions(fs.FS, []listing.Entry) {}

// Captions is the captions file that gives these pictures their names and
// facts, or nil if their file names say it all.
func Captions(deck []Picture) []byte {
	plain := make([]Picture, len(deck))
	for i, picture := range deck {
		plain[i].Name = nameOf(picture.baseName())
	}
	dropNumbering(plain)
	rows := [][]string{{"file", "name", "fact"}}
	for i, picture := range deck {
		if picture.Name != plain[i].Name || picture.Fact != "" {
			rows = append(rows, []string{picture.baseName(), picture.Name, picture.Fact})
		}
	}
	if len(rows) == 1 {
		return nil
	}
	text := bytes.NewBufferString("\ufeff") // Without it, Excel misreads UTF-8.
	_ = csv.NewWriter(text).WriteAll(rows)  // A buffer does not fail.
	return text.Bytes()
}
