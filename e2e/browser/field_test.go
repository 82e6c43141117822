//go:build e2e

package browser

import (
	"bytes"
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// untilField waits until the program and the input element both have a text.
func (b *tab) untilField(id, text string) {
	b.t.Helper()
	b.untilValue(id, text)
	b.until(`document.getElementById(§).value === §`, id, text)
}

func TestAFieldCanBeCorrected(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, desktop, func(_ *testing.T, b *tab) {
		b.open("?scene=hangman")
		b.press("name-keys")
		b.centre("name-key-a")
		b.press("name")
		b.untilFocus("name")
		b.screenshot("empty")
		b.keys("A", "n", "a", "ArrowLeft", "n")
		b.untilField("name", "Anna")
		b.expect(`getComputedStyle(document.activeElement).color === "rgb(34, 48, 74)"`)
		b.until(`[...document.fonts].some((font) => font.family.includes("Parlour") && font.status === "loaded")`)

		b.keys("Home", "Delete", "H", "a")
		b.press("name-key-j", "name-key-erase", "name-key-space")
		b.untilField("name", "Ha nna")
		b.keys("Backspace", "End", " ", "B", "o")
		b.chord(shift, "ArrowLeft", "ArrowLeft")
		b.screenshot("selected")
		b.press("name-key-l")
		b.write("i")
		b.untilField("name", "Hanna Li")

		box := get[point](b, `(({x, y, height}) => ({x, y: y + height/2}))(document.getElementById("name").getBoundingClientRect())`)
		b.pressAt(point{box.X + 12, box.Y})
		b.press("name-key-o")
		b.untilField("name", "OHanna Li")
		b.pressQuickly(point{box.X + 50, box.Y}, 2)
		b.paste("Eva\tMari\n")
		b.untilField("name", "Eva Mari Li")

		b.chord(ctrl, "a", "x")
		b.untilField("name", "")
		b.chord(ctrl, "v", "v", "v", "v")
		b.untilField("name", strings.Repeat("Eva Mari Li", 3)[:32])
		b.keys("Backspace")
		b.press("name-key-w")
		b.until(`document.activeElement.value.endsWith("W") && document.activeElement.scrollLeft > 0`)
		b.screenshot("long")

		// The main field takes the typing from a button too.
		b.keys("ArrowDown")
		b.until(`document.activeElement.id.startsWith("name-key")`)
		b.screenshot("long-on-canvas")
		b.chord(ctrl, "a")
		b.keys("I", "d", "a", "ArrowLeft", "Enter")
		b.untilValue("player", "Ida")
	})
}

func TestTypingAheadOfTheProgramLosesNoLetter(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, desktop, func(_ *testing.T, b *tab) {
		b.inject(holdFrames)
		b.open("")
		b.press("library", "new-list")
		b.untilFocus("text")
		b.keys("A", "Enter")
		b.untilFocus("text-1-1")

		b.betweenFrames(func() {
			b.keys("f", "x", "ArrowLeft", "o", "Enter", "R", "e", "d", " ", "x", "Backspace", "f", "u", "r", "Enter", "o", "w")
		})
		b.write("l")
		b.untilField("text-2-1", "owl")
		b.betweenFrames(func() { b.keys("s", "Enter", "n", "o", "Tab") })
		b.untilFocus("text-3-1")
		b.chord(shift, "Tab")
		b.keys("H", "o", "o", "t", "Enter")
		b.untilText("entry-1", "fox: Red fur")
		b.untilText("entry-2", "owls: Hoot")
	})
}

func TestAPhonesKeyboardComposesInAField(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.inject(holdFrames)
	b.open("?scene=hangman")
	b.press("name-keys")
	b.centre("name-key-a")
	b.press("name")
	for _, text := range []string{"z", "zo", "zoe\u0308"} {
		b.call("Input.imeSetComposition", params{"text": text, "selectionStart": len([]rune(text)), "selectionEnd": len([]rune(text))})
	}
	b.untilValue("name", "zoë")
	b.call("Input.insertText", params{"text": "Zoe\u0308"})
	b.untilField("name", "Zoë")

	b.call("Input.imeSetComposition", params{"text": " b", "selectionStart": 2, "selectionEnd": 2})
	b.press("name-key-o")
	b.untilField("name", "Zoë bo")
	b.screenshot("name")
	b.betweenFrames(func() {
		b.press("name-key-erase")
		b.call("Input.insertText", params{"text": "y👨‍👩‍👧"})
	})
	b.untilField("name", "Zoë by👨‍👩‍👧")
	b.press("name-key-erase")
	b.untilField("name", "Zoë by")
}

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
	programs, _ := filepath.Glob(filepath.Join(site, "*.wasmz")) // The pattern is well-formed.
	oldSize := strconv.Itoa(len(read(programs[0])))
	build := exec.Command("go", "build", "-o", filepath.Join(site, "form"), "./testdata/form")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // The level is valid.
	_, _ = packer.Write(read(filepath.Join(site, "form")))
	_ = packer.Close()
	writeFile(t, programs[0], packed.Bytes())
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
