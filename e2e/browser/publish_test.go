//go:build e2e

package browser

import (
	"archive/zip"
	"os"
	"path/filepath"
	"testing"

	"parlour/e2e/desk"
)

func TestASiteThatIsOfflineSavesASiteThatPlays(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.open("")
	b.press("library")
	b.pick(writeFile(t, filepath.Join(t.TempDir(), "Farm.txt"), []byte("zebra\nhorse\n")))
	b.press("keep")
	b.untilValue("item-1", "Farm")
	b.until(`navigator.serviceWorker.controller`)
	b.untilLanguagesAreStored()
	b.allowErrors("ERR_")
	b.host.stop()

	b.press("item-1", "share", "share-game", "as-site", "save")
	b.untilText("message", "built-in pictures are missing")
	saved, site := filepath.Join(b.downloads, "Farm-site.zip"), t.TempDir()
	b.must(desk.Until("the whole of "+saved, func() bool {
		archive, err := zip.OpenReader(saved)
		if err != nil {
			return false
		}
		defer archive.Close()
		b.must(os.CopyFS(site, archive))
		return true
	}))

	visitor := newTab(t, b.browser, newHost(t, site), desktop)
	visitor.allowErrors("404") // It lacks the pictures that the first site had not stored.
	visitor.open("?scene=hangman&name=Ada")
	visitor.expect(`document.title.includes("Farm")`)
	visitor.untilValue("word", "_____")
	visitor.until(`navigator.serviceWorker.controller`)
}
