package backup

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"parlour/engine/filetree"
	"parlour/engine/listing"
	"parlour/engine/locale"
	"parlour/engine/problem"
)

// beginsAsBackup reports whether a file begins with a zip's entry for the manifest.
func beginsAsBackup(fsys fs.FS, name string) bool {
	const nameOffset = 30
	file, err := fsys.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	head := make([]byte, nameOffset+len(manifestFile))
	_, err = io.ReadFull(file, head)
	return err == nil && bytes.HasPrefix(head, []byte("PK\x03\x04")) && string(head[nameOffset:]) == manifestFile
}

// readIndex reads only the list of a zip's entries, if the file can be read at any place.
func readIndex(file fs.File) (*zip.Reader, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	content, isSeekable := file.(io.ReaderAt)
	if !isSeekable {
		data, err := io.ReadAll(file)
		if err != nil {
			return nil, err
		}
		content = bytes.NewReader(data)
	}
	archive, err := zip.NewReader(content, info.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, locale.NewMessage("content.zip-damaged")
	}
	return archive, nil
}

// unpackLazily shows a zip as a folder, with a problem for each entry that is left out. Unlike a game folder's zip,
// it may have any number of entries.
func unpackLazily(archive *zip.Reader, zipName string) (tree *filetree.Tree, problems []problem.Problem) {
	tree = filetree.New()
	for _, entry := range archive.File {
		name := strings.TrimPrefix(strings.ReplaceAll(entry.Name, `\`, "/"), "./")
		var cause string
		switch {
		case name == "", strings.HasSuffix(name, "/"):
		case !fs.ValidPath(name), strings.Contains(name, ":"), entry.Mode()&fs.ModeSymlink != 0:
			cause = "content.zip-outside"
		case slices.ContainsFunc(strings.Split(name, "/"), listing.IsHidden):
		case strings.Count(name, "/") > maxDepth+1:
			cause = "backup.unknown"
		case tree.Has(name):
			cause = "content.zip-twice"
		default:
			isAdded := tree.Add(leafOf(name, entry))
			if !isAdded {
				cause = "content.zip-twice"
			}
		}
		if cause != "" {
			problems = append(problems, problem.New(zipName+"/"+name, cause))
		}
	}
	return tree, problems
}

func leafOf(name string, entry *zip.File) filetree.Leaf {
	return filetree.Leaf{Path: name, Open: func() (io.ReadCloser, error) {
		if entry.Method != zip.Store && entry.UncompressedSize64 > maxDeflated {
			return nil, zip.ErrFormat
		}
		return entry.Open()
	}}
}

// folderWithManifest returns the folder that has the manifest: the top one, or the only one in it, as after
// unpacking a backup and compressing it again. It returns nil if there is none.
func folderWithManifest(fsys fs.FS) fs.FS {
	if hasManifest(fsys, ".") {
		return fsys
	}
	entries, _ := fs.ReadDir(fsys, ".")
	if len(entries) != 1 || !hasManifest(fsys, entries[0].Name()) {
		return nil
	}
	inner, _ := fs.Sub(fsys, entries[0].Name()) // The name has just been used.
	return inner
}

func hasManifest(fsys fs.FS, dir string) bool {
	_, err := fs.Stat(fsys, path.Join(dir, manifestFile))
	return err == nil
}
