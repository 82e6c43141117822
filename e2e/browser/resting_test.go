//go:build e2e

package browser

import "testing"

// countFrames counts the frames that the page asks the browser for.
const countFrames = `
	const requestOriginal = requestAnimationFrame;
	window.framesAsked = 0;
	window.requestAnimationFrame = (callback) => (framesAsked++, requestOriginal(callback))`

func TestAPageAtRestAsksForNoFramesAndWakesByItself(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.inject(countFrames)
	b.open("?scene=memory&rows=2&columns=3&delay=1s&seed=1")
	b.press("card-0")
	// A page that is awake asks for a frame within each of the browser's.
	b.until(`await (async (before) => {
		for (let frame = 0; frame < 6; frame++) await new Promise(requestOriginal);
		return framesAsked === before;
	})(framesAsked)`)

	b.run(`window.before = framesAsked`)
	b.until(`framesAsked > before`) // to look for a gamepad
	b.resize(phone)
	b.until(`document.getElementById("card-2").getBoundingClientRect().right < 375`)
}

// withholdDrawings makes their download wait until letDrawings is called, and then fail unless it is given true.
const withholdDrawings = `
	const fetchOriginal = fetch, allowed = new Promise((resolve) => (window.letDrawings = resolve));
	window.fetch = async (path, ...rest) => {
		if (/^drawings-/.test(path) && !(await allowed)) throw new TypeError("no connection");
		return fetchOriginal(path, ...rest);
	}`

func TestTheMenuDoesNotWaitForTheDrawingsAndTheirLossIsTold(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.inject(withholdDrawings)
	b.open("")
	b.run(`letDrawings(false)`)
	b.until(`document.querySelector("[role=alert]").textContent.includes("download")`)

	b.leave(func() { b.keys("Enter") })
	b.press("memory")
	b.run(`letDrawings(true)`)
	b.press("start", "card-0")
	b.until(`document.getElementById("card-0").dataset.value.startsWith("visible")`)
}
