package library

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/recording"
)

// This file hashes what is imported, and repairs an item when the same is imported again.

// hashes identify the content that a set was imported from. The hash of version 1 covers only words, hints,
// names, facts and pictures.
type hashes struct{ whole, version1 string }

// hashesOf computes both hashes of a set. This is much faster than decoding the set's pictures.
func hashesOf(ctx context.Context, set cards.Set) (hashes, error) {
	whole, old := fnv.New128a(), newHashV1(set)
	fmt.Fprintf(whole, "%t [%s]\n", set.Deck, columnsAsHashed(set.Columns))
	var line []byte
	for _, card := range set.Cards {
		line = binary.LittleEndian.AppendUint32(line[:0], uint32(card.ID))
		line = appendTexts(appendTexts(line, card.Texts), card.Facts)
		// A file that fails here fails again, and is reported, when it is copied.
		var original []byte
		if p := card.Picture; p != nil && ctx.Err() == nil {
			original, _ = formats.PictureOf(card).Original()
			checksum := pictures.Checksum(original)
			line = fmt.Appendf(line, "picture %q %q %d %d", p.Drawing, p.Label, len(original), checksum)
		}
		if r := card.Recording; r != nil && ctx.Err() == nil {
			read, _ := recording.Read(r.FS, r.Path)
			line = fmt.Appendf(line, "recording %d %d", len(read.Data), pictures.Checksum(read.Data))
		}
		whole.Write(append(line, '\n'))
		old.add(card, original)
	}
	return hashes{fmt.Sprintf("2:%x", whole.Sum(nil)), old.sum()}, ctx.Err()
}

// appendTexts makes no difference between an empty text and one that is left out.
func appendTexts(line []byte, texts []string) []byte {
	for column, text := range texts {
		if text != "" {
			line = binary.AppendUvarint(line, uint64(column+1))
			line = binary.AppendUvarint(line, uint64(len(text)))
			line = append(line, text...)
		}
	}
	return append(line, 0)
}

func sourceOf(hash, name string) string { return hash + " " + name }

// repair puts back the cards and the files that an item has lost. One that
// version 1 made also gains what that could not keep, such as more columns.
func (in *importing) repair(item Item, original cards.Set, hash string) (Item, error) {
	itsHash, cameAs, _ := strings.Cut(item.Source, " ")
	wanted := original.Summary()
	if itsHash == hash && item.Summary.Cards == wanted.Cards && wanted.Pictures+wanted.Recordings == 0 {
		return item, nil
	}
	stored, err := in.Read(item.ID)
	if err != nil {
		return item, err
	}
	whole, err := in.intactFiles(*stored)
	if err != nil {
		return item, err
	}
	mended, err := in.copyFiles(item.ID, original, whole)
	if err != nil || len(mended) == 0 {
		return item, err
	}
	change := func(old storedSet) storedSet {
		if old.Set == nil || old.source != item.Source { // It has been edited meanwhile.
			return old
		}
		set := cards.Set{Name: old.Name, Folder: old.Folder, Columns: old.Columns, Cards: mended, Deck: original.Deck}
		if itsHash != hash || len(old.Columns) < len(original.Columns) {
			set.Columns = slices.Clone(original.Columns)
			for i, chosen := range old.Columns[:min(len(old.Columns), len(set.Columns))] {
				set.Columns[i].Language = cmp.Or(chosen.Language, set.Columns[i].Language)
			}
		}
		h := old.history(item.ID)
		h[intactKey] = 1
		if itsHash != hash {
			h[hash] = 1 // It has more than the same item in an earlier backup.
		}
		return storedSet{&set, sourceOf(hash, cameAs), old.lineage, old.past}.withHistories(h)
	}
	in.document(item.ID).Update(change)
	return change(storedSet{stored, item.Source, item.Lineage, item.Past}).item(item.ID), nil
}

// cardFile is the picture or the recording of one card.
type cardFile struct {
	card      cards.ID
	original  string
	isPicture bool
}

// intactFiles returns the stored files that can still be used. If two cards have the same key, the files of
// both are left out, since they cannot be told apart.
func (in *importing) intactFiles(stored cards.Set) (map[cardFile]*cards.File, error) {
	whole := map[cardFile]*cards.File{}
	note := func(key cardFile, file *cards.File, isWhole bool) {
		if _, isTaken := whole[key]; isTaken || !isWhole {
			file = nil
		}
		whole[key] = file
	}
	stored.Deck = false // So a recording is tried even if its picture fails.
	err := formats.EachCardsFiles(in.ctx, stored, nil, func(at int, files formats.CardFiles) error {
		card := stored.Cards[at]
		if p := card.Picture; p != nil {
			note(cardFile{card.ID, p.Name, true}, &p.File, files.Picture.Data != nil)
		}
		if r := card.Recording; r != nil {
			note(cardFile{card.ID, r.Name, false}, r, files.Recording.Data != nil)
		}
		return nil
	})
	return whole, err
}

// columnsAsHashed must not change, since the hashes in stored items were made from it.
func columnsAsHashed(columns []cards.Column) string {
	var texts []string
	for _, column := range columns {
		text := fmt.Sprintf("{Title:%s Language:%s Recorded:%t}", column.Title, column.Language, column.Recorded)
		texts = append(texts, text)
	}
	return strings.Join(texts, " ")
}
