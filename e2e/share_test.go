//go:build e2e

package e2e

import (
	"bytes"
	"image/png"
	"syscall"
	"testing"

	"parlour/e2e/desk"
)

func TestAQRCodeInTheWindowCarriesASet(t *testing.T) {
	r := newRoom(t, desk.Options{})
	g := r.start()
	g.see("menu", "")
	must(t, g.Drop(r.put("week.txt", "otter\tutter\nseal\tsäl\n")))
	g.click("keep", "item-1", "share", "site")
	g.see("library", "site")
	g.write("example.org/parlour/")
	g.click("ok", "game-memory")
	link := g.seeValue("game-memory", "on").Value("qr")
	g.until("the code is read", func() bool {
		var picture bytes.Buffer
		must(t, png.Encode(&picture, g.grab()))
		read, _ := desk.ReadQR(picture.Bytes()) // It may not be painted yet.
		return read == link
	})
	g.end(syscall.SIGTERM)

	friend := r.start("-data", t.TempDir())
	friend.see("menu", "")
	must(t, friend.Drop(r.put("link.txt", link)))
	friend.wait("four cards", func(s desk.Screen) bool { return s.Has("card-3") && !s.Has("card-4") })
}
