//go:build e2e

package browser

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"parlour/engine/formats/pictures/picturetest"

	"parlour/engine/formats/share"
)

// photoFolder is a folder of photos as large as a camera's.
func photoFolder(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "Holiday")
	for name, tint := range map[string]color.RGBA{"sea": {20, 90, 200, 255}, "sand": {230, 200, 90, 255}} {
		photo := image.NewRGBA(image.Rect(0, 0, 4000, 3000))
		draw.Draw(photo, image.Rect(500, 500, 3500, 2500), image.NewUniform(tint), image.Point{}, draw.Src)
		var file bytes.Buffer
		if err := jpeg.Encode(&file, photo, nil); err != nil {
			t.Fatal(err)
		}
		writeFile(t, filepath.Join(dir, name+".jpg"), file.Bytes())
	}
	return dir
}

func writeFile(t *testing.T, path string, data []byte) string {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

const countShrunk = `
	const shrink = parlourPage.shrink;
	window.shrunk = [];
	parlourPage.shrink = async (...args) => {
		const card = await shrink(...args), {width, height} = await createImageBitmap(new Blob([card]));
		shrunk.push(width + "x" + height);
		return card;
	}`

func TestImportsLastAndCanBeExported(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.open("?rows=2&columns=2&players=1&delay=0.2s&scene=menu")
	b.run(countShrunk)

	b.drop(photoFolder(t))
	b.untilText("dialog-title", "2 pictures")
	b.screenshot("preview")
	b.expect(`shrunk.join() === "512x384,512x384"`)
	b.press("keep")
	b.untilValue("item-1", "Holiday")

	b.pick(writeFile(t, filepath.Join(t.TempDir(), "Week 12.txt"), []byte("apple\npear\n")))
	b.untilText("first-words", "apple, pear")
	b.press("keep")
	b.untilValue("item-2", "Week 12")

	b.paste("blåbær\nkirsebær\n")
	b.untilText("first-words", "blåbær")
	b.press("keep")
	b.untilValue("item-3", "Pasted words")

	b.press("new-list")
	b.untilFocus("text")
	b.paste("only a name")
	b.untilValue("text", "only a name")

	b.reload()
	b.press("library")
	b.untilValue("item-3", "Pasted words")
	downloads := t.TempDir()
	b.callBrowser("Browser.setDownloadBehavior", params{"behavior": "allow", "downloadPath": downloads})
	b.press("export", "ok")
	b.untilScreen("library", "")
	exported := filepath.Join(downloads, "parlour-game.zip")
	b.untilFile(exported)
	b.drop(exported)
	b.untilText("dialog-title", "4 words in 2 lists · 2 pictures")

	b.press("play-memory")
	b.clearBoard(4, func(id string) { b.press(id) })
	b.expect(`Object.values(seenCards).includes("visible sea")`)
}

func TestABrowserWithNoHEICDecoderSaysWhatToDo(t *testing.T) {
	jpeg := writeFile(t, filepath.Join(t.TempDir(), "fox.jpg"), picturetest.JPEG(picturetest.Quarters(320, 200)))
	if output, err := exec.Command("heif-enc", "-o", jpeg+".heic", jpeg).CombinedOutput(); err != nil {
		t.Fatalf("heif-enc: %v\n%s", err, output)
	}
	b := inChromium(t, plainSite, desktop)
	b.open("?scene=menu")
	b.drop(jpeg + ".heic")
	b.untilText("message", "use Safari")
}

func TestASharedLinkStartsItsList(t *testing.T) {
	const markup = `<script>window.ran=1</script><img onerror=window.ran=1 src=x>`
	inEachBrowser(t, plainSite, desktop, func(t *testing.T, b *tab) {
		b.open("?seed=5")
		b.press("library")
		b.pick(writeFile(t, filepath.Join(t.TempDir(), "<b onclick=x>.txt"), fmt.Appendf(nil, "word\thint\nzebra\t%s\n", markup)))
		b.press("keep")
		b.untilValue("item-1", "<b onclick=x>")
		b.press("item-1", "copy-link")
		b.untilSaid("copied")
		link := b.clipboard()
		fragment, ok := strings.CutPrefix(link, b.host.home)
		if !ok || !strings.HasPrefix(fragment, "#"+share.Prefix) || strings.Contains(link, "zebra") {
			t.Fatalf("the link is %s", link)
		}

		friend := b.elsewhere(phone)
		friend.open("")
		friend.open(fragment) // The page is open, and only its fragment changes.
		friend.press("start", "hint")
		friend.untilText("hint", markup)
		friend.expect(`!window.ran && !document.querySelector("body script, body b, img[src=x]")`)
		friend.spell("zebra")
		friend.untilScreen("hangman", "solved")

		friend.open(fragment[:len(fragment)-8])
		friend.untilText("message", "damaged")
		friend.open(fragment + strings.Repeat("A", share.MaxLength))
		friend.untilText("message", "too large")
	})
}

func TestPickedAndPastedContentLasts(t *testing.T) {
	photos := photoFolder(t)
	inEachBrowser(t, plainSite, desktop, func(_ *testing.T, b *tab) {
		b.open("?rows=2&columns=2&players=1&delay=0.2s&scene=menu")
		b.press("library")
		b.pick(filepath.Join(photos, "sea.jpg"), filepath.Join(photos, "sand.jpg"))
		b.untilText("dialog-title", "2 pictures")
		b.press("keep")
		b.centre("item-1")
		b.paste("blåbær\nkirsebær\n")
		b.untilText("first-words", "blåbær")
		b.press("keep")
		b.untilValue("item-2", "Pasted words")

		b.reload()
		b.press("library", "item-1", "play-memory")
		b.clearBoard(4, func(id string) { b.press(id) })
		b.expect(`Object.values(seenCards).includes("visible sea")`)
	})
}
