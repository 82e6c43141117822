//go:build e2e

package browser

import (
	"fmt"
	"parlour/engine/formats/share"
	"testing"
)

// poseAs gives the browser another's name, and counts its requests to keep the storage, across reloads.
func poseAs(userAgent string) string {
	return fmt.Sprintf(`
		Object.defineProperty(navigator, "userAgent", {value: %q});
		window.timesAsked = () => Number(sessionStorage.asked ?? 0);
		navigator.storage.persist = async () => void (sessionStorage.asked = timesAsked() + 1)`, userAgent)
}

const saysWarning = `document.querySelector("[aria-live]").textContent.includes("may delete")`

func TestFirefoxIsAskedToKeepTheStorageOnceAndNotInAGame(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.inject(poseAs("Gecko/20100101 Firefox/140.0"))
	b.open("?scene=hangman&name=Ada")
	b.untilStored("players.json", "Ada")
	b.expect(`timesAsked() === 0`)
	b.press("menu-game", "item-main-menu")
	b.until(`timesAsked() === 1`)
	b.open("")
	b.untilScreen("menu", "")
	b.expect(`timesAsked() === 1 && !` + saysWarning)
}

func TestSafariWarnsOnceWhenThereIsSomethingToKeep(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.inject(poseAs("(iPhone) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"))
	b.inject(skippableTime)
	b.open("")
	b.untilScreen("menu", "")
	b.expect(`timesAsked() === 0 && !parlourPage.needsStorageWarning()`)
	b.open("?scene=hangman&name=Ada")
	b.until(`timesAsked() === 1`)
	b.expect(`!` + saysWarning)
	b.open("")
	b.until(saysWarning)
	b.screenshot("storage-warning")
	b.hurryUntil(`!parlourPage.needsStorageWarning()`)
	b.open("")
	b.untilScreen("menu", "")
	b.expect(`timesAsked() === 1 && !parlourPage.needsStorageWarning()`)
}

func TestAResultStaysDeletedAfterAReload(t *testing.T) {
	link, err := share.EncodeResult(
		share.Result{Pupil: "1", Name: "Ada", Set: "1", Words: []share.WordResult{{Word: "fox"}}},
	)
	b := inChromium(t, plainSite, desktop)
	b.must(err)
	b.open("#" + link)
	b.untilStored("results.json", "Ada")
	b.press("pupil-1", "delete")
	const isStored = `new TextDecoder().decode((await (await parlourPage.openStorage()).read("results.json")) ?? undefined).includes("Ada")`
	b.until(`!` + isStored)
	b.leave(func() { b.run(`location.reload()`) })
	b.press("settings")
	b.untilScreen("settings", "")
	b.expect(`!` + isStored)
}
