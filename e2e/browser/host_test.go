//go:build e2e

package browser

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

// subPath is where every test's site lies on its host.
const subPath = "/some/sub path/"

// pageModules has a function for each of the page's own modules that a test may import.
const pageModules = `(await import(document.querySelector("script[type=module]").src)).modules`

// The paths that an injected script comes from and reports to. They lie outside the site.
const injectedPath, reportPath = "/injected.js", "/report"

// host is the plainest of static hosts: it lets nothing be cached, and does not
// know the type of WebAssembly.
type host struct {
	*httptest.Server
	home string // the site's address

	mu      sync.Mutex
	site    string
	asked   []string
	program http.HandlerFunc // answers for the WebAssembly, if set
	// front may answer a request in the host's place, or add headers. It reports whether it has answered.
	front func(w http.ResponseWriter, r *http.Request, name string) bool
	// For a browser that cannot be told to run a script, the host adds one to the page. It may post to reportPath.
	injected string
	reported func(string)
}

func newHost(t *testing.T, site string) *host {
	h := &host{site: site}
	h.Server = httptest.NewServer(h)
	h.home = h.URL + strings.ReplaceAll(subPath, " ", "%20")
	t.Cleanup(h.stop)
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, subPath)
	h.mu.Lock()
	h.asked = append(h.asked, name)
	site, program, injected, reported := h.site, h.program, h.injected, h.reported
	front := h.front
	h.mu.Unlock()

	w.Header().Set("Cache-Control", "no-store")
	if front != nil && front(w, r, name) {
		return
	}
	switch {
	case name == "/favicon.ico": // A browser asks for it on a page that is not the game's.
		w.WriteHeader(http.StatusNoContent)
		return
	case name == injectedPath:
		w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
		fmt.Fprint(w, injected)
		return
	case name == reportPath:
		report, _ := io.ReadAll(r.Body) // A page that goes away may leave half of one.
		reported(string(report))
		return
	case injected != "" && (name == "" || name == "index.html"):
		page, _ := os.ReadFile(filepath.Join(site, "index.html")) // Without it the test fails anyway.
		fmt.Fprint(w, strings.Replace(string(page), "<title>", `<script src="`+injectedPath+`"></script><title>`, 1))
		return
	case strings.HasSuffix(name, ".bin"):
		w.Header().Set("Content-Type", "application/octet-stream")
		if program != nil {
			program(w, r)
			return
		}
	}
	http.StripPrefix(subPath, http.FileServer(http.Dir(site))).ServeHTTP(w, r)
}

func (h *host) stop() {
	h.CloseClientConnections()
	h.Close()
}

func (h *host) inject(script string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.injected += script + ";\n"
}

func (h *host) onReport(reported func(string)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.reported = reported
}

func (h *host) publish(site string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.site = site
}

func (h *host) putInFront(front func(w http.ResponseWriter, r *http.Request, name string) bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.front = front
}

func (h *host) answerProgram(with http.HandlerFunc) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.program = with
}

// requests is what has been asked for since the last call.
func (h *host) requests() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	asked := slices.Clone(h.asked)
	h.asked = nil
	return asked
}
