//go:build e2e

package browser

import (
	"archive/zip"
	"bytes"
	"fmt"
	"hash/crc32"
	"net/http"
	"testing"
	"time"
)

// gameWith is the zip of a game folder with one list.
func gameWith(b *tab, list string) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	file, err := archive.Create("Words/animals.txt")
	b.must(err)
	_, err = file.Write([]byte(list))
	b.must(err)
	b.must(archive.Close())
	return packed.Bytes()
}

// answerGame has the host answer for game.zip. With nil it has no such file.
func (h *host) answerGame(with http.HandlerFunc) {
	h.putInFront(func(w http.ResponseWriter, r *http.Request, name string) bool {
		if name != "game.zip" || with == nil {
			return false
		}
		with(w, r)
		return true
	})
}

func withFile(data []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", fmt.Sprintf(`"%x"`, crc32.ChecksumIEEE(data)))
		http.ServeContent(w, r, "game.zip", time.Time{}, bytes.NewReader(data))
	}
}

// expectWord opens the site anew, and checks that Hangman has a word of the game.zip.
func (b *tab) expectWord(blanks string) {
	b.t.Helper()
	b.open("?scene=hangman&name=Ada")
	b.untilValue("word", blanks)
}

func TestASiteOpensWithTheGameBesideIt(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.host.answerGame(withFile(gameWith(b, "ox\t🐂\n")))
	b.open("")
	b.until(`await caches.match("emoji/1f402.png")`)
	b.untilLanguagesAreStored()

	b.host.answerGame(withFile(gameWith(b, "hippopotamuses\n")))
	b.expectWord("______________")
	b.host.stop()
	b.expectWord("______________")
}
