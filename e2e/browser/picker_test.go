//go:build e2e && full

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
			found = nodes[id]
			if len(nodes) == 0 {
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
			time.Sleep(300 * time.Millisecond)
			if !isPickerOpen() {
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
