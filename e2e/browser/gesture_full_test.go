//go:build e2e && full

package browser

import (
	"testing"
	"time"
)

func TestGesturesBeginInsideTheEvent(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, phone, func(_ *testing.T, b *tab) {
		b.inject(recordGestures)
		b.open("")
		b.press("library")
		b.paste("otter\nbadger\n")
		b.press("keep")
		everyWay := func(id, request string) {
			b.run(`asked = []; document.getElementById(§).click()`, id) // As a screen reader does.
			b.press(id)
			for _, key := range []string{"Enter", " "} {
				b.untilHandled()
				b.keys(key)
			}
			b.until(
				`asked.join() === ["click", "click", "keydown", "keydown"].map((type) => § + " in " + type).join()`,
				request,
			)
		}
		b.centre("choose-files")
		everyWay("choose-files", "click")
		everyWay("fullscreen", "requestFullscreen")
		b.untilSaid("did not allow fullscreen")
		b.press("item-1", "copy-link")
		b.untilSaid("copied")
		everyWay("copy-link", "write")
	})
}

func TestARefusedCopyIsNotCalledCopied(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.open("")
	b.paste("otter\nbadger\n")
	release := b.holdClipboard()
	defer release()
	b.run(`navigator.clipboard.write = () => Promise.reject(new DOMException("", "NotAllowedError"))`)
	b.press("keep", "item-1", "copy-link") // As without https.
	b.untilSaid("copied")
	b.expect(script(`§.includes("#list=")`, []any{b.clipboard()}))

	b.run(`document.execCommand = () => false`)
	b.press("copy-link")
	b.untilText("message", "did not allow copying")
}

func TestTheSecondTapOfADoubleTapBeginsNoGesture(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.inject(recordGestures)
	b.open("?scene=hangman&name=Ada")
	at := b.centre("fullscreen")
	b.press("menu-game")
	b.untilFocus("item-new-game")
	began := time.Now()
	b.must(b.driver.(chromium).pressWhen(began, at, true, 1)) // It closes the menu.
	b.centre("fullscreen")
	b.must(b.driver.(chromium).pressWhen(began.Add(200*time.Millisecond), at, true, 1))
	b.untilHandled()
	b.expect(`asked.length === 0`)
	b.must(b.driver.(chromium).pressWhen(began.Add(time.Second), at, true, 1))
	b.until(`asked.join() === "requestFullscreen in click"`)
}
