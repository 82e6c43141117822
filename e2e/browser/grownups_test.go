//go:build e2e

package browser

import "testing"

func TestTheSetsForGrownUpsComeAfterTheFirstScreen(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.inject(withholdDrawings)
	b.open("?scene=wordsearch")
	b.press("list", "page-next", "pick-go-together")
	b.run(`letDrawings(true)`)
	b.untilText("list", "Go Together")
	b.press("start")
	b.until(`document.getElementById("word-1")?.dataset.value.startsWith("open ")`)
}
