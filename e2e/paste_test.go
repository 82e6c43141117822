//go:build e2e

package e2e

import (
	"bytes"
	"net/url"
	"os/exec"
	"strings"
	"testing"

	"parlour/e2e/desk"
	"parlour/engine/formats/pictures/picturetest"
)

// copyAs has another program copy something in one format.
func (r *room) copyAs(format string, data []byte) {
	command := exec.Command("xclip", "-selection", "clipboard", "-target", format, "-quiet")
	command.Env, command.Stdin = r.Environment(), bytes.NewReader(data)
	_, err := r.Spawn(command)
	must(r.t, err)
	must(r.t, desk.Until("the copy", func() bool {
		ask := exec.Command("xclip", "-selection", "clipboard", "-target", "TARGETS", "-out")
		ask.Env = r.Environment()
		offered, _ := ask.Output() // It fails while nothing has been copied.
		return strings.Contains(string(offered), format)
	}))
}

func TestCopiedFilesAndPicturesArePasted(t *testing.T) {
	r := newRoom(t, desk.Options{WindowManager: true})
	g := r.start("-scene", "menu", "-lang", "en")
	g.see("menu", "")
	list := url.URL{Scheme: "file", Path: r.put("week 1+2.txt", "fox\nowl\n")}
	r.copyAs("text/uri-list", []byte(list.String()+"\r\n"))
	g.key("ctrl+v")
	g.see("library", "preview")
	g.click("cancel")
	g.see("library", "")

	r.copyAs("image/png", picturetest.PNG(picturetest.Quarters(900, 600)))
	g.key("ctrl+v")
	g.see("library", "preview")
	g.click("keep")
	g.see("library", "")
}
