//go:build e2e

package browser

import "testing"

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

// shortenIdleTime sets five seconds, on the tab for visitors.
func (b *tab) shortenIdleTime() {
	b.t.Helper()
	for b.centre("idle-more"); b.value("idle") != "5"; {
		before := b.value("idle")
		b.press("idle-less")
		b.until(`document.getElementById("idle").dataset.value !== §`, before)
	}
}
