//go:build e2e

package browser

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"parlour/e2e/desk"
)

// miniBrowser is the command line of WebKitGTK's own browser. All that is not for this machine goes to a proxy, which fails the test.
func miniBrowser(t *testing.T) (program string, args []string) {
	found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser") // The pattern is well-formed.
	if len(found) == 0 {
		t.Fatal("there is no MiniBrowser; install webkit2gtk-driver")
	}
	deadEnd := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("the browser asked for %s", r.RequestURI)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(deadEnd.Close)
	return found[0], []string{"--proxy=" + deadEnd.URL, "--ignore-host=127.0.0.1"}
}

func webKitWith(environment ...string) browser {
	return func(b *tab) driver { return startWebKit(b, environment) }
}

// startWebKit starts Safari's engine, as WebKitGTK has it.
func startWebKit(b *tab, environment []string) driver {
	program, args := miniBrowser(b.t)
	free, err := net.Listen("tcp", "127.0.0.1:0")
	b.must(err)
	port := free.Addr().(*net.TCPAddr).Port
	b.must(free.Close())
	command := exec.Command("WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", port))
	command.Env = append([]string{"HOME=" + b.downloads}, environment...) // It saves there.
	openDesk(b.t, command)
	server := webKitServer(fmt.Sprint("http://127.0.0.1:", port))
	b.must(desk.Until("WebKitWebDriver", func() bool { return server.send("Status", nil, nil) == nil }))

	var created struct{ SessionID string }
	b.must(server.send("NewSession", params{"capabilities": params{"alwaysMatch": params{
		"webkitgtk:browserOptions": params{"binary": program, "args": append(args, "--automation")},
	}}}, &created))
	session := server + webKitServer("/session/"+created.SessionID)
	b.t.Cleanup(func() {
		_ = session.send("DeleteSession", nil, nil)
	}) // Failing that, the browser ends with its X server.
	return newWebDriver(b, session.send)
}

// webKitServer is the address of WebKitWebDriver, or of a session in it.
type webKitServer string

var webKitRoutes = map[string]string{
	"Status":          "GET /status",
	"NewSession":      "POST /session",
	"DeleteSession":   "DELETE ",
	"GetWindowRect":   "GET /window/rect",
	"SetWindowRect":   "POST /window/rect",
	"TakeScreenshot":  "GET /screenshot",
	"Navigate":        "POST /url",
	"ExecuteScript":   "POST /execute/sync",
	"PerformActions":  "POST /actions",
	"ElementSendKeys": "POST /element/{id}/value",
}

func (s webKitServer) send(command string, p params, result any) error {
	method, path, _ := strings.Cut(strings.Replace(webKitRoutes[command], "{id}", fmt.Sprint(p["id"]), 1), " ")
	var body []byte
	if method == "POST" {
		body, _ = json.Marshal(p) // They are plain values.
	}
	request, err := http.NewRequest(method, string(s)+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	client := http.Client{Timeout: timeout}
	if command == "ExecuteScript" { // One that is under way as its page is left never answers, and a wait must get to try again.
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
		return fmt.Errorf("%s: %s", command, answer.Value)
	case result != nil:
		return json.Unmarshal(answer.Value, result)
	}
	return nil
}
