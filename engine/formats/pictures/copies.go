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
	var wide maphash.Hash          // CRC-32C is quicker, but too narrow to be the only test of a small file.
	quick := crc32.New(castagnoli())
	buffer := make([]byte, 32<<10)
	part := func(s source, offset, length int64) (uint64, error) {
		err := s.hash(&wide, offset, length, buffer)
		return wide.Sum64(), err
	}
	tests := []func(source) (uint64, error){
		func(s source) (uint64, error) { return uint64(s.size), nil },
		func(s source) (uint64, error) { return uint64(s.head), nil },
		func(s source) (uint64, error) { return part(s, s.size-headSize, headSize) },
		func(s source) (uint64, error) { return part(s, s.size/2, headSize) },
		func(s source) (uint64, error) { return part(s, 0, metadataSize) },
		func(s source) (uint64, error) {
			err := s.hash(quick, metadataSize, s.size, buffer)
			return uint64(quick.Sum32()), err
		},
	}
	alike := [][]Picture{d.Pictures}
	for _, test := range tests {
		var stillAlike [][]Picture
		for _, suspects := range alike {
			stillAlike = append(stillAlike, groupsAlike(ctx, suspects, test)...)
		}
		alike = stillAlike
	}
	originals := map[string]string{}
	for _, suspects := range alike {
		for _, later := range suspects[1:] {
			originals[later.File] = suspects[0].baseName()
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

// groupsAlike returns the groups of two or more that test cannot tell apart. A
// file that fails here is kept, to be reported when it is decoded.
func groupsAlike(ctx context.Context, suspects []Picture, test func(source) (uint64, error)) [][]Picture {
	groups := map[uint64][]Picture{}
	for _, picture := range suspects {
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

// hash starts sum afresh on a part of the file.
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
