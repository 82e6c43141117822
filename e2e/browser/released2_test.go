//go:build e2e && full

package browser

import "testing"

// The dump is all that release 2 (commit f31f462) kept in Chromium, for a site
// at subPath. Neither it nor an expected value here may change.
func TestWhatRelease2StoredOpens(t *testing.T) {
	b := withStorageOf(t, "release-2")

	b.open("")
	b.press("settings")
	b.untilValue("language-sv", "on")
	b.untilValue("figure-balloons", "on")
	b.untilValue("volume", "90")
	b.until(`document.getElementById("standard-sounds")`)

	b.open("?lang=en")
	b.press("library")
	b.untilText("item-1", "2 words: Djur")
	b.untilText("item-2", "2 pictures: Farm")
	b.press("menu", "players", "tab-results", "set-2")
	b.untilText("cell-1-1", "Cy, fox: 1 right, 2 wrong")

	b.press("close", "menu", "resume-hangman")
	b.untilValue("word", "_o_")
	b.untilValue("tries", "9")
	b.spell("fx")
	b.press("stop", "scores")
	b.untilText("score-1", "Åse, 6 points, 2 games")
	b.untilText("score-2", "Åse, 3 points, 1 game")

	b.press("menu", "resume-memory")
	b.untilValue("card-0", "visible red hen")
	b.press("card-3")
	b.untilText("caption", "It lays eggs.")
	b.untilValue("card-3", "missing")
	b.press("card-1", "card-2")
	b.untilText("message", "2 guesses")

	b.press("menu", "resume")
	b.untilValue("prompt", "räv")
	b.untilValue("choice-1", "fox")
	b.press("menu-game", "item-main-menu", "players", "tab-results", "set-1")
	b.untilText("cell-1-1", "Åse, owl: 0 right, 1 wrong")
}
