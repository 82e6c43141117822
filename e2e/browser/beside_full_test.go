//go:build e2e && full

package browser

import (
	"fmt"
	"net/http"
	"testing"
)

const hasGame = `parlourPage.gameFolder.length === 1`

func withPage(w http.ResponseWriter, _ *http.Request) {
	fmt.Fprint(w, "<!doctype html><title>Welcome</title>")
}

func TestAStoredGameOutlastsTheHostsFaultsButNotItsRemoval(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	game := gameWith(b, "ox\n")
	b.host.answerGame(withFile(game))
	b.expectWord("__")
	b.untilLanguagesAreStored()

	for _, fault := range []http.HandlerFunc{
		withFile(gameWith(b, "hippopotamuses\n")[:60]),
		func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) },
		func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
	} {
		b.host.answerGame(fault)
		b.open("")
		b.expect(fmt.Sprint(`parlourPage.gameFolder[0].file.size === `, len(game)))
	}
	// A login page answers every address.
	b.host.putInFront(func(w http.ResponseWriter, r *http.Request, _ string) bool {
		withPage(w, r)
		return true
	})
	b.allowErrors("MIME type")
	b.open("")
	b.expect(hasGame)

	b.host.answerGame(withPage)
	b.open("")
	b.untilScreen("menu", "")
	b.expect(`!(` + hasGame + `) && !await caches.match("game.zip")`)
}

func TestAKioskTakesUpANewGameBetweenVisitors(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.open("?kiosk")
	b.untilScreen("menu", "")
	b.host.answerGame(withFile(gameWith(b, "ox\n")))
	const comeToAttractScreen = `
		const {updateRelease} = await ` + pageModules + `.release();
		setInterval(updateRelease, 200)`
	b.leave(func() { b.run(comeToAttractScreen) })
	b.untilScreen("menu", "")
	b.expect(hasGame)
}
