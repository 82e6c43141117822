//go:build e2e

package browser

import "testing"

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

func TestATapMeetsTheLayoutThatItWasAimedAt(t *testing.T) {
	b := inChromium(t, plainSite, screen{375, 667, 1, true})
	b.inject(holdFrames)
	b.open("")
	b.betweenFrames(func() {
		b.press("settings")
		b.resize(screen{800, 375, 1, true})
		b.until(`document.querySelector("canvas").width === 800`)
	})
	b.untilScreen("settings", "")
	b.until(fitsScreen, 800, 0)
}

func TestATapOnAButtonDoesNotFocusTheFieldThatComesUp(t *testing.T) {
	const fieldTakesMouseDown = `document.getElementById("name").dispatchEvent(Object.defineProperty(
		new MouseEvent("mousedown", {bubbles: true, cancelable: true}), "timeStamp", {value: liftedAt + 20}))`
	b := inChromium(t, plainSite, screen{375, 667, 1, true})
	b.inject(`addEventListener("pointerup", (event) => window.liftedAt = event.timeStamp)`)
	b.open("")
	b.press("hangman")
	b.centre("name")
	b.expect("!" + fieldTakesMouseDown)
	b.press("name")
	b.until(fieldTakesMouseDown)
}

// fitsScreen is true when the canvas has the screen's own pixels, and the bar's last button ends at its edge.
const fitsScreen = `(() => {
	const canvas = document.querySelector("canvas"), box = canvas.getBoundingClientRect();
	const button = document.getElementById("fullscreen").getBoundingClientRect();
	return canvas.width === Math.round(box.width * devicePixelRatio) && canvas.height === Math.round(box.height * devicePixelRatio) &&
		Math.abs(box.width - §) < 1 && box.top === § && button.top === box.top && Math.abs(button.right - box.right) < 1;
})()`
