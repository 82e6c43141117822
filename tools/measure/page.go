package main

import (
	"fmt"
	"net/http/httptest"
	"time"
)

// A webSubject is a site, and what is to be seen of it, as JavaScript.
type webSubject struct {
	dir         string
	isReady     string // true once it has something to show
	button      string // the element to press
	hasAnswered string // true once that press has had its effect
}

// watchDrawing notes when the first frame that is worth seeing has been drawn, and when a press arrives.
const watchDrawing = `window.drawn = new Promise((resolve) => {
	const { drawElements } = WebGL2RenderingContext.prototype;
	WebGL2RenderingContext.prototype.drawElements = function (...args) {
		if (%s) setTimeout(() => resolve(performance.now()));
		return drawElements.apply(this, args);
	};
});
window.pressed = new Promise((resolve) => addEventListener("pointerdown", () => resolve(performance.now()), true))`

// The figures of visit.
const (
	visitTime = iota
	secondVisitTime
	thirdVisitTime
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
		webSubject{
			dir:         ours,
			isReady:     `document.querySelector("main[data-scene=menu]")`,
			button:      `document.getElementById("settings")`,
			hasAnswered: `document.querySelector("main[data-scene=settings]")`,
		},
		webSubject{dir: theirs, isReady: "true", button: `document.querySelector("canvas")`, hasAnswered: "true"},
	)
	if err != nil {
		return nil, err
	}
	against := func(what, format string, figure int, most float64) row {
		return compared(what, format, medians[0][figure], "an empty window's page", medians[1][figure], most)
	}
	return []row{
		against("First visit to the menu, at 10 Mbit/s", milliseconds, visitTime, 1.5),
		against("The second visit, with the CPU slowed four times", milliseconds, secondVisitTime, 1.4),
		against("The third visit, likewise", milliseconds, thirdVisitTime, 1.4),
		against("A resting page's main thread, after a tap", percent, restingThread, 0.1),
	}, nil
}

type params = map[string]any

// visit opens a site in a new Chromium, with nothing cached, and then twice more.
func visit(s webSubject) (figures []float64, err error) {
	host := httptest.NewServer(slowHost(s.dir))
	defer host.Close()
	page, quit := newBrowser()
	defer quit()
	if page.err != nil {
		return nil, page.err
	}
	time.Sleep(time.Second) // The browser's own start is not the visit's.
	page.call("Page.addScriptToEvaluateOnNewDocument", params{"source": fmt.Sprintf(watchDrawing, s.isReady)})
	first := page.open(host.URL, s)
	resting := page.restingShare() // Meanwhile the page stores what a later visit needs.

	second := page.openSlowly(host.URL, s)
	time.Sleep(6 * time.Second) // Meanwhile the browser stores the machine code.
	third := page.openSlowly(host.URL, s)
	figures = []float64{visitTime: first, secondVisitTime: second, thirdVisitTime: third, restingThread: resting}
	return figures, page.err
}

// openSlowly is open from a blank page, with the CPU slowed four times.
func (b *browser) openSlowly(address string, s webSubject) float64 {
	b.call("Page.navigate", params{"url": "about:blank"})
	b.call("Emulation.setCPUThrottlingRate", params{"rate": 4})
	defer b.call("Emulation.setCPUThrottlingRate", params{"rate": 1})
	return b.open(address, s)
}

// open returns the milliseconds until the drawn page has taken a press, which it must then answer.
func (b *browser) open(address string, s webSubject) float64 {
	b.call("Page.navigate", params{"url": address})
	b.number("drawn.then((time) => (window.box = " + s.button + ".getBoundingClientRect(), time))")
	x := b.number("box.x + box.width / 2")
	y := b.number("box.y + box.height / 2")
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", params{"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1})
	}
	return b.number(`(async () => {
		while (!(` + s.hasAnswered + `)) await new Promise((resolve) => setTimeout(resolve, 50));
		return pressed;
	})()`)
}

// restingShare is the percentage of its time that the main thread works, once the page has come to rest.
func (b *browser) restingShare() float64 {
	const while = 5 * time.Second
	b.call("Performance.enable", params{})
	time.Sleep(while)
	before := b.busySeconds()
	time.Sleep(while)
	busy := b.busySeconds() - before
	return 100 * busy / while.Seconds()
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
