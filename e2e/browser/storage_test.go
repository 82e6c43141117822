//go:build e2e

package browser

import "testing"

func (b *tab) untilStored(file, part string) {
	b.t.Helper()
	b.until(`new TextDecoder().decode(await (await parlourPage.openStorage()).read(§)).includes(§)`, file, part)
}

func TestAReloadLosesNothing(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, desktop, func(_ *testing.T, b *tab) {
		b.open("?name=Ada" + b.linkTo("fox"))
		b.press("menu-settings", "item-sound", "menu-settings", "item-save")
		b.until(`document.querySelector("[aria-live]").textContent.includes("saved")`)

		// The page reloads in the very task that shows the move.
		b.run(`new MutationObserver(() => location.reload()).observe(document.getElementById("word"), {attributeFilter: ["data-value"]})`)
		b.leave(func() { b.write("o") })
		b.press("resume")
		b.untilValue("word", "_o_")

		b.spell("fx")
		b.centre("stop")
		b.run(`new MutationObserver(() => document.getElementById("again") && location.reload()).observe(document.body, {subtree: true, childList: true})`)
		b.leave(func() { b.run(`document.getElementById("stop").click()`) })
		b.untilValue("word", "___") // With no game to resume, the address is followed.
		b.press("menu-settings")
		b.untilValue("item-sound", "off")
		b.press("item-sound", "menu-game", "item-main-menu", "scores")
		b.untilText("score-1", "Ada")
		b.expect(`!document.getElementById("score-2")`)
	})
}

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
	second.run(`window.signal = new BroadcastChannel("test"); signal.onmessage = () => document.getElementById("stop").click()`)
	first.run(`new BroadcastChannel("test").postMessage(""); document.getElementById("stop").click()`)
	for _, b := range tabs {
		b.untilScreen("hangman", "run-over")
	}
	first.untilStored("scores.json", `"Ada"`)
	first.untilStored("scores.json", `"Bo"`)
	first.open("")
	first.press("scores")
	first.until(`["Ada", "Bo"].every((name) => [...document.querySelectorAll("#score-1, #score-2")].some((row) => row.textContent.includes(name)))`)
	first.expect(`!document.getElementById("score-3")`)
}

const forbidStorage = `
	for (const [owner, name] of [[window, "indexedDB"], [window, "localStorage"], [window, "caches"], [navigator, "serviceWorker"]]) {
		Object.defineProperty(owner, name, {get() { throw new DOMException("forbidden", "SecurityError") }});
	}`

const fillStorage = `IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
	throw new DOMException("full", "QuotaExceededError");
}`

func TestStorageThatFailsIsToldOnce(t *testing.T) {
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
