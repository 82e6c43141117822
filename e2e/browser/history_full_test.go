//go:build e2e && full

package browser

import "testing"

func TestBackGoesToTheMenuBeforeItLeaves(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, desktop, func(_ *testing.T, b *tab) {
		b.visitOtherPage()
		b.open("?name=Ada" + b.linkTo("fox"))
		b.press("key-o", "menu-game")
		b.untilFocus("item-new-game")
		b.back("hangman")
		b.back("menu")

		b.reload()
		b.press("library", "new-list")
		b.untilScreen("library", "item-name")
		b.back("library")
		b.back("menu")
		b.backToOtherPage()

		b.run(`setTimeout(() => history.forward())`)
		b.press("resume")
		b.untilValue("word", "_o_")
		b.expect(script(`location.hash === §`, []any{b.linkTo("fox")}))
		b.back("menu")

		b.open("?name=Ada" + b.linkTo("zebra")) // Only the fragment differs.
		b.untilValue("word", "_____")
		b.back("menu")
	})
}

func TestBackLeavesTheBareMenuButNoKiosk(t *testing.T) {
	b := inChromium(t, gameSite, desktop)
	b.visitOtherPage()
	b.open("")
	b.backToOtherPage()

	b.open("?kiosk")
	b.press("scores")
	b.untilScreen("scores", "")
	b.run(`window.returns = 0; addEventListener("popstate", () => returns += history.state.entry === "inner")`)
	for i := range 3 {
		b.back("menu")
		b.until(`returns === §`, i+1)
	}
}
