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
		b.run(
			`new MutationObserver(() => location.reload()).observe(document.getElementById("word"), {attributeFilter: ["data-value"]})`,
		)
		b.leave(func() { b.write("o") })
		b.press("resume")
		b.untilValue("word", "_o_")

		b.spell("fx")
		b.centre("stop")
		b.run(
			`new MutationObserver(() => document.getElementById("again") && location.reload()).observe(document.body, {subtree: true, childList: true})`,
		)
		b.leave(func() { b.run(`document.getElementById("stop").click()`) })
		b.untilValue("word", "___") // With no game to resume, the address is followed.
		b.press("menu-settings")
		b.untilValue("item-sound", "off")
		b.press("item-sound", "menu-game", "item-main-menu", "scores")
		b.untilText("score-1", "Ada")
		b.expect(`!document.getElementById("score-2")`)
	})
}

const forbidStorage = `
	for (const [owner, name] of [[window, "indexedDB"], [window, "localStorage"], [window, "caches"], [navigator, "serviceWorker"]]) {
		Object.defineProperty(owner, name, {get() { throw new DOMException("forbidden", "SecurityError") }});
	}`

const fillStorage = `IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
	throw new DOMException("full", "QuotaExceededError");
}`
