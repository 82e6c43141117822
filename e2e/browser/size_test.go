//go:build e2e

package browser

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"os"
	"testing"
)

func TestTheSiteIsSmall(t *testing.T) {
	t.Parallel()
	const emptyWindow = 2_930_000 // the gzipped WebAssembly of an Ebitengine program that draws nothing
	site := os.DirFS(plainSite)
	var packed bytes.Buffer
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if name == "emoji" { // No visit fetches these until they are used.
			return fs.SkipDir
		}
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(site, name)
		packer := gzip.NewWriter(&packed)
		_, _ = packer.Write(data) // A buffer does not fail.
		_ = packer.Close()
		return err
	})
	const limit = 2.3
	ratio := float64(packed.Len()) / emptyWindow
	t.Logf("%d bytes gzipped, %.2f times an empty window", packed.Len(), ratio)
	if err != nil || ratio > limit {
		t.Errorf("the site is too large, or cannot be read: %v", err)
	}
}
