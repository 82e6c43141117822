//go:build e2e

package browser

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"net"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"parlour/e2e/desk"
)

// webDriver drives a browser by the W3C's WebDriver protocol.
type webDriver struct {
	url  string // of the session
	host *host
}

const scriptPath = "/execute/sync"

// reportErrors stands in for the console, which WebDriver cannot read.
const reportErrors = `{
	const report = (message) => navigator.sendBeacon("` + reportPath + `", message);
	console.error = (...parts) => report(parts.join(" "));
	addEventListener("error", ({message}) => report(message));
	addEventListener("unhandledrejection", ({reason}) => report(String(reason)));
	addEventListener("securitypolicyviolation", ({blockedURI}) => report("the page asked for " + blockedURI));
}`

func miniBrowser(t *testing.T) string {
	found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser") // The pattern is well-formed.
	if len(found) == 0 {
		t.Fatal("there is no MiniBrowser; install webkit2gtk-driver")
	}
	return found[0]
}

// openDesk starts an X server, and a program on it, which end with the test.
func openDesk(t *testing.T, program string, args ...string) *desk.Desk {
	d, err := desk.Open(desk.Options{Size: image.Pt(1100, 900), WindowManager: true, Keyboard: "no"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	command := exec.Command(program, args...)
	command.Env = append(d.Environment(), "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory", "DBUS_SESSION_BUS_ADDRESS=disabled:")
	if _, err := d.Spawn(command); err != nil {
		t.Fatal(err)
	}
	return d
}

// startWebKit starts Safari's engine, as WebKitGTK has it. It has a mouse and a density of 1, whatever the screen.
func startWebKit(b *tab) driver {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	b.must(err)
	port := free.Addr().(*net.TCPAddr).Port
	b.must(free.Close())
	openDesk(b.t, "WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", port))
	w := &webDriver{url: fmt.Sprint("http://127.0.0.1:", port), host: b.host}
	b.must(desk.Until("WebKitWebDriver", func() bool { return w.send("GET", "/status", nil, nil) == nil }))

	var session struct{ SessionID string }
	b.must(w.send("POST", "/session", params{"capabilities": params{"alwaysMatch": params{
		"webkitgtk:browserOptions": params{"binary": miniBrowser(b.t), "args": []string{"--automation"}},
	}}}, &session))
	w.url += "/session/" + session.SessionID
	b.t.Cleanup(func() { _ = w.send("DELETE", "", nil, nil) }) // Failing that, the browser ends with its X server.

	b.host.onReport(func(message string) { b.recordError("the console has: " + message) })
	b.host.inject(reportErrors)
	b.must(w.resize(b.screen))
	return w
}

func (w *webDriver) send(method, path string, body, result any) error {
	var encoded []byte
	if body != nil {
		encoded, _ = json.Marshal(body) // They are plain values.
	}
	request, err := http.NewRequest(method, w.url+path, bytes.NewReader(encoded))
	if err != nil {
		return err
	}
	client := http.Client{Timeout: timeout}
	if path == scriptPath { // One that is under way as its page is left never answers, and a wait must get to try again.
		client.Timeout /= 6
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	switch err := json.NewDecoder(response.Body).Decode(&answer); {
	case err != nil:
		return err
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %s", path, answer.Value)
	case result != nil:
		return json.Unmarshal(answer.Value, result)
	}
	return nil
}

// resize gives the page a size, which the window's frame and toolbar add to.
func (w *webDriver) resize(s screen) error {
	var window, page struct{ Width, Height int }
	inner, err := w.evaluate(`({width: innerWidth, height: innerHeight})`)
	if err = errors.Join(err, json.Unmarshal(inner, &page), w.send("GET", "/window/rect", nil, &window)); err != nil {
		return err
	}
	return w.send("POST", "/window/rect", params{"width": s.width + window.Width - page.Width, "height": s.height + window.Height - page.Height}, nil)
}

func (w *webDriver) navigate(url string) error {
	return w.send("POST", "/url", params{"url": url}, nil)
}

func (w *webDriver) evaluate(expression string) (value json.RawMessage, err error) {
	err = w.send("POST", scriptPath, params{"script": "return " + expression, "args": []any{}}, &value)
	return value, err
}

func (w *webDriver) inject(script string) error {
	w.host.inject(script)
	return nil
}

func (w *webDriver) act(kind string, actions []params) error {
	return w.send("POST", "/actions", params{"actions": []params{{"type": kind, "id": kind, "actions": actions}}}, nil)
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
		"Backspace": "\ue003", "Tab": "\ue004", "Enter": "\ue006", "Escape": "\ue00c", "End": "\ue010", "Home": "\ue011",
		"ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015", "Delete": "\ue017",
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
			actions = append(append([]params{{"type": "keyDown", "value": code}}, actions...), params{"type": "keyUp", "value": code})
		}
	}
	return w.act("key", actions)
}

func (w *webDriver) pick(open func(), paths []string) error {
	open()
	var element map[string]string // It has one key.
	found, err := w.evaluate("picker")
	if err = errors.Join(err, json.Unmarshal(found, &element)); err != nil {
		return err
	}
	for _, id := range element {
		err = w.send("POST", "/element/"+id+"/value", params{"text": strings.Join(paths, "\n")}, nil)
	}
	return err
}

func (w *webDriver) screenshot() (picture []byte, err error) {
	err = w.send("GET", "/screenshot", nil, &picture)
	return picture, err
}
