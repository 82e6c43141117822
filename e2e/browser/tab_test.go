//go:build e2e

package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// timeout suits a slow machine that draws in software. Nothing waits this long unless it fails.
const timeout = 90 * time.Second

// screen is a size in CSS pixels, and the device's pixels to each.
type screen struct {
	width, height int
	density       float64
	touch         bool
}

var (
	phone   = screen{375, 667, 2, true}
	desktop = screen{800, 560, 1, false}
)

type params = map[string]any

// tab is one tab of a browser. It fails its test at the end if the console has
// had an error, or if another host was asked for anything.
type tab struct {
	t      *testing.T
	ctx    context.Context
	host   *host
	screen screen

	mu      sync.Mutex
	errors  []string
	allowed string // errors that contain this are expected
}

// newBrowser starts Chromium with an empty profile, and a host for a site.
func newBrowser(t *testing.T, site string, s screen) *tab {
	program, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal(err)
	}
	h := newHost(t, site)
	// chromedp turns the sandbox off only for root, who cannot start with it.
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.StartTimeout(timeout),
		chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("autoplay-policy", "document-user-activation-required"), chromedp.Flag("accept-lang", "en"),
	)...)
	t.Cleanup(cancel)
	return newTab(ctx, t, h, s)
}

// another opens a second tab in the same browser.
func (b *tab) another() *tab { return newTab(b.ctx, b.t, b.host, b.screen) }

func newTab(parent context.Context, t *testing.T, h *host, s screen) *tab {
	ctx, cancel := chromedp.NewContext(parent)
	b := &tab{t: t, ctx: ctx, host: h}
	t.Cleanup(func() {
		if t.Failed() {
			b.screenshot("failed-" + t.Name())
		}
		b.mu.Lock()
		messages := slices.Clone(b.errors)
		b.mu.Unlock()
		cancel()
		for _, message := range messages {
			t.Error(message)
		}
	})
	b.must(chromedp.Do(ctx))
	b.watch()
	b.resize(s)
	return b
}

func (b *tab) watch() {
	messages, requests := chromedp.Console(b.ctx), chromedp.Events(b.ctx, network.RequestWillBeSent)
	go func() {
		for message, err := range messages {
			if err == nil && (message.Type == "error" || message.IsException()) {
				b.recordError("the console has: " + message.String())
			}
		}
	}()
	go func() {
		for sent, err := range requests {
			if err == nil && !strings.HasPrefix(sent.Request.URL, b.host.home) && !strings.HasPrefix(sent.Request.URL, "blob:") {
				b.recordError("the page asked for " + sent.Request.URL)
			}
		}
	}()
}

func (b *tab) recordError(message string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.allowed == "" || !strings.Contains(message, b.allowed) {
		b.errors = append(b.errors, message)
	}
}

func (b *tab) allowErrors(part string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.allowed = part
}

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// call sends a command of the DevTools protocol to the tab.
func (b *tab) call(method string, p params) params {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, timeout)
	defer cancel()
	result, err := chromedp.Call(ctx, cdp.Command[params, params]{Method: method}, p)
	if err != nil {
		b.t.Fatalf("%s: %v", method, err)
	}
	return result
}

func (b *tab) resize(s screen) {
	b.screen = s
	b.call("Emulation.setDeviceMetricsOverride", params{"width": s.width, "height": s.height, "deviceScaleFactor": s.density, "mobile": s.touch})
	b.call("Emulation.setTouchEmulationEnabled", params{"enabled": s.touch})
}

// inject runs a script before each page's own.
func (b *tab) inject(script string) {
	b.call("Page.addScriptToEvaluateOnNewDocument", params{"source": script})
}

// visit goes to the site, with parameters or a fragment, and does not wait for the game.
func (b *tab) visit(suffix string) {
	b.t.Helper()
	b.leave(func() { b.call("Page.navigate", params{"url": b.host.home + suffix}) })
}

// open is visit, until the game is shown.
func (b *tab) open(suffix string) {
	b.t.Helper()
	b.visit(suffix)
	b.until(`document.querySelector(".node")`)
}

func (b *tab) reload() {
	b.t.Helper()
	b.leave(func() { b.call("Page.reload", params{}) })
	b.until(`document.querySelector(".node")`)
}

// leave waits until an action has replaced the document.
func (b *tab) leave(action func()) {
	b.t.Helper()
	b.run(`window.isOldPage = true`)
	action()
	b.until(`!window.isOldPage`)
}

func evaluate[T any](b *tab, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, timeout)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// get is the value of an expression, which is formatted with args.
func get[T any](b *tab, expression string, args ...any) T {
	b.t.Helper()
	value, err := evaluate[T](b, script(expression, args))
	b.must(err)
	return value
}

func (b *tab) run(statements string, args ...any) {
	b.t.Helper()
	get[bool](b, "(async () => {"+statements+"; return true})()", args...)
}

// script puts each argument, as JSON, in place of a "§".
func script(expression string, args []any) string {
	for _, arg := range args {
		encoded, _ := json.Marshal(arg) // They are plain values.
		expression = strings.Replace(expression, "§", string(encoded), 1)
	}
	return expression
}

// until waits for a condition. Errors count as not yet, since the page may be loading.
func (b *tab) until(condition string, args ...any) {
	b.t.Helper()
	condition = script(condition, args)
	for deadline := time.Now().Add(timeout); ; time.Sleep(25 * time.Millisecond) {
		holds, err := evaluate[bool](b, "(async () => Boolean("+condition+"))()")
		if holds {
			return
		}
		if time.Now().After(deadline) {
			shown, _ := evaluate[string](b, `document.body.innerText`)
			b.t.Fatalf("it never came true that %s (%v). The page has:\n%s", condition, err, strings.Join(strings.Fields(shown), " "))
		}
	}
}

func (b *tab) untilFile(path string) {
	b.t.Helper()
	for deadline := time.Now().Add(timeout); ; time.Sleep(25 * time.Millisecond) {
		if _, err := os.Stat(path); err == nil {
			return
		} else if time.Now().After(deadline) {
			b.t.Fatal(err)
		}
	}
}

// expect checks a condition now.
func (b *tab) expect(condition string) {
	b.t.Helper()
	if !get[bool](b, "(async () => Boolean("+condition+"))()") {
		b.t.Errorf("it is not true that %s", condition)
	}
}

// screenshot writes to the folder that PARLOUR_SCREENSHOTS names, if it is set.
func (b *tab) screenshot(name string) {
	dir := os.Getenv("PARLOUR_SCREENSHOTS")
	if dir == "" {
		return
	}
	ctx, cancel := context.WithTimeout(b.ctx, timeout)
	defer cancel()
	picture, err := chromedp.Run(ctx, chromedp.CaptureScreenshot())
	if err == nil {
		name = fmt.Sprintf("%s-%dx%d.png", strings.ReplaceAll(name, "/", "-"), b.screen.width, b.screen.height)
		err = os.WriteFile(filepath.Join(dir, name), picture, 0o644)
	}
	if err != nil {
		b.t.Error(err)
	}
}
