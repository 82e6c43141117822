//go:build e2e

package browser

import (
	"encoding/json"
	"errors"
	"image"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"parlour/e2e/desk"
)

// webDriver drives a browser by the commands of the W3C's WebDriver. It has a mouse and a density of 1, whatever the screen.
type webDriver struct {
	// send gives a command by its name, and decodes its value into result unless that is nil.
	send func(command string, p params, result any) error
	host *host
}

// reportErrors stands in for the console, which WebDriver cannot read.
const reportErrors = `{
	const report = (message) => navigator.sendBeacon("` + reportPath + `", message);
	console.error = (...parts) => report(parts.join(" "));
	addEventListener("error", ({message}) => report(message));
	addEventListener("unhandledrejection", ({reason}) => report(String(reason)));
	addEventListener("securitypolicyviolation", ({blockedURI}) => report("the page asked for " + blockedURI));
}`

func newWebDriver(b *tab, send func(string, params, any) error) *webDriver {
	w := &webDriver{send, b.host}
	b.host.onReport(func(message string) { b.recordError("the console has: " + message) })
	b.host.inject(reportErrors)
	b.must(w.resize(b.screen))
	return w
}

// openDesk starts an X server, and a program on it, which end with the test.
func openDesk(t *testing.T, command *exec.Cmd) *desk.Desk {
	d, err := desk.Open(desk.Options{Size: image.Pt(1100, 900), WindowManager: true, Keyboard: "no"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	command.Env = slices.Concat(d.Environment(), command.Env, []string{
		"NO_AT_BRIDGE=1",
		"GSETTINGS_BACKEND=memory",
		"DBUS_SESSION_BUS_ADDRESS=disabled:",
	})
	if _, err := d.Spawn(command); err != nil {
		t.Fatal(err)
	}
	return d
}

// resize gives the page a size, which the window's frame and toolbar add to.
func (w *webDriver) resize(s screen) error {
	var window, page struct{ Width, Height int }
	inner, err := w.evaluate(`({width: innerWidth, height: innerHeight})`)
	err = errors.Join(err, json.Unmarshal(inner, &page), w.send("GetWindowRect", nil, &window))
	if err != nil {
		return err
	}
	return w.send(
		"SetWindowRect",
		params{"width": s.width + window.Width - page.Width, "height": s.height + window.Height - page.Height},
		nil,
	)
}

func (w *webDriver) navigate(url string) error {
	return w.send("Navigate", params{"url": url}, nil)
}

func (w *webDriver) evaluate(expression string) (value json.RawMessage, err error) {
	err = w.send("ExecuteScript", params{"script": "return " + expression, "args": []any{}}, &value)
	return value, err
}

func (w *webDriver) inject(script string) error {
	w.host.inject(script)
	return nil
}

func (w *webDriver) act(kind string, actions []params) error {
	return w.send("PerformActions", params{"actions": []params{{"type": kind, "id": kind, "actions": actions}}}, nil)
}

func (w *webDriver) press(at point, _ bool, times int) error {
	actions := []params{{"type": "pointerMove", "x": int(at.X), "y": int(at.Y), "duration": 0}}
	for range times {
		actions = append(actions, params{"type": "pointerDown", "button": 0}, params{"type": "pointerUp", "button": 0})
	}
	return w.act("pointer", actions)
}

var (
	webDriverKeys = map[string]string{
		"Backspace":  "\ue003",
		"Tab":        "\ue004",
		"Enter":      "\ue006",
		"Escape":     "\ue00c",
		"End":        "\ue010",
		"Home":       "\ue011",
		"ArrowLeft":  "\ue012",
		"ArrowUp":    "\ue013",
		"ArrowRight": "\ue014",
		"ArrowDown":  "\ue015",
		"Delete":     "\ue017",
	}
	webDriverModifiers = map[int]string{shift: "\ue008", ctrl: "\ue009"}
)

func (w *webDriver) keys(modifiers int, names ...string) error {
	var actions []params
	for _, name := range names {
		if code, isNamed := webDriverKeys[name]; isNamed {
			name = code
		}
		actions = append(actions, params{"type": "keyDown", "value": name}, params{"type": "keyUp", "value": name})
	}
	for bit, code := range webDriverModifiers {
		if modifiers&bit != 0 {
			actions = append(
				append([]params{{"type": "keyDown", "value": code}}, actions...),
				params{"type": "keyUp", "value": code},
			)
		}
	}
	return w.act("key", actions)
}

func (w *webDriver) pick(open func(), paths []string) error {
	open()
	var element map[string]string // It has one key.
	found, err := w.evaluate("picker")
	err = errors.Join(err, json.Unmarshal(found, &element))
	if err != nil {
		return err
	}
	for _, id := range element {
		err = w.send("ElementSendKeys", params{"id": id, "text": strings.Join(paths, "\n")}, nil)
	}
	return err
}

func (w *webDriver) screenshot() (picture []byte, err error) {
	err = w.send("TakeScreenshot", params{"full": false}, &picture)
	return picture, err
}
