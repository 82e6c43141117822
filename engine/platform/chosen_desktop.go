//go:build !js

package platform

import (
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"strings"
	"testing/fstest"

	"parlour/engine/filetree"
)

// chosenFiles is files and folders from anywhere on the disk, as one folder, like a drop.
type chosenFiles struct {
	top   fstest.MapFS      // only lists them
	paths map[string]string // by name
}

// filesAt is nil for no paths. Files of the same name are numbered.
func filesAt(paths []string) fs.FS {
	if len(paths) == 0 {
		return nil
	}
	c := chosenFiles{fstest.MapFS{}, map[string]string{}}
	for _, path := range paths {
		fsys, base := filetree.Locate(path)
		own := strings.ToValidUTF8(base, "_")
		if own == "." { // A whole disk.
			own = "disk"
		}
		name, extension := own, filepath.Ext(own)
		for n := 2; c.top[name] != nil; n++ {
			name = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(own, extension), n, extension)
		}
		c.top[name], c.paths[name] = new(fstest.MapFile), path
		if info, err := fs.Stat(fsys, base); err == nil { // One that is gone is reported when it is opened.
			c.top[name].Mode = info.Mode()
		}
	}
	return c
}

func (c chosenFiles) locate(name string) (fs.FS, string) {
	first, _, _ := strings.Cut(name, "/")
	path, isChosen := c.paths[first]
	if !isChosen {
		return c.top, name
	}
	fsys, base := filetree.Locate(path)
	return fsys, strings.TrimPrefix(base+name[len(first):], "./")
}

func (c chosenFiles) Open(name string) (fs.File, error) {
	fsys, name := c.locate(name)
	return fsys.Open(name)
}

func (c chosenFiles) Stat(name string) (fs.FileInfo, error) { return fs.Stat(c.locate(name)) }

// localPaths is the paths of those URIs that name files on this computer.
func localPaths(uris []string) (paths []string) {
	for _, uri := range uris {
		u, err := url.Parse(uri)
		if err == nil && u.Scheme == "file" && (u.Host == "" || u.Host == "localhost") && u.Path != "" {
			paths = append(paths, u.Path)
		}
	}
	return paths
}

func lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
}
