//go:build e2e

package browser

import (
	"compress/gzip"
	"net/http"
	"os"
	"path/filepath"
	"testing"
)

func TestProgressIsTrueAndAFailedDownloadIsTold(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.loadAxe()
	b.allowErrors("net::ERR_")
	hangUp := make(chan struct{})
	// Half of the program comes, compressed and with no length.
	b.host.answerProgram(func(w http.ResponseWriter, r *http.Request) {
		program, _ := os.ReadFile(filepath.Join(plainSite, filepath.Base(r.URL.Path)))
		w.Header().Set("Content-Encoding", "gzip")
		packer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		_, _ = packer.Write(program[:len(program)/2])
		_ = packer.Flush()
		_ = http.NewResponseController(w).Flush()
		select {
		case <-hangUp:
		case <-r.Context().Done():
		}
		panic(http.ErrAbortHandler)
	})
	b.visit("?lang=nb")
	b.until(`Math.abs(document.querySelector("progress").position - 0.5) < 0.01`)
	b.expect(`document.querySelector("h1").textContent === "Parlour" && document.documentElement.lang === "nb"`)
	b.auditNow("loading")
	b.screenshot("loading")

	close(hangUp)
	b.until(`document.body.innerText.includes("Nedlastingen mislyktes")`)
	b.auditNow("failure")
	b.screenshot("failure")
	b.host.answerProgram(nil)
	b.leave(func() { b.keys("Enter") })
	b.untilScreen("menu", "")
}

func TestWhatTheBrowserLacksIsTold(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.inject(`HTMLCanvasElement.prototype.getContext = () => null`)
	b.visit("")
	b.until(`document.querySelector("[role=alert]").textContent.includes("WebGL")`)
	b.inject(`delete window.WebAssembly`)
	b.visit("?lang=sv")
	b.until(`document.querySelector("[role=alert]").textContent.includes("saknar WebAssembly")`)
}
