package main

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
)

// A browser is a Chromium with one page. It keeps the first error of all that is asked of it.
type browser struct {
	ctx context.Context
	err error
}

// newBrowser starts a Chromium with nothing stored.
func newBrowser() (page *browser, quit func()) {
	ctx, stopClock := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"), chromedp.WindowSize(1280, 800), chromedp.Flag("accept-lang", "en"),
		chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)...)
	ctx, closeTab := chromedp.NewContext(ctx)
	page = &browser{ctx: ctx, err: chromedp.Do(ctx)}
	page.call("Network.disable", params{}) // DevTools would otherwise keep a copy of all that is fetched.
	return page, func() {
		closeTab()
		stopBrowser()
		stopClock()
	}
}

func (b *browser) call(method string, p params) params {
	result, err := chromedp.Call(b.ctx, cdp.Command[params, params]{Method: method}, p)
	b.err = cmp.Or(b.err, err)
	return result
}

// number waits for what a script gives.
func (b *browser) number(script string) float64 {
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[float64](script, chromedp.EvalAwaitPromise))
	b.err = cmp.Or(b.err, err)
	return result
}

func (b *browser) busySeconds() float64 {
	return taskSeconds(b.call("Performance.getMetrics", params{}))
}

func (b *browser) waitFor(condition string) {
	b.number(`(async () => {
		while (!(` + condition + `)) await new Promise((resolve) => setTimeout(resolve, 20));
		return 0;
	})()`)
}

// waitForRest waits for half a second in which the page hardly works.
func (b *browser) waitForRest() {
	for before := -1.0; b.err == nil && b.busySeconds()-before > 0.005; time.Sleep(time.Second / 2) {
		before = b.busySeconds()
	}
}

// pressAtRest clicks a node once the page is at rest, and returns how long the page had worked until then.
func (b *browser) pressAtRest(id string) (busy float64) {
	node := fmt.Sprintf("document.getElementById(%q)", id)
	b.waitFor(node)
	b.waitForRest()
	x := b.number("window.box = " + node + ".getBoundingClientRect(), box.x + box.width / 2")
	y := b.number("box.y + box.height / 2")
	busy = b.busySeconds()
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", params{"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1})
	}
	return busy
}
