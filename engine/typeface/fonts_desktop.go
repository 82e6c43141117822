//go:build !js

package typeface

import (
	"bytes"
	"io"
	"log"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"

	arabicbold "eliasnaur.com/font/noto/sans/arabic/bold"
	arabicmedium "eliasnaur.com/font/noto/sans/arabic/medium"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// cssWeights is each Weight as fonts state it.
var cssWeights = [...]font.Weight{Medium: font.WeightMedium, Bold: font.WeightBold}

// fontFile is a font that may be used. A loaded font stays in memory, but only the best fonts for the scripts that
// have been shown are ever loaded.
type fontFile struct {
	fontscan.Footprint
	builtIn bool
	faces   atomic.Pointer[[2]*font.Face] // for each Weight; nil until it is loaded
	broken  atomic.Bool
}

func (f *fontFile) covers(runes []rune) bool {
	return !f.broken.Load() && !slices.ContainsFunc(runes, func(r rune) bool {
		return !f.Runes.Contains(r) && needsGlyph(r)
	})
}

// load reads the font, and marks it as broken unless it can draw sample, a character that it covers.
func (f *fontFile) load(sample rune) {
	f.readFaces(sample)
	f.broken.Store(f.faces.Load() == nil)
}

// readFaces sets f.faces, or leaves it nil if the font is unusable.
func (f *fontFile) readFaces(sample rune) {
	defer func() { _ = recover() }() // A damaged font must not end the game.
	file, err := os.Open(f.Location.File)
	if err != nil {
		return
	}
	defer file.Close()
	loaders, err := opentype.NewLoaders(file)
	if err != nil || int(f.Location.Index) >= len(loaders) {
		return
	}
	parsed, err := font.NewFont(loaders[f.Location.Index])
	if err != nil {
		return
	}
	faces := facesOf(parsed)
	if glyph, _ := parsed.NominalGlyph(sample); canDraw(faces[Medium], glyph) {
		f.faces.Store(faces)
	}
}

// facesOf sets a variable font to each weight. Any other is the same in both.
func facesOf(parsed *font.Font) *[2]*font.Face {
	var faces [2]*font.Face
	for weight, value := range cssWeights {
		faces[weight] = font.NewFace(parsed)
		faces[weight].SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(value)}})
	}
	return &faces
}

// fontIndex is every font that there is.
type fontIndex struct {
	roboto [2]*fontFile
	others []*fontFile
}

func newFontIndex(installed []fontscan.Footprint) *fontIndex {
	index := &fontIndex{roboto: [2]*fontFile{builtIn(File(Medium), Medium), builtIn(File(Bold), Bold)}}
	for _, footprint := range installed {
		// These claim every character, and draw a box or nothing.
		if !strings.Contains(footprint.Family, "lastresort") && !strings.Contains(footprint.Family, "adobeblank") {
			index.others = append(index.others, &fontFile{Footprint: footprint})
		}
	}
	index.others = append(index.others, builtIn(arabicmedium.TTF, Medium), builtIn(arabicbold.TTF, Bold))
	return index
}

func builtIn(data []byte, weight Weight) *fontFile {
	face, _ := font.ParseTTF(bytes.NewReader(data)) // The tests parse them.
	f := &fontFile{builtIn: true}
	f.Aspect = font.Aspect{Style: font.StyleNormal, Weight: cssWeights[weight], Stretch: font.StretchNormal}
	for each := face.Cmap.Iter(); each.Next(); {
		if r, glyph := each.Char(); glyph != 0 {
			f.Runes.Add(r)
		}
	}
	f.faces.Store(&[2]*font.Face{face, face})
	return f
}

// installedFonts lists the system's fonts, or none if it cannot.
func installedFonts() []fontscan.Footprint {
	footprints := scanSystemFonts()
	debug.FreeOSMemory() // Reading every font leaves much garbage, which an idle program would keep.
	return footprints
}

func scanSystemFonts() []fontscan.Footprint {
	defer func() { _ = recover() }() // A damaged font must not end the game.
	dir := loading.indexDir
	if !canWriteIn(dir) { // fontscan gives nothing unless it can store its index.
		var err error
		dir, err = os.MkdirTemp("", "parlour-fonts-")
		if err != nil {
			return nil
		}
		defer os.RemoveAll(dir)
	}
	footprints, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), dir)
	return footprints
}

func canWriteIn(dir string) bool {
	if os.MkdirAll(dir, 0o700) != nil {
		return false
	}
	probe, err := os.CreateTemp(dir, "probe-")
	if err != nil {
		return false
	}
	defer os.Remove(probe.Name())
	defer probe.Close()
	const indexBytes = 256 << 10
	_, err = probe.Write(make([]byte, indexBytes))
	return err == nil
}
