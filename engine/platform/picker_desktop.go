//go:build !js

package platform

import (
	"io/fs"
	"strings"
	"sync"
)

// acceptedExtensions has those of each kind of file that can be asked for.
var acceptedExtensions = map[string]string{
	"image/*": "jpg jpeg jpe jfif png gif webp bmp tif tiff heic heif",
}

// picking is held while a picker is open, so that a second press opens no other.
var picking sync.Mutex

func pickFiles(accept string) (fs.FS, error) {
	if !picking.TryLock() {
		return nil, nil
	}
	defer picking.Unlock()
	paths, err := systemPicker(extensionsFor(accept))
	return filesAt(paths), err
}

// extensionsFor returns the extensions of a kind of file, or those in a list such as ".wav,.mp3".
func extensionsFor(accept string) []string {
	if strings.HasPrefix(accept, ".") {
		return strings.Split(strings.ReplaceAll(accept, ".", ""), ",")
	}
	return strings.Fields(acceptedExtensions[accept])
}
