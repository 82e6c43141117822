//go:build e2e

package browser

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// timeout suits a slow machine that draws in software. Nothing waits this long unless it fails.
const timeout = 45 * time.Second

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

// driver is what the tests need of a browser.
type driver interface {
	// navigate need not wait for the page to load.
	navigate(url string) error
	// evaluate awaits an expression, and gives its value as JSON.
	evaluate(expression string) (json.RawMessage, error)
	// inject runs a script before each page's own.
	inject(script string) error
	// press taps or clicks, as the screen and the browser allow, so many times in quick succession.
	press(at point, touch bool, times int) error
	// keys presses keys, by their names in a KeyboardEvent, while the modifiers are held.
	keys(modifiers int, names ...string) error
	// pick answers the file picker that open brings up.
	pick(open func(), paths []string) error
	screenshot() ([]byte, error)
}

// browser starts a browser with an empty profile, which ends with the tab's test.
type browser func(b *tab) driver

// tab is one tab of a browser. It fails its test at the end if the console has
// had an error, or if another host was asked for anything.
type tab struct {
	t         *testing.T
	browser   browser
	driver    driver
	host      *host
	screen    screen
	downloads string // the folder that the browser saves to

	pressedAt point
	pressed   time.Time

	holdsClipboard bool

	mu      sync.Mutex
	errors  []string
	allowed string // errors that contain this are expected
}

// inEachBrowser runs a test in every browser, as players have it. Firefox needs the build tag full.
func inEachBrowser(t *testing.T, site string, s screen, test func(t *testing.T, b *tab)) {
	inBrowsers(t, everyBrowser, site, s, test)
}

// inChromiumAndWebKit runs a test in the shared Chromium, and with the build tag full in WebKit too.
func inChromiumAndWebKit(t *testing.T, site string, s screen, test func(t *testing.T, b *tab)) {
	inBrowsers(t, quickBrowsers, site, s, test)
}

func inBrowsers(t *testing.T, browsers map[string]browser, site string, s screen, test func(t *testing.T, b *tab)) {
	t.Parallel()
	for name, start := range browsers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, newTab(t, start, newHost(t, site), s))
		})
	}
}

// inChromium is for a test that needs what only Chromium can be told to do.
func inChromium(t *testing.T, site string, s screen) *tab {
	t.Parallel()
	return newTab(t, quickChromium, newHost(t, site), s)
}

// elsewhere is the same browser on someone else's device.
func (b *tab) elsewhere(s screen) *tab { return newTab(b.t, b.browser, newHost(b.t, plainSite), s) }

func newTab(t *testing.T, start browser, h *host, s screen) *tab {
	b := &tab{t: t, browser: start, host: h, screen: s, downloads: t.TempDir()}
	b.driver = start(b)
	t.Cleanup(func() {
		if t.Failed() {
			b.screenshot("failed")
		}
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, message := range slices.Compact(b.errors) {
			t.Error(message)
		}
	})
	return b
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

// inject runs a script before each page's own.
func (b *tab) inject(script string) {
	b.t.Helper()
	b.must(b.driver.inject(script))
}

// leavesFreely is true when all is stored, so that the page would not ask before it is left.
// Visit and reload wait for it, or what the next page finds would depend on the machine's speed.
const leavesFreely = `dispatchEvent(new Event("beforeunload", {cancelable: true}))`

// visit goes to the site, with parameters or a fragment, and does not wait for the game.
func (b *tab) visit(suffix string) {
	b.t.Helper()
	b.until(leavesFreely)
	b.leave(func() { b.must(b.driver.navigate(b.host.home + suffix)) })
}

// open is visit, until the game is shown.
func (b *tab) open(suffix string) {
	b.t.Helper()
	b.visit(suffix)
	b.until(`document.querySelector(".node")`)
}

func (b *tab) reload() {
	b.t.Helper()
	b.until(leavesFreely)
	b.reloadAtOnce()
}

// reloadAtOnce gives up whatever is not stored yet.
func (b *tab) reloadAtOnce() {
	b.t.Helper()
	b.leave(func() { b.run(`setTimeout(() => location.reload())`) })
	b.until(`document.querySelector(".node")`)
}

// leave waits until an action has replaced the document.
func (b *tab) leave(action func()) {
	b.t.Helper()
	b.run(`window.isOldPage = true`)
	action()
	b.until(`!window.isOldPage`)
}

func evaluate[T any](b *tab, expression string) (value T, err error) {
	encoded, err := b.driver.evaluate(expression)
	if err == nil {
		err = json.Unmarshal(encoded, &value)
	}
	return value, err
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
			b.t.Fatalf(
				"it never came true that %s (%v). The page has:\n%s",
				condition,
				err,
				strings.Join(strings.Fields(shown), " "),
			)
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
	picture, err := b.driver.screenshot()
	if err == nil {
		name = fmt.Sprintf(
			"%s-%s-%dx%d.png",
			strings.ReplaceAll(b.t.Name(), "/", "-"),
			name,
			b.screen.width,
			b.screen.height,
		)
		err = os.WriteFile(filepath.Join(dir, name), picture, 0o644)
	}
	if err != nil {
		b.t.Error(err)
	}
}
