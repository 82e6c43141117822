//go:build !js

package stock

import (
	"archive/zip"
	"embed"
	"io"
	"io/fs"
	"sync"

	"parlour/assets"
	"parlour/engine/emoji"
	"parlour/engine/publish"
)

//go:embed built
var built embed.FS

// home is set by a release, with the linker's -X.
var home string

// Home is the address of this release's own site, or "".
func Home() string { return home }

// Edition is the stock site, or nil in a program that is not a release.
func Edition() fs.FS { return editionIn(built) }

// editionIn opens the zip only when it is first read, since most runs never publish.
func editionIn(built fs.FS) fs.FS {
	const name = "built/edition.zip"
	info, err := fs.Stat(built, name)
	if err != nil {
		return nil
	}
	open := sync.OnceValues(func() (*zip.Reader, error) {
		file, err := built.Open(name) // An embedded file needs no closing.
		if err != nil {
			return nil, err
		}
		return zip.NewReader(file.(io.ReaderAt), info.Size())
	})
	return reader(func(name string) ([]byte, error) {
		// The zip has no emoji, since the program has them already.
		if picture, ok := emojiByPath()[name]; ok {
			return assets.EmojiPicture(picture)
		}
		archive, err := open()
		if err != nil {
			return nil, err
		}
		return fs.ReadFile(archive, name)
	})
}

var emojiByPath = sync.OnceValue(func() map[string]string {
	names := map[string]string{}
	for _, name := range emoji.All() {
		names[publish.EmojiPath(name)] = name
	}
	return names
})
