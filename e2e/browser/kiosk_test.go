//go:build e2e

package browser

import (
	"testing"
	"time"
)

// recordWakeLocks stands in for the screen's wake lock, which a headless browser refuses.
const recordWakeLocks = `
	window.wakeLocks = [];
	navigator.wakeLock.request = async () => {
		const lock = Object.assign(new EventTarget(), {release: () => { lock.released = true; lock.dispatchEvent(new Event("release")) }});
		wakeLocks.push(lock);
		return lock;
	}`

func TestAKioskHolds(t *testing.T) {
	b := inChromium(t, gameSite, screen{375, 667, 1, true})
	b.inject(recordWakeLocks)
	b.open("?kiosk")
	b.untilText("title", "The museum")
	b.expect(`!document.querySelector("#settings, #library, #fullscreen, #quit")`)
	b.press("language-nb")
	b.until(`document.fullscreenElement && wakeLocks.length === 1`)

	b.run(`await document.exitFullscreen(); wakeLocks[0].release()`)
	b.press("language-en")
	b.until(`document.fullscreenElement && wakeLocks.length === 2`)

	b.chord(ctrl|shift, "O")
	b.untilScreen("menu", "pin")
	b.press("pin-key-4", "pin-key-2", "ok", "operator-exit")
	b.centre("settings")
	b.until(`!document.fullscreenElement && wakeLocks[1].released`)
}

func TestAnOpenPickerKeepsAKioskAwakeAndAHeldKeyDoesNot(t *testing.T) {
	b := inChromium(t, gameSite, desktop)
	b.inject(skippableTime)
	b.inject(countFrames)
	b.open("?kiosk")
	b.chord(ctrl|shift, "O")
	b.press("pin-key-4", "pin-key-2", "ok", "operator-settings", "kiosk")
	b.shortenIdleTime()
	b.call("Page.setInterceptFileChooserDialog", params{"enabled": true})
	b.press("ok", "menu", "operator-library", "choose-files")
	for range 8 {
		b.rest(time.Second)
	}
	b.untilAsleep()
	b.expect(`document.querySelector("main").matches('[data-scene="library"][data-dialog=""]')`)

	b.press("new-list")
	b.untilFocus("text")
	held := keyEvent("keyDown", 0, "a")
	deadline := time.Now().Add(timeout)
	for get[string](b, `document.querySelector("main").dataset.scene`) != "attract" {
		if time.Now().After(deadline) {
			t.Fatal("the key keeps it awake")
		}
		b.call("Input.dispatchKeyEvent", held)
		held["autoRepeat"] = true
		b.run(`for (let frame = 0; frame < 3; frame++) ` + hurry)
	}
}

// shortenIdleTime sets five seconds, in the dialog of the kiosk's settings.
func (b *tab) shortenIdleTime() {
	b.t.Helper()
	for b.centre("idle-more"); b.value("idle") != "5"; {
		before := b.value("idle")
		b.press("idle-less")
		b.until(`document.getElementById("idle").dataset.value !== §`, before)
	}
}
