//go:build e2e

package browser

import "testing"

// noteLanguages lists the languages that are fetched before the first screen, and all that are.
const noteLanguages = `
	const fetchOriginal = fetch;
	Object.assign(window, {early: [], all: new Set()});
	window.fetch = (path, ...rest) => {
		const code = /^language-([a-z]+)-/.exec(path)?.[1];
		if (code) all.add(code);
		if (code && !document.querySelector(".node")) early.push(code);
		return fetchOriginal(path, ...rest);
	}`

func TestAPageFetchesOnlyItsOwnLanguageBeforeItsFirstScreen(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.inject(noteLanguages)
	b.open("?lang=ar&scene=memory")
	b.untilScreen("memory", "size")
	b.expect(`early.join() === "ar" && document.dir === "rtl" && document.documentElement.lang === "ar"`)
	b.until(`all.size === 11`)
	b.screenshot("arabic")
	b.press("cancel", "settings", "languages")
	b.until(`document.getElementById("pick-fi")?.lang === "fi"`)
	b.press("pick-fi")
	b.until(`document.dir === "ltr" && document.getElementById("title").textContent === "Asetukset"`)
}

// untilLanguagesAreStored waits for the last of what a first visit fetches.
func (b *tab) untilLanguagesAreStored() {
	b.t.Helper()
	b.run(`const {languages, drawings} = JSON.parse(document.body.dataset.site); window.late = [drawings, ...Object.values(languages)]`)
	b.until(`(await Promise.all(late.map(({path}) => caches.match(path)))).every(Boolean)`)
}

func TestADialogIsHeardAndAnInstalledKioskStaysOne(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.open("?kiosk&scene=memory")
	b.press("rows-more")
	b.until(`document.querySelector("[aria-modal] .live-region")?.textContent.includes("5 by 4")`)
	b.press("cancel")
	b.until(`document.querySelector("main > .live-region")`)
	b.expect(`(await (await fetch(document.querySelector("link[rel=manifest]").href)).json()).start_url === "./?kiosk"`)
}
