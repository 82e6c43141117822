//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlour/e2e/desk"
)

func TestPrintCardsOpensThePageInTheBrowser(t *testing.T) {
	programs := t.TempDir()
	shown := filepath.Join(programs, "shown.html")
	must(t, os.WriteFile(filepath.Join(programs, "xdg-open"), []byte("#!/bin/sh\ncp \"$1\" '"+shown+"'\n"), 0o755))
	t.Setenv("PATH", programs+":"+os.Getenv("PATH"))
	r := newQuietRoom(t, desk.Options{})
	g := r.start()
	g.see("menu", "")
	must(t, g.Drop(r.put("week 12.txt", "otter\nseal\n")))
	g.see("library", "preview")
	g.click("keep", "item-1", "print")
	g.see("library", "print")
	g.screenshot("print")
	g.click("make-page")
	g.see("library", "printed")
	g.screenshot("printed")
	g.until("the browser has the page", func() bool {
		page, _ := os.ReadFile(shown)
		return strings.Contains(string(page), ">otter</p>")
	})
}
