package platform

import (
	"bytes"
	"io/fs"
	"syscall/js"

	"parlour/engine/storage"
)

// DataFiles is the browser's storage for this site.
func DataFiles(string) (storage.Files, error) {
	opened, err := await(page.Call("openStorage"))
	if err != nil {
		return nil, err
	}
	return &browserFiles{opened}, nil
}

// RemoveTemporaryFiles does nothing, since a transaction leaves nothing behind.
func RemoveTemporaryFiles(storage.Files) {}

// FontIndex is "", since a browser finds its own fonts.
func FontIndex(storage.Files) string { return "" }

// OpenGameFolder opens the game.zip beside the site, or else the one that it was built with, if any.
func OpenGameFolder(_ string, opener FolderOpener) (GameFolder, error) {
	files := page.Get("gameFolder")
	if files.Length() == 0 {
		return GameFolder{}, nil
	}
	fsys, err := opener.OpenZip(newBlobFS(files), files.Index(0).Get("path").String())
	return GameFolder{FS: fsys, IsNew: page.Get("isGameNew").Bool()}, err
}

// browserFiles is storage.Files on the Storage of assets/web/page/storage.js.
type browserFiles struct{ storage js.Value }

func (b browserFiles) Read(name string) ([]byte, error) {
	data, err := awaitBytes(b.storage.Call("read", name))
	if data == nil && err == nil {
		return nil, fs.ErrNotExist
	}
	noteStored(name, data, err)
	return data, err
}

func (b browserFiles) Write(name string, data []byte) error {
	if data == nil {
		data = []byte{}
	}
	_, err := await(b.storage.Call("write", name, jsBytes(data)))
	noteStored(name, data, err)
	return err
}

// Update holds no lock, which a frozen tab would never give back. It starts
// over if another tab has changed the file meanwhile.
func (b browserFiles) Update(name string, change func([]byte) ([]byte, error)) error {
	for {
		old, err := awaitBytes(b.storage.Call("read", name))
		if err != nil {
			return err
		}
		data, err := change(bytes.Clone(old))
		if err != nil {
			return err
		}
		swapped, err := await(b.storage.Call("swap", name, jsBytes(old), jsBytes(data)))
		if err != nil || swapped.Bool() {
			noteStored(name, data, err)
			return err
		}
	}
}

// noteStored tells the page of a file that the storage holds, so that it can ask the browser to keep it.
func noteStored(name string, data []byte, err error) {
	if data != nil && err == nil {
		page.Call("noteStored", name)
	}
}

func (b browserFiles) Remove(name string) error {
	_, err := await(b.storage.Call("remove", name))
	return err
}

func (b browserFiles) List(dir string) ([]string, error) {
	names, err := await(b.storage.Call("names", dir))
	if err != nil {
		return nil, err
	}
	return storage.Children(goStrings(names), dir), nil
}

func (b browserFiles) Path(name string) string { return name }
