package pictures

import (
	"context"
	"hash"
	"hash/crc32"
	"hash/maphash"
	"io"
	"slices"

	"parlour/engine/problem"
)

// dropCopies keeps the first of identical files, since two pairs that look the
// same cannot be told apart. Each test costs more than the one before it, and
// is made only on files that the earlier tests could not tell apart.
func (d *Deck) dropCopies(ctx context.Context) error {
	const metadataSize = 128 << 10 // EXIF, its preview and a colour profile
	var hash64 maphash.Hash        // CRC-32C is quicker, but 32 bits are too few to compare small files.
	crc := crc32.New(castagnoli())
	buffer := make([]byte, 32<<10)
	part := func(s source, offset, length int64) (uint64, error) {
		err := s.hash(&hash64, offset, length, buffer)
		return hash64.Sum64(), err
	}
	tests := []func(source) (uint64, error){
		func(s source) (uint64, error) { return uint64(s.size), nil },
		func(s source) (uint64, error) { return uint64(s.head), nil },
		func(s source) (uint64, error) { return part(s, s.size-headSize, headSize) },
		func(s source) (uint64, error) { return part(s, s.size/2, headSize) },
		func(s source) (uint64, error) { return part(s, 0, metadataSize) },
		func(s source) (uint64, error) {
			err := s.hash(crc, metadataSize, s.size, buffer)
			return uint64(crc.Sum32()), err
		},
	}
	alike := [][]Picture{d.Pictures}
	for _, test := range tests {
		var stillAlike [][]Picture
		for _, candidates := range alike {
			stillAlike = append(stillAlike, matchingGroups(ctx, candidates, test)...)
		}
		alike = stillAlike
	}
	originals := map[string]string{}
	for _, candidates := range alike {
		for _, later := range candidates[1:] {
			originals[later.File] = candidates[0].baseName()
		}
	}
	d.Pictures = slices.DeleteFunc(d.Pictures, func(p Picture) bool {
		original, isCopy := originals[p.File]
		if isCopy {
			d.Problems = append(d.Problems, problem.New(p.File, "content.picture-copy", original))
		}
		return isCopy
	})
	return ctx.Err()
}

// matchingGroups returns the groups of two or more that test cannot tell apart. A
// file that fails here is kept, to be reported when it is decoded.
func matchingGroups(ctx context.Context, candidates []Picture, test func(source) (uint64, error)) [][]Picture {
	groups := map[uint64][]Picture{}
	for _, picture := range candidates {
		if ctx.Err() != nil {
			return nil
		}
		if result, err := test(picture.source); err == nil {
			groups[result] = append(groups[result], picture)
		}
	}
	var alike [][]Picture
	for _, group := range groups {
		if len(group) > 1 {
			alike = append(alike, group)
		}
	}
	return alike
}

// hash resets sum and writes a part of the file to it.
func (s source) hash(sum hash.Hash, offset, length int64, buffer []byte) error {
	file, err := open(s.fsys, s.path)
	if err != nil {
		return err
	}
	defer file.Close()
	sum.Reset()
	_, err = io.CopyBuffer(sum, io.NewSectionReader(file, max(offset, 0), length), buffer)
	return err
}
