//go:build !js

package stock

import (
	"bytes"
	"io/fs"
	"testing"
	"testing/fstest"

	"parlour/engine/publish"
)

func TestAPlainBuildHasNoEdition(t *testing.T) {
	if Edition() != nil || Home() != "" {
		t.Error("something built has been committed")
	}
}

func TestAReleaseHasItsZipAndTheProgramsEmoji(t *testing.T) {
	var zipped bytes.Buffer
	if err := (publish.Files{"page/main.js": []byte("script")}).WriteZip(&zipped); err != nil {
		t.Fatal(err)
	}
	edition := editionIn(fstest.MapFS{"built/edition.zip": {Data: zipped.Bytes()}})
	for name, start := range map[string]string{"page/main.js": "script", publish.EmojiPath("🦊"): "\x89PNG"} {
		if data, err := fs.ReadFile(edition, name); !bytes.HasPrefix(data, []byte(start)) {
			t.Errorf("%s is %.10q (%v)", name, data, err)
		}
	}
	if _, err := fs.ReadFile(edition, publish.GameFile); err == nil {
		t.Error("it has a game")
	}
}
