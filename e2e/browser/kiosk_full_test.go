//go:build e2e && full

package browser

import "testing"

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
	b.audit("settings", "kiosk")
	b.shortenIdleTime()
	b.hurryUntil(`document.querySelector("main").dataset.dialog === "still-there"`)
	b.audit("settings", "still-there")
	b.hurryUntil(`document.querySelector("main").dataset.scene === "attract"`)
	b.audit("attract", "")
	b.screenshot("attract")
	b.pressAt(point{187, 200})
	b.untilScreen("menu", "")
}
