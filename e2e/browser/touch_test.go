//go:build e2e

package browser

import "testing"

func TestBothGamesByTouch(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, phone, func(_ *testing.T, b *tab) {
		b.inject(recordSound)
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

// holdFrames lets a test put input between two of the game's frames.
const holdFrames = `{
	const request = requestAnimationFrame.bind(window);
	window.framesGo = Promise.resolve();
	window.requestAnimationFrame = (callback) => request((time) => framesGo.then(() => callback(time)));
}`

// betweenFrames needs holdFrames.
func (b *tab) betweenFrames(input func()) {
	b.t.Helper()
	b.run(`framesGo = new Promise((resolve) => window.letFramesGo = resolve)`)
	input()
	b.run(`letFramesGo()`)
}

const countToggles = `
	window.toggles = 0;
	new MutationObserver((changes) => toggles += changes.length).observe(document.getElementById("sound"), {attributeFilter: ["data-value"]})`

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

// fitsScreen is true when the canvas has the screen's own pixels, and the bar's last button ends at its edge.
const fitsScreen = `(() => {
	const canvas = document.querySelector("canvas"), box = canvas.getBoundingClientRect();
	const button = document.getElementById("fullscreen").getBoundingClientRect();
	return canvas.width === Math.round(box.width * devicePixelRatio) && canvas.height === Math.round(box.height * devicePixelRatio) &&
		Math.abs(box.width - §) < 1 && box.top === § && button.top === box.top && Math.abs(button.right - box.right) < 1;
})()`

func TestRotationZoomAndSafeAreas(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.open("?scene=memory&rows=4&columns=4&seed=1")
	b.until(fitsScreen, 375, 0)

	b.resize(screen{667, 375, 2, true})
	b.until(fitsScreen, 667, 0)
	b.resize(screen{534, 300, 2.5, true}) // As zooming does.
	b.until(fitsScreen, 534, 0)

	b.call("Emulation.setSafeAreaInsetsOverride", params{"insets": params{"top": 10, "left": 40, "right": 30, "bottom": 20}})
	b.until(fitsScreen, 534-70, 10)
	b.press("card-5")
	b.until(`document.getElementById("card-5").dataset.value.startsWith("visible")`)
	b.screenshot("safe-area")

	b.press("fullscreen")
	b.until(`document.fullscreenElement`)
	b.press("fullscreen")
	b.until(`!document.fullscreenElement`)
}
