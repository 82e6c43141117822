//go:build e2e

package browser

import (
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
)

func TestEmojiCostNothingUntilASetIsKeptAndThenWorkOffline(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	linkTo := func(name string, pictures ...string) string {
		set := cards.Set{Name: name, Deck: true, Columns: []cards.Column{{}}}
		for i, picture := range pictures {
			word := name + strings.Repeat("s", i)
			card := cards.Card{ID: cards.IDOf(word), Texts: []string{word}, Picture: cards.DrawingPicture(picture)}
			set.Cards = append(set.Cards, card)
		}
		fragment, err := share.Encode(share.Link{Set: set, Game: "memory"})
		b.must(err)
		return "#" + fragment
	}
	const board = "?name=Ada&rows=2&columns=2&players=1&delay=0.2s"

	b.open("")
	b.until(`navigator.serviceWorker.controller`)
	b.untilLanguagesAreStored()
	for _, path := range b.host.requests() {
		if strings.HasPrefix(path, "emoji/") {
			t.Errorf("a first visit fetches %s", path)
		}
	}

	// The board has room for only two of the four.
	farm := linkTo("Farm", "🐶", "🐮", "🐷", "🐔")
	b.open(board + farm)
	b.until(
		`(await Promise.all(["1f436", "1f42e", "1f437", "1f414"].map((name) => caches.match("emoji/" + name + ".png"))))
		.every(Boolean)`,
	)

	b.host.publish(gameSite)
	b.run(`await (await navigator.serviceWorker.ready).update()`)
	b.until(
		`(await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).match("index.html"))))
		.filter(Boolean).length === 2`,
	)
	b.until(
		`navigator.serviceWorker.ready.then((it) => !it.installing && !it.waiting && it.active.state === "activated")`,
	)
	b.host.stop()
	b.allowErrors("net::ERR_")

	b.open(board + "&scene=menu")
	b.press("library", "item-1", "play-memory")
	b.clearBoard(4, func(id string) { b.press(id) })
	b.screenshot("kept")
	b.expect(`(await Promise.all([..."🐶🐮🐷🐔"].map(parlourPage.emojiPicture))).every(Boolean)`)

	b.open(board + linkTo("Fruit", "🍎", "🍋", "🍇"))
	b.untilText("message", "not on this device")
	b.screenshot("missing")
	b.press("ok")
	b.clearBoard(4, func(id string) { b.press(id) })
}
