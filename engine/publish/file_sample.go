package publish

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"path"
	"slices"
	"strings"

	"parlour/engine/formats/share"
)

const sampleSize = 16

// sample is the marks of a few of a game's cards. By them assets/web/page/place.js tells a corrected file from a
// different one. They are the lowest marks, so two games that have most cards in common have most of these too.
func sample(game Game) string {
	if homework, err := share.DecodeHomework(game.Homework); err == nil {
		return mark(homework.ID)
	}
	var marks []string
	for _, card := range cardsIn(game.Zip) {
		marks = append(marks, mark(card))
	}
	slices.Sort(marks)
	marks = slices.Compact(marks)
	return strings.Join(marks[:min(sampleSize, len(marks))], " ")
}

// cardsIn is the lines of a game's lists, and the names of its pictures and recordings.
func cardsIn(game []byte) (cards []string) {
	archive, err := zip.NewReader(bytes.NewReader(game), int64(len(game)))
	if err != nil {
		return nil
	}
	for _, file := range archive.File {
		switch {
		case path.Dir(file.Name) == "." || file.FileInfo().IsDir(): // Every game has such things.
		case slices.Contains(textExtensions, path.Ext(file.Name)):
			list, _ := fs.ReadFile(archive, file.Name) // The program reports a list that is damaged.
			cards = slices.AppendSeq(cards, strings.Lines(string(list)))
		default:
			cards = append(cards, file.Name)
		}
	}
	return cards
}

// mark is a short name for a text.
func mark(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:6])
}
