//go:build e2e && full

package browser

import "testing"

func TestTabDuringARevealIsFollowed(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.open("?scene=memory&rows=4&columns=4&players=1&delay=3s&seed=1")
	b.untilFocus("card-0")
	b.keys("Enter", "ArrowRight", "Enter")
	b.untilValue("guesses", "1")
	b.keys("Tab", "Tab")
	b.until(`!document.querySelector('[data-value^="visible"]')`)
	b.keys("Enter")
	b.until(`document.getElementById("card-3").dataset.value.startsWith("visible")`)
}
