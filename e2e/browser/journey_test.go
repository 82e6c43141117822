//go:build e2e

package browser

import (
	"archive/zip"
	"path/filepath"
	"strings"
	"testing"

	"parlour/e2e/desk"
	"parlour/engine/formats/share"
)

// markup must stay text, wherever it is shown.
const markup = `<script>window.ran=1</script><img onerror=window.ran=1 src=x>`

func TestOwnContentReachesAFriendWhoPlaysOnOffline(t *testing.T) {
	photos := photoFolder(t)
	inEachBrowser(t, plainSite, desktop, func(_ *testing.T, b *tab) {
		b.open("")
		b.fillLibrary(photos)
		fragment := b.copyLink("item-1")
		b.reload()
		b.press("library")
		b.untilValue("item-3", "Pasted words")
		b.screenshot("library")
		exported := b.export()

		friend := b.elsewhere(desktop)
		const menu = "?scene=menu&rows=2&columns=2&players=1&delay=0.2s"
		friend.open(menu)
		friend.press("library")
		friend.pick(exported)
		friend.untilText("dialog-title", "3 words in 2 lists · 2 pictures")
		friend.screenshot("preview")
		friend.press("keep")
		friend.centre("item-3")

		friend.open(menu + fragment[:len(fragment)-8]) // The page is open, and only its fragment changes.
		friend.untilText("message", "damaged")
		friend.open(fragment + strings.Repeat("A", share.MaxLength))
		friend.untilText("message", "too large")
		friend.open(fragment)
		friend.untilFocus("name")
		friend.write("Åse")
		friend.screenshot("name")
		friend.press("start", "hint")
		friend.untilText("hint", markup)
		friend.expect(`!window.ran && !document.querySelector("main script, main b, img[src=x]")`)
		friend.write("ze")
		friend.untilValue("word", "ze___")
		friend.screenshot("hangman")

		friend.until(`navigator.serviceWorker.controller`)
		friend.untilLanguagesAreStored()
		friend.untilStored("games/hangman.json", `"guesses":"ze"`)
		friend.host.stop()
		friend.open(menu)
		friend.press("resume")
		friend.untilValue("word", "ze___")
		friend.spell("bra")
		friend.press("stop", "scores")
		friend.untilText("score-1", "Åse")
		friend.back("menu")

		friend.press("library")
		friend.centre("item-3")
		friend.press(
			get[string](
				friend,
				`[...document.querySelectorAll("[id^=item-]")].find((item) => item.textContent.includes("2 pictures")).id`,
			),
			"play-memory",
		)
		friend.clearBoard(4, func(id string) { friend.press(id) })
		friend.expect(`Object.values(seenCards).includes("visible sea")`)
		friend.screenshot("finished")
	})
}

// fillLibrary adds a picked list, picked photos and a pasted list, in that order.
func (b *tab) fillLibrary(photos string) {
	b.press("library")
	b.pick(writeFile(b.t, filepath.Join(b.t.TempDir(), "<b onclick=x>.txt"), []byte("word\thint\nzebra\t"+markup+"\n")))
	b.untilText("first-words", "zebra")
	b.press("keep")
	b.untilValue("item-1", "<b onclick=x>")

	b.pick(filepath.Join(photos, "sea.jpg"), filepath.Join(photos, "sand.jpg"))
	b.untilText("dialog-title", "2 pictures")
	b.press("keep")
	b.centre("item-2")

	b.paste("blåbær\nkirsebær\n")
	b.untilText("first-words", "blåbær, kirsebær")
	b.press("keep")
	b.untilValue("item-3", "Pasted words")
}

// copyLink gives the fragment of the link to an item of the library.
func (b *tab) copyLink(item string) string {
	release := b.holdClipboard()
	defer release()
	b.press(item, "copy-link")
	b.untilSaid("copied")
	link := b.clipboard()
	fragment, ok := strings.CutPrefix(link, b.host.home)
	if !ok || !strings.HasPrefix(fragment, "#"+share.Prefix) || strings.Contains(link, "zebra") {
		b.t.Fatalf("the link is %s", link)
	}
	return fragment
}

// export gives the file that the browser saves the library to.
func (b *tab) export() string {
	b.press("export")
	b.untilText("message", "parlour-game.zip")
	path := filepath.Join(b.downloads, "parlour-game.zip")
	b.must(desk.Until("the whole of "+path, func() bool {
		archive, err := zip.OpenReader(path)
		return err == nil && archive.Close() == nil
	}))
	return path
}
