//go:build e2e

package release

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// checkPublishing has a released program write each form, far from the checkout.
func checkPublishing(t *testing.T, program, web string) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "Farm.txt"), []byte("cat\nfox\n"), 0o600))
	for form, output := range map[string]string{"site": "site.zip", "file": "farm.html", "scorm": "course.zip"} {
		run(t, dir, program, "publish", "-as", form, "-o", output, "Farm.txt")
	}
	expectText(t, "the file", string(read(t, dir, "farm.html")), "<title>Farm</title>")
	expectText(t, "the course", run(t, dir, "unzip", "-l", "course.zip"), "imsmanifest.xml")

	run(t, dir, "unzip", "-q", "site.zip", "-d", "site")
	published := filesIn(t, filepath.Join(dir, "site"))
	for _, name := range append(filesIn(t, web), "game.zip") {
		if !slices.Contains(published, name) && name != "LICENSE.txt" {
			t.Errorf("the site lacks %s", name)
		}
	}
}

func checkOneFile(t *testing.T, path string) {
	page := read(t, path)
	if len(page) >= 10_000_000 {
		t.Errorf("it has %d bytes", len(page))
	}
	expectText(t, "the file", string(page), "<title>Parlour</title>", home, "The Go Authors")
}
