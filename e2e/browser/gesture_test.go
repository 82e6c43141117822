//go:build e2e

package browser

import "testing"

// recordGestures notes the event that each request to the browser is made in, and answers for the browser.
const recordGestures = `{
	window.asked = [];
	const record = (owner, name, answer) => owner[name] = () => {
		asked.push(name + " in " + window.event?.type);
		return answer();
	};
	record(HTMLInputElement.prototype, "click", () => {});
	record(Element.prototype, "requestFullscreen", () => Promise.reject(new TypeError("refused")));
	record(Clipboard.prototype, "write", async () => {});
}`

// untilHandled waits until the program has had every event so far.
func (b *tab) untilHandled() {
	b.t.Helper()
	b.run(`const {isOutdated} = await ` + pageModules + `.events();
		do await new Promise(requestAnimationFrame); while (isOutdated())`)
}

func TestFullscreenIsStoredOnlyWhileItIsSo(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.open("")
	b.press("settings", "setting-fullscreen")
	b.untilValue("setting-fullscreen", "on")
	b.untilStored("settings.json", `"fullscreen": true`)

	b.reload()
	b.keys("Escape") // It is no gesture.
	b.press("settings")
	b.untilValue("setting-fullscreen", "on")
	b.run(`await document.exitFullscreen()`)
	b.untilValue("setting-fullscreen", "off")
	b.untilStored("settings.json", `"fullscreen": false`)

	b.press("setting-fullscreen")
	b.untilStored("settings.json", `"fullscreen": true`)
	b.inject(`delete Element.prototype.requestFullscreen`) // As on an iPhone.
	b.reload()
	b.press("settings")
	b.untilStored("settings.json", `"fullscreen": false`)
	b.press("setting-fullscreen")
	b.untilSaid("did not allow fullscreen")
	b.untilValue("setting-fullscreen", "off")
}

// The page asks for the stored fullscreen as the button comes up, and here is refused at once.
func TestAClickCountsThoughFullscreenIsRefusedDuringIt(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.open("")
	b.press("settings", "setting-fullscreen")
	b.untilStored("settings.json", `"fullscreen": true`)
	b.inject(`delete Element.prototype.requestFullscreen`)
	b.reload()

	at := b.centre("settings")
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", params{
			"type":       kind,
			"x":          at.X,
			"y":          at.Y,
			"button":     "left",
			"clickCount": 1,
		})
		b.untilHandled()
	}
	b.untilScreen("settings", "")
}
