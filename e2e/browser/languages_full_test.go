//go:build e2e && full

package browser

import "testing"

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

func TestADialogIsHeardAndAnInstalledKioskStaysOne(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.open("?kiosk&scene=memory")
	b.press("rows-more")
	b.until(`document.querySelector("[aria-modal] .live-region")?.textContent.includes("5 by 4")`)
	b.press("cancel")
	b.until(`document.querySelector("main > .live-region")`)
	b.expect(`(await (await fetch(document.querySelector("link[rel=manifest]").href)).json()).start_url === "./?kiosk"`)
}
