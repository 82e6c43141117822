//go:build e2e && full

package browser

import (
	"fmt"
	"net/http"
	"testing"
)

// sendHeader has the host add a header to every answer.
func (h *host) sendHeader(name, value string) {
	h.putInFront(func(w http.ResponseWriter, _ *http.Request, _ string) bool {
		w.Header().Set(name, value)
		return false
	})
}

func (b *tab) untilFailure(part string) {
	b.t.Helper()
	b.until(`document.querySelector("[role=alert]").textContent.includes(§)`, part)
	b.expect(`document.querySelector("progress").hidden`)
}

func (b *tab) playOnePair() {
	b.t.Helper()
	b.press("card-0", "card-1")
	b.untilScreen("memory", "finished")
}

const onePair = "?scene=memory&rows=1&columns=2&delay=0.2s"

func TestItPlaysOnAStrictHost(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.host.putInFront(func(w http.ResponseWriter, _ *http.Request, _ string) bool {
		w.Header().Set("Permissions-Policy", "gamepad=(), fullscreen=(), microphone=(), screen-wake-lock=()")
		w.Header().Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		return false
	})
	b.inject(`navigator.audioSession = {type: "auto"}`)
	b.open(onePair)
	b.playOnePair()
	b.until(`navigator.audioSession.type === "playback"`) // An iPhone's silent switch would otherwise mute it.
}

func TestAHostThatForbidsWebAssemblyIsNamed(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.allowErrors("WebAssembly")
	b.host.sendHeader("Content-Security-Policy", "default-src 'self'")
	b.visit("")
	b.untilFailure("'wasm-unsafe-eval'")
	b.screenshot("forbidden")
}

func TestAnOldBrowserIsNamed(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.inject(`delete Object.hasOwn`)
	b.visit("?lang=sv")
	b.untilFailure("för gammal")
}

func TestASandboxIsNamed(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.allowErrors(" ") // The browser complains of each module.
	// The header does what a frame's attribute does, and leaves the page where a test can read it.
	b.host.sendHeader("Content-Security-Policy", "sandbox allow-scripts")
	b.visit("")
	b.untilFailure("allow-same-origin")
}

func TestItPlaysInAFrame(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.host.putInFront(func(w http.ResponseWriter, _ *http.Request, name string) bool {
		if name != "around.html" {
			return false
		}
		fmt.Fprintf(w, `<!doctype html><link rel="icon" href="icon-192.png">
			<body style="margin: 0"><iframe src="./%s" width="700" height="500"
			style="border: 0" sandbox="allow-scripts allow-same-origin" allow="gamepad 'none'"></iframe>`, onePair)
		return true
	})
	b.visit("around.html")
	b.until(`frames[0].document.getElementById("card-0")`)
	b.expect(`document.activeElement === document.body`)
	for _, id := range []string{"card-0", "card-1"} {
		b.until(`frames[0].document.getElementById(§).matches(":not([aria-disabled])")`, id)
		b.pressAt(get[point](b, `(({x, y}) => ({x: x + 20, y: y + 20}))(
			frames[0].document.getElementById(§).getBoundingClientRect())`, id))
	}
	b.until(`frames[0].document.querySelector("main").dataset.dialog === "finished"`)
}
