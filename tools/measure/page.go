package main

import (
	"context"
	"errors"
	"fmt"
	"net/http/httptest"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
)

// A webSubject is a site, and the JavaScript that is true once it has something to show.
type webSubject struct{ dir, isReady string }

// watchDrawing notes when the first frame that is worth seeing has been drawn.
const watchDrawing = `window.drawn = new Promise((resolve) => {
	const { drawElements } = WebGL2RenderingContext.prototype;
	WebGL2RenderingContext.prototype.drawElements = function (...args) {
		if (%s) setTimeout(() => resolve(performance.now()));
		return drawElements.apply(this, args);
	};
})`

// The figures of visit.
const (
	visitTime = iota
	restingThread
)

func measurePage(env *setup) ([]row, error) {
	ours, theirs, err := env.sites()
	if err != nil {
		return nil, err
	}
	medians, err := interleave(
		env.runs,
		visit,
		webSubject{ours, `document.querySelector("main[data-scene=menu]")`},
		webSubject{theirs, "true"},
	)
	if err != nil {
		return nil, err
	}
	against := func(what, format string, figure int, most float64) row {
		return compared(what, format, medians[0][figure], "an empty window's page", medians[1][figure], most)
	}
	return []row{
		against("First visit to the menu, at 10 Mbit/s", milliseconds, visitTime, 1.6),
		against("A resting page's main thread, after a tap", percent, restingThread, 0.1),
	}, nil
}

type params = map[string]any

// visit opens a site in a new Chromium, with nothing cached.
func visit(s webSubject) (figures []float64, err error) {
	host := httptest.NewServer(slowHost(s.dir))
	defer host.Close()
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"), chromedp.WindowSize(1280, 800), chromedp.Flag("accept-lang", "en"),
		chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)...)
	defer cancel()
	ctx, cancel = chromedp.NewContext(ctx)
	defer cancel()
	if err := chromedp.Do(ctx); err != nil {
		return nil, err
	}
	call := func(method string, p params) params {
		result, failure := chromedp.Call(ctx, cdp.Command[params, params]{Method: method}, p)
		err = errors.Join(err, failure)
		return result
	}
	time.Sleep(time.Second) // The browser's own start is not the visit's.
	call("Page.addScriptToEvaluateOnNewDocument", params{"source": fmt.Sprintf(watchDrawing, s.isReady)})
	call("Page.navigate", params{"url": host.URL})
	drawn, failure := chromedp.Run(ctx, chromedp.Evaluate[float64]("drawn", chromedp.EvalAwaitPromise))

	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		call("Input.dispatchMouseEvent", params{"type": kind, "x": 5, "y": 400, "button": "left", "clickCount": 1})
	}
	call("Performance.enable", params{})
	time.Sleep(3 * time.Second)
	const while = 5 * time.Second
	before := taskSeconds(call("Performance.getMetrics", params{}))
	time.Sleep(while)
	busy := taskSeconds(call("Performance.getMetrics", params{})) - before
	return []float64{visitTime: drawn, restingThread: 100 * busy / while.Seconds()}, errors.Join(err, failure)
}

// taskSeconds is how long the main thread has worked.
func taskSeconds(result params) (seconds float64) {
	metrics, _ := result["metrics"].([]any)
	for _, each := range metrics {
		if metric, _ := each.(params); metric["name"] == "TaskDuration" {
			seconds, _ = metric["value"].(float64)
		}
	}
	return seconds
}
