// Package pictures turns a folder of photos or drawings into a deck of cards.
//
// Reading a deck looks at headers only, so it is quick however large the photos
// are. A picture is decoded when it is about to be shown.
package pictures

import (
	"fmt"
	"hash/crc32"
	"hash/fnv"
	"io"
	"io/fs"
	"path"

	"parlour/engine/listing"
	"parlour/engine/locale"
	"parlour/engine/problem"
)

// The most pixels that a picture has on its longer side.
const (
	CardSize  = 512  // on an ordinary board
	SharpSize = 1024 // where it is shown large, and in a Card
)

// SmallestShrunk is the smallest size that the longer side can have after Decode has shrunk a picture.
const SmallestShrunk = CardSize * 15 / 16

// Anything over these limits is refused before it is decoded.
const (
	MaxBytes    = 64 << 20
	MaxPixels   = 120_000_000
	MaxPictures = 5000 // in one deck
)

// Picture is one card's picture, not yet decoded.
type Picture struct {
	File          string        // as messages name it
	Name          string        // never empty
	Fact          string        // a sentence to show when the pair is found
	Translations  []Translation // the name and the fact in the languages of the captions
	Recording     string        // the path of the recording beside it, or ""
	Width, Height int           // of the upright original

	source source
}

// source is where a picture's bytes are, and what they were like when listed.
type source struct {
	fsys     fs.FS
	path     string
	size     int64
	modified int64
	head     uint32 // a hash of the first bytes
	isHEIC   bool
}

// ErrNotPicture is the cause for a file that is no picture and does not claim
// to be one.
var ErrNotPicture error = &locale.Message{Key: "content.not-a-picture"}

// Read reads one picture's header. Its error is a problem.Problem.
func Read(fsys fs.FS, name string) (Picture, error) {
	file, err := open(fsys, name)
	if err != nil {
		return Picture{}, problem.Problem{File: name, Cause: err}
	}
	defer file.Close()
	header, err := readHeader(file, name)
	if err != nil {
		return Picture{}, problem.Problem{File: name, Cause: err}
	}
	width, height := header.upright()
	return Picture{
		File:   name,
		Name:   nameOf(path.Base(name)),
		Width:  width,
		Height: height,
		source: source{fsys, name, file.size, file.modified, Checksum(file.head), isHEIC(file.head)},
	}, nil
}

// Checksum tells picture files apart quickly. The common CRC-32 would not: each
// chunk of a PNG ends with its own, which cancels out whatever the chunk holds.
func Checksum(data []byte) uint32 { return crc32.Checksum(data, castagnoli()) }

func castagnoli() *crc32.Table { return crc32.MakeTable(crc32.Castagnoli) }

// WithLocation returns a copy of p that reads its bytes from name in fsys.
func (p Picture) WithLocation(fsys fs.FS, name string) Picture {
	p.source = source{fsys: fsys, path: name}
	return p
}

// Location returns the location of the picture's file.
func (p Picture) Location() (fsys fs.FS, name string) { return p.source.fsys, p.source.path }

// Fingerprint is a short text that changes when the file does.
func (p Picture) Fingerprint() string {
	hash := fnv.New128a()
	fmt.Fprintln(hash, p.source.path, p.source.size, p.source.modified, p.source.head)
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// Original returns the unchanged content of the file. Its error is a problem.Problem.
func (p Picture) Original() ([]byte, error) {
	file, err := open(p.source.fsys, p.source.path)
	if err != nil {
		return nil, p.problem(err)
	}
	defer file.Close()
	if file.size > MaxBytes {
		return nil, p.problem(tooManyBytes())
	}
	data := make([]byte, file.size)
	if _, err := io.ReadFull(file.fromStart(), data); err != nil {
		return nil, p.problem(unreadable(err))
	}
	return data, nil
}

// Stem is the file's name without folder and extension.
func (p Picture) Stem() string { return listing.DisplayName(listing.Stem(path.Base(p.File))) }

func (p Picture) problem(cause error) problem.Problem {
	return problem.Problem{File: p.File, Cause: cause}
}
