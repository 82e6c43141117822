//go:build e2e

package browser

import (
	"os"
	"testing"
)

func (b *tab) loadAxe() {
	axe, err := os.ReadFile("node_modules/axe-core/axe.min.js")
	if err != nil {
		b.t.Fatalf(`%v; run "npm ci" in e2e/browser`, err)
	}
	b.inject(string(axe))
}

// audit waits for a screen, and runs all of axe-core's usual rules on it.
func (b *tab) audit(scene, dialog string) {
	b.t.Helper()
	b.untilScreen(scene, dialog)
	b.auditNow(scene + " " + dialog)
}

func (b *tab) auditNow(name string) {
	b.t.Helper()
	for _, violation := range get[[]string](b, `axe.run({preload: false}).then(({violations}) =>
		violations.map(({id, nodes}) => id + ": " + nodes.map((node) => node.html + node.failureSummary).join("\n")))`) {
		b.t.Errorf("%s: %s", name, violation)
	}
}

func TestEverySceneHasNoViolations(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.loadAxe()
	b.open("?scene=menu&rows=1&delay=0.2s&seed=1&players=1&lang=klingon" + b.linkTo("fox"))
	b.audit("menu", "error")
	b.untilText("message", "klingon")
	b.press("ok")
	b.audit("menu", "")
	b.screenshot("menu")

	b.press("hangman")
	b.audit("hangman", "name")
	b.press("start", "key-q")
	b.untilValue("key-q", "wrong")
	b.audit("hangman", "")
	b.expect(`!/\bfox\b/i.test(document.querySelector("main").outerHTML)`)
	b.press("menu-settings")
	b.untilFocus("item-sound")
	b.audit("hangman", "")
	b.keys("Escape")
	b.spell("fox")
	b.audit("hangman", "solved")
	b.press("stop")
	b.audit("hangman", "run-over")
	b.press("scores")
	b.audit("scores", "")

	b.press("menu", "memory")
	b.audit("memory", "size")
	b.press("start")
	b.audit("memory", "")
	b.clearBoard(4, func(id string) { b.press(id) })
	b.audit("memory", "finished")

	b.press("menu", "library")
	b.audit("library", "")
	b.press("new-list")
	b.audit("library", "item-name")
	b.keys("Escape")
	b.untilFocus("new-list")

	b.press("menu", "settings")
	b.audit("settings", "")
	b.press("language-sv")
	b.until(`document.documentElement.lang === "sv"`)
}
