//go:build e2e && full

package browser

import (
	"testing"
	"time"
)

func TestAKioskWaitsForTheNextVisitor(t *testing.T) {
	b := inChromium(t, gameSite, screen{375, 667, 1, true})
	b.loadAxe()
	b.inject(skippableTime)
	b.open("?kiosk")
	b.chord(ctrl|shift, "O")
	b.audit("menu", "pin")
	b.press("pin-key-4", "pin-key-2", "ok")
	b.audit("menu", "operator")
	b.press("operator-settings", "kiosk")
	b.audit("own", "")
	b.shortenIdleTime()
	b.hurryUntil(`document.querySelector("main").dataset.dialog === "still-there"`)
	b.audit("own", "still-there")
	b.hurryUntil(`document.querySelector("main").dataset.scene === "attract"`)
	b.audit("attract", "")
	b.screenshot("attract")
	b.pressAt(point{187, 200})
	b.untilScreen("menu", "")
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
	b.press("menu", "operator-library", "choose-files")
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
