//go:build !js

package platform

import (
	"io/fs"
	"parlour/engine/formats/recording"
	"strings"
	"sync"
)

// acceptedExtensions has those of each kind of file that can be asked for.
var acceptedExtensions = map[string]string{
	"image/*":        "jpg jpeg jpe jfif png gif webp bmp tif tiff heic heif",
	recording.Accept: strings.NewReplacer(".", "", ",", " ").Replace(recording.Accept),
}

// picking is held while a picker is open, so that a second press opens no other.
var picking sync.Mutex

func pickFiles(accept string) (fs.FS, error) {
	if !picking.TryLock() {
		return nil, nil
	}
	defer picking.Unlock()
	paths, err := systemPicker(strings.Fields(acceptedExtensions[accept]))
	return filesAt(paths), err
}
