//go:build e2e

package browser

import (
	"encoding/json"
	"image"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"parlour/e2e/desk"
)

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

func TestGesturesBeginInsideTheEvent(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, phone, func(_ *testing.T, b *tab) {
		b.inject(recordGestures)
		b.open("")
		b.press("library")
		b.paste("otter\nbadger\n")
		b.press("keep")
		everyWay := func(id, request string) {
			b.run(`asked = []; document.getElementById(§).click()`, id) // As a screen reader does.
			b.press(id)
			for _, key := range []string{"Enter", " "} {
				b.untilHandled()
				b.keys(key)
			}
			b.until(`asked.join() === ["click", "click", "keydown", "keydown"].map((type) => § + " in " + type).join()`, request)
		}
		b.centre("choose-files")
		everyWay("choose-files", "click")
		everyWay("fullscreen", "requestFullscreen")
		b.untilSaid("did not allow fullscreen")
		b.press("item-1", "copy-link")
		b.untilSaid("copied")
		everyWay("copy-link", "write")
	})
}

func TestARefusedCopyIsNotCalledCopied(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.open("")
	b.paste("otter\nbadger\n")
	b.run(`navigator.clipboard.write = () => Promise.reject(new DOMException("", "NotAllowedError"))`)
	b.press("keep", "item-1", "copy-link") // As without https.
	b.untilSaid("copied")
	b.expect(script(`§.includes("#list=")`, []any{b.clipboard()}))

	b.run(`document.execCommand = () => false`)
	b.press("copy-link")
	b.untilText("message", "did not allow copying")
}

func TestTheSecondTapOfADoubleTapBeginsNoGesture(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.inject(recordGestures)
	b.open("?scene=hangman&name=Ada")
	at := b.centre("fullscreen")
	b.press("menu-game")
	b.untilFocus("item-new-game")
	began := time.Now()
	b.must(b.driver.(chromium).pressWhen(began, at, true, 1)) // It closes the menu.
	b.centre("fullscreen")
	b.must(b.driver.(chromium).pressWhen(began.Add(200*time.Millisecond), at, true, 1))
	b.untilHandled()
	b.expect(`asked.length === 0`)
	b.must(b.driver.(chromium).pressWhen(began.Add(time.Second), at, true, 1))
	b.until(`asked.join() === "requestFullscreen in click"`)
}

// untilHandled waits until the program has had every event so far.
func (b *tab) untilHandled() {
	b.t.Helper()
	b.run(`const {isOutdated} = await import(document.querySelector("link[href$='/events.js']").href);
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

// reportNodes tells the test where on the desk each button is, and what the page says.
const reportNodes = `
	let origin;
	addEventListener("mousemove", (event) => origin = {x: event.screenX - event.clientX, y: event.screenY - event.clientY});
	setInterval(() => origin && navigator.sendBeacon("` + reportPath + `", JSON.stringify(Object.fromEntries(
		[...document.querySelectorAll(".node:not([aria-disabled])")].map((node) => {
			const {x, y, width, height} = node.getBoundingClientRect();
			return [node.id, {x: Math.round(origin.x + x + width/2), y: Math.round(origin.y + y + height/2), text: node.textContent}];
		})))), 100)`

// Under WebDriver no picker opens, so this browser is driven from outside, as a player would.
// It runs alone, since GTK's picker loses keys on a busy machine.
func TestWebKitOpensItsRealFilePicker(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	type node struct {
		image.Point
		Text string
	}
	var reported atomic.Value
	reported.Store("{}")
	h := newHost(t, plainSite)
	h.onReport(func(nodes string) { reported.Store(nodes) })
	h.inject(reportNodes)
	program, args := miniBrowser(t)
	d := openDesk(t, exec.Command(program, append(args, h.home)...))
	await := func(id string) (found node) {
		t.Helper()
		nudge := 0
		must(desk.Until(id, func() bool {
			var nodes map[string]node
			_ = json.Unmarshal([]byte(reported.Load().(string)), &nodes) // Half a report is none.
			if found = nodes[id]; len(nodes) == 0 {
				nudge++
				must(d.MoveTo(image.Pt(500+nudge%2, 400)))
				time.Sleep(100 * time.Millisecond)
			}
			return found.Text != ""
		}))
		return found
	}
	isPickerOpen := func(then ...string) bool {
		return d.Xdotool(append([]string{"search", "--onlyvisible", "--name", "^Select Files?$"}, then...)...) == nil
	}
	// choose is one whole try, since a lost key or a late completion spoils what is typed.
	choose := func(file string) bool {
		if !isPickerOpen("windowactivate", "--sync") {
			return true
		}
		must(d.Key("ctrl+l", "ctrl+a", "BackSpace"))
		must(d.Type(file))
		for range 10 { // Open is enabled a moment after the typing.
			must(d.Key("alt+o"))
			if time.Sleep(300 * time.Millisecond); !isPickerOpen() {
				return true
			}
		}
		return false
	}
	must(d.ClickAt(await("library").Point))

	for word, open := range map[string]func() error{
		"otter":  func() error { return d.ClickAt(await("choose-files").Point) },
		"badger": func() error { await("choose-files"); return d.Key("Return") },
	} {
		must(open())
		must(desk.Until("the file picker", func() bool { return isPickerOpen("windowactivate", "--sync") }))
		file := writeFile(t, filepath.Join(t.TempDir(), "words.txt"), []byte(word+"\n"))
		must(desk.Until("Open to take the file", func() bool { return choose(file) }))
		if got := await("first-words").Text; got != word {
			t.Errorf("the preview has %q, want %q", got, word)
		}
		must(d.ClickAt(await("cancel").Point))
	}
}
