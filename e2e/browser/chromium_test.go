//go:build e2e

package browser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// chromium drives a tab of a headless Chromium, by the DevTools protocol.
type chromium struct{ ctx context.Context }

// sharedChromium is the one process that most tests use. TestMain starts it.
var sharedChromium chromium

// quickChromium gives a test an empty profile in the shared process, like a private window.
func quickChromium(b *tab) driver { return sharedChromium.openTab(b, chromedp.WithNewBrowserContext()) }

// ownChromium is a process as players have it: it optimises WebAssembly, and its profile is on disk.
func ownChromium(b *tab) driver {
	process, stop, err := startChromium("")
	b.must(err)
	b.t.Cleanup(stop)
	return process.openTab(b)
}

func startChromium(scriptFlags string) (process chromium, stop func(), err error) {
	program, err := exec.LookPath("chromium")
	if err != nil {
		return chromium{}, nil, err
	}
	// chromedp turns the sandbox off only for root, who cannot start with it.
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.StartTimeout(timeout),
		chromedp.Flag("js-flags", scriptFlags),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("use-angle", "swiftshader"),
		// A compositor on an emulated graphics card, and each window's unseen address bar, would only cost time.
		chromedp.Flag("disable-gpu-compositing", true),
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("autoplay-policy", "document-user-activation-required"),
		chromedp.Flag("use-fake-device-for-media-stream", true),
		chromedp.Flag("use-fake-ui-for-media-stream", true),
		chromedp.Flag("accept-lang", "en"),
	)...)
	ctx, _ := chromedp.NewContext(allocator) // It ends with the allocator.
	err = chromedp.Do(ctx)
	if err != nil {
		stop()
		return chromium{}, nil, err
	}
	return chromium{ctx}, stop, nil
}

// openTab opens a tab in a window of its own, with c's profile unless an option says otherwise.
func (c chromium) openTab(b *tab, options ...chromedp.ContextOption) driver {
	ctx, cancel := chromedp.NewContext(c.ctx, options...)
	b.t.Cleanup(cancel)
	b.must(chromedp.Do(ctx))
	downloads := params{"behavior": "allow", "downloadPath": b.downloads}
	if profile := chromedp.FromContext(ctx).BrowserContextID; profile != "" {
		downloads["browserContextId"] = profile
	}
	_, err := chromedp.CallBrowser(ctx, cdp.Command[params, params]{Method: "Browser.setDownloadBehavior"}, downloads)
	b.must(err)
	opened := chromium{ctx}
	opened.watch(b)
	opened.agreeToLeave()
	b.must(opened.resize(b.screen))
	return opened
}

// agreeToLeave answers the question that a page asks while something is unsaved, as the other drivers do.
func (c chromium) agreeToLeave() {
	dialogs := chromedp.Events(c.ctx, page.JavascriptDialogOpening)
	go func() {
		for _, err := range dialogs {
			if err == nil {
				_, _ = c.call("Page.handleJavaScriptDialog", params{"accept": true}) // The tab may have closed.
			}
		}
	}()
}

func (c chromium) watch(b *tab) {
	messages, requests := chromedp.Console(c.ctx), chromedp.Events(c.ctx, network.RequestWillBeSent)
	go func() {
		for message, err := range messages {
			if err != nil || isHarmless(message.URL, message.String()) {
				continue
			}
			if message.Type == "error" || message.IsException() {
				b.recordError("the console has: " + message.String())
			}
		}
	}()
	go func() {
		for sent, err := range requests {
			if err == nil && !strings.HasPrefix(sent.Request.URL, b.host.home) &&
				!strings.HasPrefix(sent.Request.URL, "blob:") &&
				!strings.HasPrefix(sent.Request.URL, "data:") {
				b.recordError("the page asked for " + sent.Request.URL)
			}
		}
	}()
}

// isHarmless reports whether a line on the console is one that only the timing decides on.
func isHarmless(source, line string) bool {
	// The page asks for game.zip itself if the service worker is slow to start, and most sites have none.
	isMissingGame := strings.HasSuffix(source, "/game.zip")
	// A write can begin just as a page is left, and Chromium does not ask for a page that nobody has touched.
	isUnaskedQuestion := strings.Contains(line, "Blocked attempt to show a 'beforeunload'")
	return isMissingGame || isUnaskedQuestion
}

func (c chromium) call(method string, p params) (params, error) {
	ctx, cancel := context.WithTimeout(c.ctx, timeout)
	defer cancel()
	result, err := chromedp.Call(ctx, cdp.Command[params, params]{Method: method}, p)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", method, err)
	}
	return result, nil
}

// do calls a method once with each of the parameters.
func (c chromium) do(method string, each ...params) error {
	for _, p := range each {
		if _, err := c.call(method, p); err != nil {
			return err
		}
	}
	return nil
}

func (c chromium) resize(s screen) error {
	return errors.Join(
		c.do("Emulation.setDeviceMetricsOverride", params{
			"width":             s.width,
			"height":            s.height,
			"deviceScaleFactor": s.density,
			"mobile":            s.touch,
		}),
		c.do("Emulation.setTouchEmulationEnabled", params{"enabled": s.touch}))
}

func (c chromium) navigate(url string) error { return c.do("Page.navigate", params{"url": url}) }

func (c chromium) inject(script string) error {
	return c.do("Page.addScriptToEvaluateOnNewDocument", params{"source": script})
}

func (c chromium) evaluate(expression string) (json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(c.ctx, timeout)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[any](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

func (c chromium) press(at point, touch bool, times int) error {
	return c.pressWhen(time.Now(), at, touch, times)
}

// pressWhen dates its events, so that a slow machine does not set them further apart.
func (c chromium) pressWhen(when time.Time, at point, touch bool, times int) (err error) {
	now := float64(when.UnixMicro()) / 1e6
	for i := 0; i < times && err == nil; i++ {
		if touch {
			err = c.do("Input.dispatchTouchEvent",
				params{"type": "touchStart", "touchPoints": []point{at}, "timestamp": now},
				params{"type": "touchEnd", "touchPoints": []point{}, "timestamp": now})
		} else {
			mouse := func(kind string) params {
				return params{
					"type":       kind,
					"x":          at.X,
					"y":          at.Y,
					"button":     "left",
					"clickCount": i + 1,
					"timestamp":  now,
				}
			}
			err = c.do("Input.dispatchMouseEvent", mouse("mousePressed"), mouse("mouseReleased"))
		}
	}
	return err
}

var keyCodes = map[string]int{
	"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "End": 35, "Home": 36,
	"ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Delete": 46,
}

func keyEvent(kind string, modifiers int, key string) params {
	event := params{"type": kind, "key": key, "modifiers": modifiers, "windowsVirtualKeyCode": keyCodes[key]}
	if capital := strings.ToUpper(key); len(key) == 1 && key != " " {
		event["code"], event["windowsVirtualKeyCode"] = "Key"+capital, int(capital[0])
	}
	switch {
	case kind == "keyUp":
	case key == "Enter":
		event["text"] = "\r"
	case len([]rune(key)) == 1 && modifiers&ctrl == 0:
		event["text"] = key
	}
	return event
}

func (c chromium) keys(modifiers int, names ...string) error {
	var events []params
	for _, name := range names {
		events = append(events, keyEvent("keyDown", modifiers, name), keyEvent("keyUp", modifiers, name))
	}
	return c.do("Input.dispatchKeyEvent", events...)
}

func (c chromium) pick(open func(), paths []string) error {
	if err := c.do("Page.setInterceptFileChooserDialog", params{"enabled": true}); err != nil {
		return err
	}
	open()
	picker, err := c.call("Runtime.evaluate", params{"expression": "picker"})
	if err != nil {
		return err
	}
	return c.do("DOM.setFileInputFiles", params{"objectId": picker["result"].(params)["objectId"], "files": paths})
}

func (c chromium) screenshot() ([]byte, error) {
	ctx, cancel := context.WithTimeout(c.ctx, timeout)
	defer cancel()
	return chromedp.Run(ctx, chromedp.CaptureScreenshot())
}

// The rest is for tests that run only in Chromium.

// call sends a command of the DevTools protocol to the tab.
func (b *tab) call(method string, p params) params {
	b.t.Helper()
	result, err := b.driver.(chromium).call(method, p)
	b.must(err)
	return result
}

// another opens a second tab with the same profile.
func (b *tab) another() *tab {
	beside := func(second *tab) driver { return b.driver.(chromium).openTab(second) }
	return newTab(b.t, beside, b.host, b.screen)
}

func (b *tab) resize(s screen) {
	b.screen = s
	b.must(b.driver.(chromium).resize(s))
}

func (b *tab) drop(paths ...string) {
	data := params{"items": []params{}, "files": paths, "dragOperationsMask": 1}
	for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
		b.call("Input.dispatchDragEvent", params{"type": kind, "x": 200, "y": 200, "data": data})
	}
}
