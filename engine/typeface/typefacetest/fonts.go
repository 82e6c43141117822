//go:build !js

// Package typefacetest gives tests the same fonts on every machine.
package typefacetest

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"

	"parlour/engine/typeface"
)

// moduleFonts lie in modules that the program needs anyway. Each is a package and a file in it.
// None has Ethiopic, Tibetan or Khmer, and some simplified Chinese characters are lacking too.
var moduleFonts = []string{
	"eliasnaur.com/font/noto/emoji/color/NotoColorEmoji.ttf",
	"eliasnaur.com/font/noto/sans/jp/regular/NotoSansJP-Regular.otf",
	"github.com/hajimehoshi/ebiten/v2/examples/resources/fonts/mplus-1p-regular.ttf", // for its Hebrew
	"github.com/hajimehoshi/ebiten/v2/examples/texti18n/NotoSansDevanagari-Regular.ttf",
	"github.com/hajimehoshi/ebiten/v2/examples/texti18n/NotoSansThai-Regular.ttf",
}

// UseFonts is called by TestMain, and puts fonts from modules in place of the system's.
// With the build tag "system" it leaves the system's, so that the same tests try those.
func UseFonts() {
	if usesSystem {
		return
	}
	var footprints []fontscan.Footprint
	for _, name := range moduleFonts {
		footprint, err := footprintOf(name)
		if err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
		footprints = append(footprints, footprint)
	}
	typeface.UseOnly(footprints)
}

func footprintOf(name string) (footprint fontscan.Footprint, err error) {
	list := exec.Command("go", "list", "-find", "-f", "{{.Dir}}", path.Dir(name))
	list.Stderr = os.Stderr
	dir, err := list.Output()
	if err != nil {
		return footprint, err
	}
	footprint.Location.File = filepath.Join(strings.TrimSpace(string(dir)), path.Base(name))
	data, err := os.ReadFile(footprint.Location.File)
	if err != nil {
		return footprint, err
	}
	face, err := font.ParseTTF(bytes.NewReader(data))
	if err != nil {
		return footprint, err
	}
	description := face.Describe()
	footprint.Family = font.NormalizeFamily(description.Family)
	footprint.Aspect = description.Aspect
	for each := face.Cmap.Iter(); each.Next(); {
		r, _ := each.Char()
		footprint.Runes.Add(r)
	}
	return footprint, nil
}
