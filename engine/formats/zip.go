package formats

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"parlour/engine/filetree"
	"parlour/engine/listing"
	"parlour/engine/locale"
	"parlour/engine/problem"
)

// A zip over these limits is refused before anything is unpacked.
const (
	MaxZipEntries = 10_000
	MaxZipBytes   = 1 << 30 // unpacked
)

// An export that is over those limits ends with largeZipMark. Anyone can write that, so such a zip must still earn
// its room: it may unpack to MaxZipBytes more than its own size.
const (
	largeZipMark       = "A large Parlour export"
	maxLargeZipEntries = 500_000
)

// zipLimits returns how many entries a zip may have, and how many bytes it may unpack to.
func zipLimits(r io.ReaderAt, size int64) (entries int, unpacked uint64) {
	end := make([]byte, len(largeZipMark))
	_, _ = r.ReadAt(end, max(0, size-int64(len(end)))) // If this fails, the mark is not there.
	if string(end) != largeZipMark {
		return MaxZipEntries, MaxZipBytes
	}
	return maxLargeZipEntries, MaxZipBytes + uint64(size)
}

// zipView shows a zip as the folder that was zipped. Nothing is ever unpacked
// to the disk.
type zipView struct {
	*filetree.Tree
	problems []problem.Problem // the entries that were left out
}

// openZip leaves the file open for as long as the view is in use; the garbage
// collector closes it after that.
func openZip(fsys fs.FS, name string) (*zipView, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	view, err := viewZipFile(file)
	if _, isInUse := file.(io.ReaderAt); err != nil || !isInUse {
		file.Close()
	}
	return view, err
}

func viewZipFile(file fs.File) (*zipView, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if seekable, ok := file.(io.ReaderAt); ok {
		return viewZip(seekable, info.Size())
	}
	if info.Size() > MaxZipBytes {
		return nil, tooManyZipBytes()
	}
	data := make([]byte, info.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, err
	}
	return viewZip(bytes.NewReader(data), info.Size())
}

func viewZip(r io.ReaderAt, size int64) (*zipView, error) {
	entries, err := readZipIndex(r, size)
	if err != nil {
		return nil, err
	}
	view := &zipView{Tree: filetree.New()}
	var leaves []filetree.Leaf
	names, doubtful := zipNames(entries)
	if doubtful != "" {
		view.problems = append(view.problems, problem.New(doubtful, "content.zip-names"))
	}
	for i, entry := range entries {
		name := names[i]
		switch {
		case !staysInside(name), entry.Mode()&fs.ModeSymlink != 0:
			view.problems = append(view.problems, problem.New(name, "content.zip-outside"))
		case slices.ContainsFunc(strings.Split(name, "/"), listing.IsHidden):
		case entry.Flags&encrypted != 0:
			return nil, locale.NewMessage("content.zip-password")
		default:
			leaves = append(leaves, zipLeaf(name, entry))
		}
	}
	for _, leaf := range withoutOuterFolders(leaves) {
		isAdded := view.Add(leaf)
		if !isAdded {
			view.problems = append(view.problems, problem.New(leaf.Path, "content.zip-twice"))
		}
	}
	return view, nil
}

// encrypted is a bit in a zip entry's flags.
const encrypted = 1

func readZipIndex(r io.ReaderAt, size int64) ([]*zip.File, error) {
	// archive/zip reads the whole index before its entries can be counted, so its size is limited instead.
	const usualEntryBytes = 256
	maxEntries, left := zipLimits(r, size)
	index := &limitedReader{ReaderAt: r, left: max(MaxZipEntries*maxZipName, maxEntries*usualEntryBytes)}
	archive, err := zip.NewReader(index, size)
	switch {
	case index.left < 0 || archive != nil && len(archive.File) > maxEntries:
		return nil, tooManyZipEntries(maxEntries)
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return nil, locale.NewMessage("content.zip-damaged")
	}
	index.isUnlimited = true
	// archive/zip fails an entry that unpacks to more than it declares.
	for _, entry := range archive.File {
		if entry.UncompressedSize64 > left {
			return nil, tooManyZipBytes()
		}
		left -= entry.UncompressedSize64
	}
	return archive.File, nil
}

func tooManyZipEntries(most int) error { return locale.NewMessage("content.zip-entries", most) }
func tooManyZipBytes() error           { return locale.NewMessage("content.zip-bytes", MaxZipBytes>>30) }

// limitedReader fails once it has been asked for more bytes than are left.
type limitedReader struct {
	io.ReaderAt
	left        int
	isUnlimited bool
}

func (r *limitedReader) ReadAt(p []byte, offset int64) (int, error) {
	if !r.isUnlimited {
		r.left -= len(p)
		if r.left < 0 {
			return 0, io.ErrUnexpectedEOF
		}
	}
	return r.ReaderAt.ReadAt(p, offset)
}

const maxZipName = 1024

func staysInside(name string) bool {
	hasDrive := strings.HasPrefix(name[1:], ":/")
	return fs.ValidPath(name) && !hasDrive && len(name) <= maxZipName
}

func zipLeaf(name string, entry *zip.File) filetree.Leaf {
	if entry.Mode().IsDir() || strings.HasSuffix(entry.Name, `\`) {
		return filetree.Leaf{Path: name}
	}
	return filetree.Leaf{
		Path:     name,
		Bytes:    int64(entry.UncompressedSize64),
		Modified: entry.Modified,
		Open: func() (io.ReadCloser, error) {
			data, err := entry.Open()
			if err != nil {
				return nil, locale.NewMessage("content.zip-entry")
			}
			return entryReader{data}, nil
		},
	}
}

// entryReader says that an entry is damaged in words that a person can act on.
type entryReader struct{ io.ReadCloser }

func (u entryReader) Read(p []byte) (int, error) {
	n, err := u.ReadCloser.Read(p)
	if err != nil && !errors.Is(err, io.EOF) && !errors.As(err, new(*fs.PathError)) {
		err = locale.NewMessage("content.zip-entry")
	}
	return n, err
}

// withoutOuterFolders takes off the folders that hold everything, as "Compress" makes them.
func withoutOuterFolders(leaves []filetree.Leaf) []filetree.Leaf {
	for len(leaves) > 0 {
		top, _, _ := strings.Cut(leaves[0].Path, "/")
		inside := make([]filetree.Leaf, 0, len(leaves))
		holdsPart := false
		for _, leaf := range leaves {
			if leaf.Path == top && leaf.Open == nil {
				continue
			}
			below, ok := strings.CutPrefix(leaf.Path, top+"/")
			if !ok {
				return leaves
			}
			first, _, isDeeper := strings.Cut(below, "/")
			holdsPart = holdsPart || isPart(listing.Entry{Name: first, IsDir: isDeeper || leaf.Open == nil})
			leaf.Path = below
			inside = append(inside, leaf)
		}
		// CardImages and Words are parts of the game and stay, unless Words itself holds a game folder.
		if strings.EqualFold(top, cardsDir) || strings.EqualFold(top, wordsDir) && !holdsPart {
			break
		}
		leaves = inside
	}
	return leaves
}
