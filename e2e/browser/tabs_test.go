//go:build e2e

package browser

import "testing"

func TestEachTabKeepsItsOwnGame(t *testing.T) {
	first := inChromium(t, plainSite, desktop)
	first.open("?name=Ada" + first.linkTo("fox"))
	first.press("key-f")
	first.untilStored("games/hangman.json", `"guesses":"f"`)
	second := first.another()
	second.open("?name=Bo" + first.linkTo("fox"))
	second.press("key-o")
	second.untilStored("games/hangman.json", `"guesses":"o"`)

	first.reload()
	first.until(`document.getElementById("unfinished-hangman")`)
	first.press("resume")
	first.untilValue("word", "f__")

	first.press("menu-game", "item-main-menu")
	second.press("key-f", "key-x", "stop")
	second.untilStored("games/hangman.json", `"finished":true`)
	first.run(`dispatchEvent(new Event("focus"))`)
	first.until(`!document.getElementById("unfinished-hangman")`)
}
