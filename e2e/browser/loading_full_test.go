//go:build e2e && full

package browser

import (
	"slices"
	"strings"
	"testing"
)

func TestACacheThatNeverAnswersKeepsNobodyFromPlaying(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.inject(`Cache.prototype.put = () => new Promise(() => {})`)
	b.open("?lang=sv&scene=memory&rows=1&columns=2&delay=0.2s")
	b.press("card-0", "card-1")
	b.untilScreen("memory", "finished")
	b.untilText("menu", "meny")
}

func TestOneVisitIsEnough(t *testing.T) {
	t.Parallel()
	b := newTab(t, ownChromium, newHost(t, gameSite), desktop) // A private window can install nothing.
	b.open("")
	b.until(`navigator.serviceWorker.controller`)
	b.untilLanguagesAreStored()
	if lacks := b.call("Page.getInstallabilityErrors", params{})["installabilityErrors"].([]any); len(lacks) > 0 {
		t.Errorf("the site cannot be installed: %v", lacks)
	}
	isProgram := func(name string) bool { return strings.HasSuffix(name, ".bin") }
	asked := b.host.requests()
	if first := slices.IndexFunc(asked, isProgram); slices.ContainsFunc(asked[first+1:], isProgram) {
		t.Errorf("the program was fetched twice: %v", asked)
	}

	b.open("?seed=1")
	// The browser itself looks for a new service worker, and the page for a game.zip.
	if asked := slices.DeleteFunc(b.host.requests(), func(name string) bool {
		return name == "sw.js" || name == "game.zip"
	}); len(asked) > 0 {
		t.Errorf("a second visit fetched %v", asked)
	}

	b.host.stop()
	b.open("index.html?scene=hangman&name=Ada")
	b.spell("muse")
	b.untilScreen("hangman", "solved")
}

func TestANewReleaseWaitsForTheGameToEnd(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.open("?name=Ada" + b.linkTo("fox"))
	b.until(`navigator.serviceWorker.controller`)
	b.untilLanguagesAreStored()
	b.run(`await caches.open("another site's")`)
	b.spell("f")

	b.host.publish(gameSite)
	b.run(`window.oldWorker = navigator.serviceWorker.controller; await (await navigator.serviceWorker.ready).update()`)
	b.until(`navigator.serviceWorker.controller !== oldWorker`)
	b.spell("ox")
	b.untilScreen("hangman", "solved")
	b.expect(`window.oldWorker`) // It is the same page still.

	b.host.stop() // The new release is here whole.
	b.open("?scene=hangman&name=Ada")
	b.untilValue("word", "______")
	b.until(`(await caches.keys()).length === 2 && await caches.has("another site's")`)
}
