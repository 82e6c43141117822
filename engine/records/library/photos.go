package library

import (
	"context"
	"crypto/sha256"
	"io/fs"

	"parlour/engine/cards"
)

// Photos tells which photos a set has, by their content as it is stored. Its methods block.
type Photos struct {
	library *Library
	id      string
	sums    map[[sha256.Size]byte]bool // nil until the set's files have been read
}

// Photos returns the photos of a set that has been read.
func (l *Library) Photos(id string) *Photos { return &Photos{library: l, id: id} }

// IsRepeat reports whether the set has a photo already, or has been offered it before. The picture is one that
// AddPicture or AddFiles has stored, or nil. The file of a repeat is removed at the next Purge.
func (p *Photos) IsRepeat(ctx context.Context, picture *cards.Picture) bool {
	sum, ok := photoSum(picture)
	if !ok {
		return false
	}
	if p.sums == nil {
		p.read(ctx)
	}
	if p.sums[sum] {
		p.library.noteDisplaced(p.id, []cards.Card{{Picture: picture}})
		return true
	}
	p.sums[sum] = true
	return false
}

func (p *Photos) read(ctx context.Context) {
	p.sums = map[[sha256.Size]byte]bool{}
	for _, card := range p.library.Set(p.id).Cards {
		if ctx.Err() != nil {
			return
		}
		if sum, ok := photoSum(card.Picture); ok {
			p.sums[sum] = true
		}
	}
}

// photoSum reports false for a drawing, and for a file that cannot be read, so a lost photo can be added again.
func photoSum(picture *cards.Picture) (sum [sha256.Size]byte, ok bool) {
	if picture == nil || picture.Drawing != "" {
		return sum, false
	}
	data, err := fs.ReadFile(picture.FS, picture.Path)
	return sha256.Sum256(data), err == nil
}
