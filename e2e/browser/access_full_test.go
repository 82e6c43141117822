//go:build e2e && full

package browser

import (
	"strings"
	"testing"
)

func TestThePageGivesNoCardAway(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.open("?scene=memory&rows=6&columns=6&players=1&delay=0.2s&seed=1")
	b.untilValue("card-0", "hidden")
	b.run(recordCards)
	b.press("card-0")
	b.until(`seenCards["card-0"]`)
	b.screenshot("memory")
	b.press("card-2")
	b.untilValue("guesses", "1")
	b.until(`!document.querySelector('[data-value^="visible"]')`)
	page := strings.ToLower(get[string](b, `document.querySelector("main").outerHTML`))
	for _, value := range get[map[string]string](b, `seenCards`) {
		name := strings.TrimPrefix(value, "visible ")
		if get[bool](b, `new RegExp("\\b" + § + "\\b").test(§)`, name, page) {
			t.Errorf("the page still has %q", name)
		}
	}

	b.expect(`!parlourPage.prefersReducedMotion()`)
	b.call(
		"Emulation.setEmulatedMedia",
		params{"features": []params{{"name": "prefers-reduced-motion", "value": "reduce"}}},
	)
	b.until(`parlourPage.prefersReducedMotion()`)
}

func TestNoThemeHasViolationsAndThePageFollowsTheSystemsContrast(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.loadAxe()
	b.call("Emulation.setEmulatedMedia", params{"features": []params{{"name": "prefers-contrast", "value": "more"}}})
	b.open("")
	b.press("settings", "access")
	b.untilValue("theme", "contrast")
	for _, theme := range []string{"dark", "contrast"} {
		b.press("theme", "pick-"+theme)
		b.untilValue("theme", theme)
		b.audit("settings", "access")
		b.press("close", "menu", "hangman")
		b.untilFocus("name")
		b.write("Ada")
		b.audit("hangman", "name")
		b.expect(`getComputedStyle(document.activeElement).color !== "rgb(34, 48, 74)"`)
		b.press("cancel", "settings", "access")
	}
}
