//go:build e2e && full

package browser

import "testing"

// recordNews keeps all that the live region is given.
const recordNews = `
	window.news = [];
	new MutationObserver((changes) => news.push(...changes.flatMap(({addedNodes}) => [...addedNodes]).map((added) => added.textContent)))
		.observe(document.querySelector("[aria-live]"), {childList: true})`

// Each check is of something that Orca left out, said twice or kept for itself.
func TestThePageIsAsAScreenReaderNeedsIt(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.open("?scene=menu" + b.linkTo("ox"))
	b.run(recordNews)
	const toolbar = `document.querySelector("[role=toolbar]")`
	b.expect(`!` + toolbar)

	b.press("hangman")
	b.untilFocus("name")
	b.until(`news.at(-1) === "Hangman."`)
	b.expect(`[...document.querySelectorAll("[inert]")].map((part) => part.className).join() === "scene"`)
	b.run(`window.holder = document.querySelector("[aria-modal]").parentNode`)

	b.keys("Enter")
	b.untilFocus("word")
	b.expect(toolbar + `.ariaLabel === "Hangman" && !document.querySelector("[inert]")`)
	b.expect(`holder.isConnected && !holder.contains(document.activeElement)`)
	b.expect(`getComputedStyle(document.activeElement).whiteSpace === "nowrap"`)
	b.write("o")
	b.untilSaid("O, blank")
	b.expect(`!news.join().includes("blank, blank")`) // That was read as the word got the focus.

	b.write("x")
	b.until(`document.querySelector("[aria-modal] [aria-live]")?.textContent.includes("Solved: ox")`)
	b.press("stop", "scores")
	b.untilSaid("High scores.")
	b.expect(`!` + toolbar)

	for _, element := range []string{"main", ".scene"} { // A reader would call every text in it "clickable".
		found := b.call("Runtime.evaluate", params{"expression": script(`document.querySelector(§)`, []any{element})})["result"].(params)
		for _, listener := range b.call("DOMDebugger.getEventListeners", params{"objectId": found["objectId"]})["listeners"].([]any) {
			if kind := listener.(params)["type"]; kind == "click" || kind == "mousedown" || kind == "mouseup" {
				t.Errorf("%s listens for %s", element, kind)
			}
		}
	}
}
