//go:build e2e && full

package browser

import "testing"

func TestTwoTabsKeepEachOthersScores(t *testing.T) {
	first := inChromium(t, plainSite, desktop)
	first.open("?name=Ada" + first.linkTo("fox"))
	second := first.another()
	second.open("?name=Bo" + first.linkTo("fox"))
	tabs := []*tab{first, second}
	for _, b := range tabs {
		b.spell("fox")
		b.centre("stop")
	}
	second.run(
		`window.signal = new BroadcastChannel("test"); signal.onmessage = () => document.getElementById("stop").click()`,
	)
	first.run(`new BroadcastChannel("test").postMessage(""); document.getElementById("stop").click()`)
	for _, b := range tabs {
		b.untilScreen("hangman", "run-over")
	}
	first.untilStored("scores.json", `"Ada"`)
	first.untilStored("scores.json", `"Bo"`)
	first.open("")
	first.press("scores")
	first.until(
		`["Ada", "Bo"].every((name) => [...document.querySelectorAll("#score-1, #score-2")].some((row) => row.textContent.includes(name)))`,
	)
	first.expect(`!document.getElementById("score-3")`)
}

func TestStorageThatFailsIsToldOnce(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ script, message string }{
		"forbidden": {forbidStorage, "permission is denied"},
		"full":      {fillStorage, "no space left"},
	} {
		t.Run(name, func(t *testing.T) {
			b := inChromium(t, plainSite, desktop)
			b.inject(test.script)
			b.open("?name=Ada" + b.linkTo("fox"))
			b.untilText("message", test.message)
			b.press("ok")
			// A second message would cover the keys, and the game would never end.
			b.spell("fox")
			b.press("stop", "scores")
			b.untilText("score-1", "Ada")
			b.untilScreen("scores", "")
		})
	}
}
