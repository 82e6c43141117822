package formats

import (
	"archive/zip"
	"hash/fnv"
	"io"
	"strconv"
	"time"

	"parlour/engine/filename"
	"parlour/engine/formats/pictures"
	"parlour/engine/listing"
)

// archive writes a zip that this program will open again: within the limits,
// and with names that differ also where letter case does not count. After the
// first error it does nothing.
type archive struct {
	zip     *zip.Writer
	taken   map[string]bool
	entries int
	bytes   int64
	err     error
}

func newArchive(w io.Writer) *archive {
	return &archive{zip: zip.NewWriter(w), taken: map[string]bool{}}
}

// reserveName takes the first of candidate(1), candidate(2) … that is free.
func (a *archive) reserveName(candidate func(n int) string) string {
	for n := 1; ; n++ {
		name := candidate(n)
		if !a.taken[listing.Fold(name)] {
			a.taken[listing.Fold(name)] = true
			return name
		}
	}
}

func (a *archive) add(name string, data []byte) {
	a.entries++
	a.bytes += int64(len(data))
	switch {
	case a.err != nil:
	case a.entries > maxLargeZipEntries:
		a.err = tooManyZipEntries(maxLargeZipEntries)
	default:
		a.err = a.write(name, data)
	}
}

func (a *archive) write(name string, data []byte) error {
	// With a fixed time, the same content always gives the same zip.
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 12, 0, 0, 0, time.UTC)}
	// Beyond the limit nothing is compressed, so that the zip cannot be taken for a bomb.
	if pictures.HasKnownExtension(name) || listing.Extension(name) == "mp3" || a.bytes > MaxZipBytes {
		header.Method = zip.Store
	}
	entry, err := a.zip.CreateHeader(header)
	if err == nil {
		_, err = entry.Write(data)
	}
	return err
}

func (a *archive) close() error {
	if a.err != nil {
		return a.err
	}
	if a.entries > MaxZipEntries || a.bytes > MaxZipBytes {
		_ = a.zip.SetComment(largeZipMark) // It fails only if the comment is too long.
	}
	return a.zip.Close()
}

// safeName is filename.Safe for a game folder, where a name must not be mistaken for captions either.
func safeName(title string) string {
	name := filename.Safe(title)
	if pictures.IsMeantAsCaptions(name) {
		return "_" + name + "_"
	}
	return name
}

func numbered(name string, n int) string {
	if n == 1 {
		return name
	}
	return name + " (" + strconv.Itoa(n) + ")"
}

// padIfRepeated appends zeros, which decoders ignore, to a card with the same bytes
// as an earlier one. Their originals differed in format or metadata and were both
// in the deck, so they must not be dropped as copies when the zip is read.
func padIfRepeated(card []byte, seen map[uint64]int) []byte {
	hash := fnv.New64a()
	hash.Write(card)
	earlier := seen[hash.Sum64()]
	seen[hash.Sum64()]++
	return append(card, make([]byte, earlier)...)
}
