//go:build e2e && full

package browser

import "testing"

func TestNoTapIsLostOrDoubled(t *testing.T) {
	b := inChromium(t, plainSite, screen{375, 667, 1, true})
	b.inject(holdFrames)
	b.open("")
	b.press("settings")
	at := b.centre("sound")
	b.run(countToggles)
	// The queue keeps its order, so all before a change of volume has been handled when that shows.
	expectToggles := func(want int) {
		t.Helper()
		before := b.value("volume")
		b.press("volume-less")
		b.until(`document.getElementById("volume").dataset.value !== §`, before)
		if got := get[int](b, `toggles`); got != want {
			t.Fatalf("%d toggles, want %d", got, want)
		}
	}

	for range 10 {
		b.betweenFrames(func() { b.pressQuickly(at, 10) })
	}
	expectToggles(100)
	b.expect(`visualViewport.scale === 1 && getSelection().isCollapsed`)

	b.run(`document.getElementById("sound").click()`)
	expectToggles(101)
	b.run(`const sound = document.getElementById("sound");
		for (const type of ["pointerdown", "pointerup", "click"]) sound.dispatchEvent(new PointerEvent(type, {bubbles: true}))`)
	expectToggles(102)
	b.run(`document.getElementById("sound").focus()`)
	b.keys("Enter", " ")
	expectToggles(104)
	b.screen.touch = false
	b.pressAt(at)
	expectToggles(105)
}

func TestRotationZoomAndSafeAreas(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.open("?scene=memory&rows=4&columns=4&seed=1")
	b.until(fitsScreen, 375, 0)

	b.resize(screen{667, 375, 2, true})
	b.until(fitsScreen, 667, 0)
	b.resize(screen{534, 300, 2.5, true}) // As zooming does.
	b.until(fitsScreen, 534, 0)

	b.call(
		"Emulation.setSafeAreaInsetsOverride",
		params{"insets": params{"top": 10, "left": 40, "right": 30, "bottom": 20}},
	)
	b.until(fitsScreen, 534-70, 10)
	b.press("card-5")
	b.until(`document.getElementById("card-5").dataset.value.startsWith("visible")`)
	b.screenshot("safe-area")

	b.press("fullscreen")
	b.until(`document.fullscreenElement`)
	b.press("fullscreen")
	b.until(`!document.fullscreenElement`)
}

func TestBothGamesByTouch(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, phone, func(_ *testing.T, b *tab) {
		b.inject(recordSound)
		b.inject(patientSound)
		b.open("?scene=menu&rows=2&columns=3&players=1&delay=0.2s&seed=1" + b.linkTo("fox"))
		b.expect(`document.getElementById("fullscreen") && !document.getElementById("quit")`)
		b.screenshot("menu")

		b.press("hangman", "name-keys", "name-key-a", "name-key-d", "name-key-a")
		b.untilValue("name", "Ada")
		b.expect(`document.querySelector("input#name").value === "Ada"`)
		b.press("start", "key-q", "key-f")
		b.untilValue("word", "f__")
		b.until(`sounds.some((sound) => sound.peak > 0.01)`)
		b.screenshot("hangman")
		b.spell("ox")
		b.press("stop", "scores")
		b.untilText("score-1", "Ada")

		b.press("menu", "memory")
		b.clearBoard(6, func(id string) { b.press(id) })
		b.screenshot("finished")
	})
}
