// Package backup writes all that the data directory holds as one zip, and merges such a zip in again.
//
// The zip has the files as they are stored, so each kind of record reads it with the code that reads the data
// directory. The kinds are listed in kinds.go.
package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall"
	"time"

	"parlour/engine/problem"
	"parlour/engine/records/progress"
	"parlour/engine/storage"
)

const (
	// manifestFile is the first entry, so that a backup is recognised even if its end is missing.
	manifestFile    = "parlour-backup.json"
	manifestVersion = 1
	settingsFile    = "settings.json"

	// maxDeflated is the size of the largest file that is compressed. So the reader can refuse a small zip that
	// would fill the memory, and still read all that we write.
	maxDeflated = 64 << 20

	// maxDepth ends the walk if a link leads back to its own folder.
	maxDepth = 8
)

type manifest struct {
	Version int   `json:"version"`
	Time    int64 `json:"time"` // in Unix milliseconds
}

// Source is what a backup is made of.
type Source struct {
	Files storage.Files
	// Settings takes the place of the stored settings, which may hold the PIN or lie in the game folder. It may be nil.
	Settings []byte
	// Skip is a file to leave out, such as the backup itself. It may be "".
	Skip string
	Time time.Time
}

// FileName is the usual name of a backup that is made at a time.
func FileName(made time.Time) string { return "parlour-backup-" + made.Format(time.DateOnly) + ".zip" }

// Write writes a backup, with one file in memory at a time. It returns a problem for each file that could not be
// read and was left out. Report is told how far it has come, and may be nil.
func Write(ctx context.Context, w io.Writer, from Source, report func(float64)) (leftOut []error, err error) {
	archive := zip.NewWriter(w)
	head, _ := json.Marshal(manifest{Version: manifestVersion, Time: from.Time.UnixMilli()}) // It is a plain value.
	if err := addFile(archive, manifestFile, append(head, '\n'), from.Time); err != nil {
		return nil, err
	}
	if from.Settings != nil {
		if err := addFile(archive, settingsFile, from.Settings, from.Time); err != nil {
			return nil, err
		}
	}

	done, total := 0, 0
	err = from.walk(".", func(string, error) error {
		total++
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	err = from.walk(".", func(name string, err error) error {
		done++
		if report != nil {
			report(float64(done) / float64(max(total, done)))
		}
		var data []byte
		if err == nil {
			data, err = progress.ReadWhole(from.Files, name)
		}
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.EISDIR): // It has just gone, or is an empty folder.
			return nil
		case err != nil:
			leftOut = append(leftOut, problem.New(from.Files.Path(name), "backup.left-out", err))
			return nil
		}
		return addFile(archive, name, data, from.Time)
	})
	if err != nil {
		return nil, err
	}
	return leftOut, archive.Close()
}

// walk visits each file that belongs in a backup, and each folder that cannot be listed with its error.
func (s Source) walk(dir string, visit func(name string, err error) error) error {
	children, err := s.Files.List(dir)
	switch {
	case err != nil:
		return visit(dir, err)
	case children == nil && dir != ".":
		return visit(dir, nil)
	case strings.Count(dir, "/") >= maxDepth:
		return visit(dir, syscall.ELOOP)
	}
	// Backwards, a set is read before its folder is listed. So it finds its photos even while another window adds some.
	for _, child := range slices.Backward(children) {
		name := path.Join(dir, child)
		switch {
		case name == s.Skip, staysOnDevice(name), progress.IsBase(name):
		case dir != "." && path.Ext(child) != "": // It is no folder of ours, and asking is slow in a browser.
			err = visit(name, nil)
		default:
			err = s.walk(name, visit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// staysOnDevice is true for caches, locks, temporary files, and every copy of the settings, which may hold the PIN.
func staysOnDevice(name string) bool {
	return slices.Contains([]string{"thumbnails", "font-index", lastFile, manifestFile}, name) ||
		strings.HasPrefix(path.Base(name), ".") ||
		strings.HasPrefix(strings.ToLower(name), "settings.")
}

func addFile(archive *zip.Writer, name string, data []byte, modified time.Time) error {
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: modified}
	isCompressed := slices.Contains([]string{".jpg", ".jpeg", ".png", ".webp", ".gif", ".mp3"}, path.Ext(name))
	if isCompressed || len(data) > maxDeflated {
		header.Method = zip.Store
	}
	entry, err := archive.CreateHeader(header)
	if err != nil {
		return err
	}
	_, err = entry.Write(data)
	return err
}
