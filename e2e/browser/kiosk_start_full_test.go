//go:build e2e && full

package browser

import (
	"testing"

	"parlour/engine/formats/words"
)

// roomy is a screen on which "Make it your own" shows all its buttons.
var roomy = screen{1000, 700, 1, false}

func TestAKioskIsStartedOnTheScreenAndTurnedOffAgain(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, roomy, func(_ *testing.T, b *tab) {
		const isLocked = `document.getElementById("hangman") && !document.querySelector("#settings, #library")`
		b.open("")
		b.press("settings", "own", "start-kiosk", "kiosk-pin", "pin-key-4", "pin-key-2", "ok")
		b.untilText("way-out", "PIN 42")
		b.press("start")
		b.until(isLocked)
		b.until(`document.fullscreenElement`)
		b.untilStored("settings.json", `"start"`)

		b.open("?kiosk=0")
		b.centre("settings")
		b.open("")
		b.until(isLocked)
		b.keys("Tab")
		b.until(`document.fullscreenElement && innerWidth === document.querySelector("canvas").width`)
		b.finger("pointerdown", point{5, 5})
		b.run(`document.dispatchEvent(new Event("fullscreenchange"))`) // It may come late, and must not end the hold.
		b.untilScreen("menu", "pin")
		b.finger("pointerup", point{5, 5})
		b.write("42")
		b.keys("Enter")
		b.press("operator-stop")
		b.centre("settings")
		b.until(`!document.fullscreenElement`)
	})
}

// finger sends an event of a touch from a script, since WebKitGTK's WebDriver has only a mouse.
func (b *tab) finger(kind string, at point) {
	b.t.Helper()
	b.run(`const [clientX, clientY] = [§, §];
		document.elementFromPoint(clientX, clientY).dispatchEvent(
			new PointerEvent(§, {bubbles: true, pointerType: "touch", pointerId: 7, clientX, clientY}))`,
		at.X, at.Y, kind)
}

func TestABoardIsClearedByTouchEvents(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, desktop, func(_ *testing.T, b *tab) {
		b.open("?scene=memory&rows=2&columns=2&players=1&delay=0.2s")
		b.clearBoard(4, func(id string) {
			at := b.centre(id)
			b.finger("pointerdown", at)
			b.finger("pointerup", at)
		})
		b.untilScreen("memory", "finished")
	})
}

func TestARoundOfPracticeIsPlayedToItsEnd(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, desktop, func(_ *testing.T, b *tab) {
		list := b.linkToList(words.Entry{Word: "otter", Hint: "utter"}, words.Entry{Word: "whale", Hint: "val"})
		b.open("?scene=practice&name=Ada" + list)
		b.practise(map[string]string{"utter": "otter", "val": "whale"}, map[string]int{"whale": 1})
		b.untilScreen("practice", "all-known")
	})
}
