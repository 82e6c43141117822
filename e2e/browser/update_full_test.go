//go:build e2e && full

package browser

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// withRelease2 starts a browser that holds what release 2 (commit f31f462) stored, and that release's own service
// worker. The worker keeps a page that only registers it, since the program itself cannot be committed.
func withRelease2(t *testing.T) *tab {
	t.Helper()
	old := t.TempDir()
	b := inChromium(t, old, screen{1000, 700, 1, false})
	worker, err := os.ReadFile(filepath.Join("testdata", "release-2", "sw.js.txt"))
	b.must(err)
	dump, err := os.ReadFile(filepath.Join("testdata", "release-2", "storage.json"))
	b.must(err)
	filled := strings.Replace(string(worker), `id: "", files: []`, `id: "release-2", files: ["index.html"]`, 1)
	writeFile(t, filepath.Join(old, "sw.js"), []byte(filled))
	writeFile(t, filepath.Join(old, "index.html"), []byte(`<!doctype html><link rel="icon" href=".">
		<title>release-2</title><script>navigator.serviceWorker.register("sw.js")</script>`))
	b.visit("")
	b.until(`navigator.serviceWorker.controller`)
	b.run(restoreStorage, json.RawMessage(dump))
	return b
}

func TestASiteOfRelease2UpdatesWithAllThatWasStored(t *testing.T) {
	b := withRelease2(t)
	b.host.publish(plainSite)
	b.run(`window.oldWorker = navigator.serviceWorker.controller; await (await navigator.serviceWorker.ready).update()`)
	b.until(`navigator.serviceWorker.controller !== oldWorker`)

	b.host.stop()
	b.open("?lang=en")
	b.centre("due-1") // The tiles move when the due words have been counted.
	b.press("library")
	b.untilText("item-1", "2 words: Djur")
	b.untilText("item-2", "2 pictures: Farm")
	b.press("menu", "resume-hangman")
	b.untilValue("word", "_o_")
	b.until(`!(await caches.keys()).some((name) => name.endsWith("release-2"))`)
}

func TestHomeworkThatOpensInRelease2IsHandedToTheUpdate(t *testing.T) {
	b := withRelease2(t)
	b.visit("?lang=en#homework=1.AAAA")
	b.host.publish(plainSite)
	b.run(`navigator.serviceWorker.ready.then((registration) => registration.update())`)
	b.until(`document.querySelector(".node") && location.hash === "#homework=1.AAAA"`)
}
