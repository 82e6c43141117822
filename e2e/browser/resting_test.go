//go:build e2e

package browser

import (
	"bytes"
	"testing"

	"parlour/e2e/desk"
)

func TestAPageAtRestAsksForNoFramesAndWakesByItself(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.inject(countFrames)
	b.open("?scene=memory&rows=2&columns=3&delay=1s&seed=1")
	b.press("card-0")
	b.untilAsleep()

	b.run(`window.before = framesAsked`)
	b.until(`framesAsked > before`) // to look for a gamepad
	b.resize(phone)
	b.until(`document.getElementById("card-2").getBoundingClientRect().right < 375`)
}

// loseFrames has the browser forget as many requests for a frame as framesToLose says.
const loseFrames = `{
	const request = requestAnimationFrame.bind(window);
	window.framesToLose = 0;
	window.requestAnimationFrame = (callback) => {
		if (framesToLose === 0) return request(callback);
		framesToLose--;
		return 0;
	};
}`

func TestAPageGoesOnAfterALostFrame(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.inject(loseFrames)
	b.open("")
	b.run(`framesToLose = 1; document.getElementById("hangman").click()`)
	b.untilScreen("hangman", "name")
	b.expect(`framesToLose === 0`)
}

// withholdDrawings makes their download wait until letDrawings is called, and then fail unless it is given true.
const withholdDrawings = `
	const fetchOriginal = fetch, allowed = new Promise((resolve) => (window.letDrawings = resolve));
	window.fetch = async (path, ...rest) => {
		if (/^drawings-/.test(path) && !(await allowed)) throw new TypeError("no connection");
		return fetchOriginal(path, ...rest);
	}`

func TestHangmanDoesNotWaitForTheDrawings(t *testing.T) {
	b := inChromium(t, plainSite, screen{667, 375, 1, false})
	b.inject(withholdDrawings)
	b.inject(countFrames)
	b.open("?scene=hangman")
	b.untilFocus("name")
	b.write("Ada")
	b.untilField("name", "Ada")
	b.keys("Tab") // A field's caret would blink.
	b.until(`document.activeElement.id !== "name"`)

	b.untilAsleep()
	withGaps, err := b.driver.screenshot()
	b.must(err)
	b.run(`letDrawings(true)`)
	b.must(desk.Until("the lists' covers", func() bool {
		shown, err := b.driver.screenshot()
		b.must(err)
		return !bytes.Equal(shown, withGaps)
	}))
}

func TestAPageGoesOnThoughTheBrowserGivesNoFrames(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.inject(loseFrames)
	b.open("")
	b.run(`framesToLose = Infinity; document.getElementById("hangman").click()`)
	b.untilScreen("hangman", "name")
}
