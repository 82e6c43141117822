//go:build e2e

package e2e

import (
	"syscall"
	"testing"

	"parlour/e2e/desk"
)

func TestADragSourceThatClosesEarlyEndsNothing(t *testing.T) {
	r := newRoom(t, desk.Options{})
	g := r.start()
	g.see("menu", "")
	must(t, g.DropAndVanish(r.put("week.txt", "otter\nseal\n")))
	g.see("library", "preview")
	g.click("keep")
	g.seeValue("item-1", "week")
	g.end(syscall.SIGTERM)
	expect(t, "standard error", g.Stderr(), "")
}
