//go:build e2e && full

package browser

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"parlour/tools/dist/lzma"
	"parlour/tools/dist/wasm"
)

// formSite is the site with testdata/form in place of the game.
func formSite(t *testing.T) string {
	site := t.TempDir()
	read := func(path string) []byte {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	if err := os.CopyFS(site, os.DirFS(plainSite)); err != nil {
		t.Fatal(err)
	}
	programs, _ := filepath.Glob(filepath.Join(site, "*.bin")) // The pattern is well-formed.
	oldSize := strconv.Itoa(len(read(programs[0])))
	build := exec.Command("go", "build", "-o", filepath.Join(site, "form"), "./testdata/form")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	folded, err := wasm.Fold(read(filepath.Join(site, "form")))
	if err != nil {
		t.Fatal(err)
	}
	writeFile(t, programs[0], lzma.Pack(folded, lzma.Quick))
	home := filepath.Join(site, "index.html")
	writeFile(t, home, []byte(strings.Replace(string(read(home)), oldSize, strconv.Itoa(len(read(programs[0]))), 1)))
	return site
}

func TestAScreenOfManyFields(t *testing.T) {
	inChromiumAndWebKit(t, formSite(t), desktop, func(_ *testing.T, b *tab) {
		b.inject(holdFrames)
		b.open("")
		b.untilFocus("row-0")
		b.betweenFrames(func() { b.keys("a", "b", "Tab", "c", "Enter", "d", "Tab", "e") })
		b.keys("f", "ArrowUp", "g", "Tab", "h", "Tab", "i")
		for id, text := range map[string]string{"row-0": "ab", "row-1": "c", "row-2": "dg", "row-3": "h", "row-4": "i"} {
			b.untilField(id, text)
		}

		b.press("row-1")
		b.paste("x\ty")
		b.untilValue("told", "cells x\ty")
		b.paste("z")
		b.untilField("row-1", "cz")

		b.press("secret")
		b.keys("9", "5", "3", "ArrowLeft", "ArrowLeft", "7", "End", "Backspace", "1")
		b.untilField("secret", "••••")
		b.keys("Enter")
		b.untilValue("told", "9751")

		b.keys("Tab")
		b.untilFocus("told")
		b.paste("loose")
		b.untilValue("told", "screen loose")
		b.keys("q", "Enter", "End", "r")
		b.untilField("row-0", "abr")
	})
}
