//go:build !js

package typeface

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
	"github.com/srwiley/rasterx"
	"pgregory.net/rapid"
)

var black = color.NRGBA{A: 255}

// withFonts gives a test a system that has just these fonts, and has loaded none.
func withFonts(t *testing.T, installed func() []fontscan.Footprint) {
	use := func(s shaper) {
		system = s
		knownMetrics = cache[Line, Metrics]{}
		knownSpans = cache[Line, []Span]{}
		knownPieces = cache[string, []string]{}
	}
	before := system
	use(newFontShaper(installed))
	t.Cleanup(func() { use(before) })
}

func noFonts() []fontscan.Footprint { return nil }

// fontsInUse is the fonts that TestMain chose.
func fontsInUse() (footprints []fontscan.Footprint) {
	for _, f := range system.(*fontShaper).index().others {
		if !f.builtIn {
			footprints = append(footprints, f.Footprint)
		}
	}
	return footprints
}

func lineOf(text string) Line { return Line{text, Medium, RightToLeft(text)} }

// glyphsOf is a line's glyphs, from the left.
func glyphsOf(text string) (glyphs []font.GID) {
	lineOf(text).Measure()
	for _, run := range system.(*fontShaper).shape(lineOf(text)) {
		for _, glyph := range run.Glyphs {
			if glyph.Width != 0 {
				glyphs = append(glyphs, glyph.GlyphID)
			}
		}
	}
	return glyphs
}

// fromTheLeft is a line's clusters as they are placed, each as its first rune.
func fromTheLeft(line Line) (placed []rune) {
	clusters, spans := Clusters(line.Text), line.Spans()
	order := make([]int, len(spans))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(spans[a].Left, spans[b].Left) })
	for _, i := range order {
		if spans[i].Right > spans[i].Left {
			placed = append(placed, []rune(clusters[i])[0])
		}
	}
	return placed
}

// backwards lets a test write a word from the right in its usual spelling.
func backwards(word string) string {
	runes := []rune(word)
	slices.Reverse(runes)
	return string(runes)
}

// inkedStretches counts the stretches of columns that have ink.
func inkedStretches(picture image.Image) (count int) {
	b, inked := picture.Bounds(), false
	for x := b.Min.X; x < b.Max.X; x++ {
		was := inked
		inked = false
		for y := b.Min.Y; y < b.Max.Y; y++ {
			_, _, _, a := picture.At(x, y).RGBA()
			inked = inked || a > 0x8000
		}
		if inked && !was {
			count++
		}
	}
	return count
}

func TestArabicIsJoined(t *testing.T) {
	// Unicode also has a character for each joined form: final, medial and initial.
	joined := slices.Concat(glyphsOf("\ufee2"), glyphsOf("\ufee0"), glyphsOf("\ufeb3"))
	if got := glyphsOf("سلم"); !slices.Equal(got, joined) {
		t.Errorf("the glyphs are %v, want %v", got, joined)
	}
	for text, want := range map[string]int{"سلم": 1, "س ل م": 3, "سلم سلم": 2} {
		if got := inkedStretches(Line{text, Bold, true}.Picture(60, black)); got != want {
			t.Errorf("%s is drawn in %d parts, want %d", text, got, want)
		}
	}
}

func TestEachScriptGetsAFontThatIsMadeForIt(t *testing.T) {
	// More than one font has each of these.
	for text, want := range map[string]string{"猫。": "NotoSans", "ねこ": "NotoSans", "⚽": "NotoColorEmoji", "❤️": "NotoColorEmoji"} {
		runs := system.(*fontShaper).runs(lineOf("a " + text))
		file := filepath.Base(runs[1].font.Location.File)
		if len(runs) != 2 || !runs[0].font.builtIn || !strings.HasPrefix(file, want) {
			t.Errorf("%s has %d runs, and is set in %s", text, len(runs), file)
		}
	}
}

func TestClustersAreShaped(t *testing.T) {
	if got, consonant := glyphsOf("कि"), glyphsOf("क"); len(got) != 2 || got[1] != consonant[0] {
		t.Errorf("the vowel sign i does not stand before its consonant %v: %v", consonant, got)
	}
	for _, one := range []string{"क्ष", "لا", "👩‍👩‍👧", "🇳🇴", "👍🏽", "1️⃣"} {
		if got := glyphsOf(one); len(got) != 1 || got[0] == 0 {
			t.Errorf("%s is the glyphs %v", one, got)
		}
	}
	if plain, stacked := lineOf("น").Measure(), lineOf("น้ำ").Measure(); stacked.Height < plain.Height+0.35 {
		t.Errorf("a Thai tone mark does not stand above its vowel: %v and %v", plain, stacked)
	}
}

func TestMixedTextIsOrdered(t *testing.T) {
	cat, dog := "חתול", "כלב"
	for text, want := range map[string]string{
		"a " + cat + " " + dog + " b": "a " + backwards(dog) + " " + backwards(cat) + " b",
		cat + " big cat " + dog + "!": "!" + backwards(dog) + " big cat " + backwards(cat),
		cat + " 1948.":                ".1948 " + backwards(cat),
		"a " + cat + " 12 b":          "a 12 " + backwards(cat) + " b",
		"a ١٢ قطة":                    "a " + backwards("قطة") + " ١٢",
		cat + " (a)":                  ")a( " + backwards(cat), // Their glyphs are mirrored.
	} {
		if got := string(fromTheLeft(lineOf(text))); got != want {
			t.Errorf("%+q is placed as %+q, want %+q", text, got, want)
		}
	}
	if got := string(fromTheLeft(Line{"Hi!", Medium, true})); got != "!Hi" {
		t.Errorf("in a paragraph from the right: %q", got)
	}
	if got, want := glyphsOf(cat + " (a)")[0], glyphsOf("猫(")[1]; got != want {
		t.Errorf("the leftmost bracket is glyph %d, want %d", got, want)
	}
	// The comma is between two Hebrew words, though the second is on the next line.
	paragraph := "a " + cat + ", " + dog
	got := string(fromTheLeft(Line{Text: Excerpt(paragraph, 0, strings.Index(paragraph, ",")+1, false)}))
	if got != "a ,"+backwards(cat) {
		t.Errorf("a wrapped line is placed as %+q", got)
	}
}

func TestAnEmojiKeepsItsColours(t *testing.T) {
	picture := lineOf("H🍎").Picture(100, color.NRGBA{B: 255, A: 255})
	if r, _, b, _ := picture.At(12, -30).RGBA(); r != 0 || b != 0xffff {
		t.Errorf("the letter is %v", picture.At(12, -30))
	}
	if r, g, b, _ := picture.At(135, -20).RGBA(); r < 2*g || r < 2*b || r < 0x8000 {
		t.Errorf("the apple is %v", picture.At(135, -20))
	}
}

func TestLayersAreColouredAndMoved(t *testing.T) {
	face := builtIn(File(Bold), Bold).faces.Load()[Bold]
	face.CPAL = font.CPAL{{{Red: 255, Alpha: 255}}}
	stem, _ := face.NominalGlyph('I')
	c := &canvas{RGBA: image.NewRGBA(image.Rect(0, -100, 200, 0)), ink: black, face: face}
	place := rasterx.Identity.Scale(100.0/2048, -100.0/2048)
	c.layers(tables.PaintColrLayersResolved{{GlyphID: tables.GlyphID(stem), PaletteIndex: 0xffff}}, place)
	c.layers(
		tables.PaintTranslate{
			Dx:    2048,
			Paint: tables.PaintGlyph{GlyphID: uint16(stem), Paint: tables.PaintSolid{Alpha: 1 << 14}},
		},
		place,
	)
	first, second := c.RGBAAt(14, -30), c.RGBAAt(114, -30)
	if first != (color.RGBA{A: 255}) || second != (color.RGBA{R: 255, A: 255}) {
		t.Errorf("the layers are %v and %v", first, second)
	}
}

func TestLatinLooksTheSameInAShapedLine(t *testing.T) {
	quick, shaped := Line{Text: "Hand"}, Line{Text: "Hand", RightToLeft: true}
	mask, picture := quick.Mask(40), shaped.Picture(40, black)
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			if _, _, _, a := picture.At(x, y).RGBA(); math.Abs(float64(a>>8)-float64(mask.AlphaAt(x, y).A)) > 40 {
				t.Fatalf("they differ at %d, %d", x, y)
			}
		}
	}
}

func TestTallScriptsAreNotClipped(t *testing.T) {
	for _, text := range []string{"น้ำที่ปู่ฐุ", "لَأَعْيُنِهِمْ", "र्द्ध्र्यूँ", "བསྒྲུབས", "ស្ត្រី", "שָׁלוֹם"} {
		line := lineOf(text)
		line.Measure()
		unlimited := system.draw(line, 40, black, image.Rect(-200, -200, 600, 200)).Bounds()
		if got := line.Picture(40, black).Bounds(); got != unlimited {
			t.Errorf("%s is clipped from %v to %v", text, unlimited, got)
		}
	}
	got := lineOf("ก"+strings.Repeat("้", 40)).Picture(40, black).Bounds()
	if float64(-got.Min.Y) > 40*(CapHeight+Reach)+1 {
		t.Errorf("a tower of marks is drawn in %v", got)
	}
}

func TestMissing(t *testing.T) {
	const text = "cat قطة 猫 חתול 猫\u200d\ufe0f\n🐈 \U0001E4D0"
	if got := string(Missing(text)); got != "\U0001E4D0" {
		t.Errorf("with fonts: %+q", got)
	}
	withFonts(t, noFonts)
	if got, drawn := string(
		Missing(text),
	), string(
		lineOf(text).Measure().Missing,
	); got != "猫חתול🐈\U0001E4D0" ||
		drawn != got {
		t.Errorf("with no system fonts: %+q, and in a line %+q", got, drawn)
	}
	for r, want := range map[rune]string{'猫': "Han", 'ח': "Hebrew", '🐈': Emoji, '⌘': "", '\ue000': ""} {
		if got := Script(r); got != want {
			t.Errorf("Script(%q) = %q", r, got)
		}
	}
}

func TestADamagedFontIsPassedOver(t *testing.T) {
	damaged := fontscan.Footprint{
		Family:   "notosansarabic",
		Location: fontscan.Location{File: filepath.Join(t.TempDir(), "cut.ttf")},
	}
	if err := os.WriteFile(damaged.Location.File, File(Bold)[:5000], 0o600); err != nil {
		t.Fatal(err)
	}
	damaged.Runes.Add('ق')
	damaged.Runes.Add('猫')
	withFonts(t, func() []fontscan.Footprint { return []fontscan.Footprint{damaged} })
	if m := lineOf("ق猫").Measure(); string(m.Missing) != "猫" || glyphsOf("ق")[0] == 0 {
		t.Errorf("the line measures %+v", m)
	}
}

func TestFontsLoadOnlyWhenNeededAndOffTheLoop(t *testing.T) {
	scan, woken := make(chan struct{}), make(chan struct{}, 10)
	fonts := fontsInUse()
	withFonts(t, func() []fontscan.Footprint {
		<-scan
		return fonts
	})
	LoadInBackground("", func() { woken <- struct{}{} })
	defer LoadInBackground("", nil)
	if lineOf("Ёж, ώρα – «żółw»…").Measure().Loading || Missing("ёж\u200d") != nil || loading.busy.Load() {
		t.Fatal("text in Roboto waits for the system's fonts")
	}
	line, arrivals := lineOf("แมว חתול"), LoadedFontCount()
	if m := line.Measure(); !m.Loading || m.Width <= 0 || len(line.Spans()) != 8 {
		t.Fatalf("before the fonts are found, the line measures %+v", m)
	}
	close(scan)
	for range 3 { // The index, and two fonts.
		<-woken
		line.Measure()
	}
	if m := line.Measure(); m.Loading || m.Missing != nil || LoadedFontCount() != arrivals+3 {
		t.Errorf("after %d arrivals, the line measures %+v", LoadedFontCount()-arrivals, m)
	}
}

// wantPieces takes texts that have a bar wherever a line may end.
func wantPieces(t *testing.T, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if got := strings.Join(Pieces(strings.ReplaceAll(want, "|", "")), "|"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPieces(t *testing.T) {
	wantPieces(t, "我|的|「猫」，|叫|Tom。", "قطة |صغيرة، |cat", "क्षमा |करें।", "ድመት፡|ውሻ",
		"👩‍👩‍👧|🇳🇴|🇸🇪", "ខ្ញុំ|ស្រ|លាញ់|ឆ្មា")
}

func TestThaiBreaksAtSyllablesWithNoDictionary(t *testing.T) {
	withFonts(t, noFonts)
	system.(*fontShaper).ignoresDictionary = true
	wantPieces(t, "เด็ก|ไป|โรง|เรียน", "น้ำ|ดีๆ|นะ", "เคราะห์ดี")
}

func TestAnyTextCanBeSet(t *testing.T) {
	parts := []string{
		"a",
		" ",
		"ل",
		"ا",
		"ّ",
		"ח",
		"1",
		"١",
		"(",
		")",
		"क",
		"्",
		"ि",
		"เ",
		"ก",
		"้",
		"猫",
		"👩",
		"🇳",
		"\u200d",
		"\ufe0f",
		"\u202e",
		"\u2067",
		"\u2069",
		"\r",
		"\n",
		"\u2029",
		"\x00",
		"\xff",
		"\U0001E4D0",
	}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(
			rapid.SliceOf(rapid.OneOf(rapid.SampledFrom(parts), rapid.StringN(0, 1, -1))).Draw(t, "parts"),
			"",
		)
		line, sum := Line{text, Bold, true}, 0.0
		for _, span := range line.Spans() {
			sum += span.Right - span.Left
		}
		width := line.Measure().Width
		if math.Abs(sum-width) > 1e-6 || line.Picture(12, black).Bounds().Empty() ||
			strings.Join(Pieces(text), "") != text {
			t.Fatalf("the spans are %v wide and the line %v, in the pieces %q", sum, width, Pieces(text))
		}
	})
}

func TestTheCacheIsBoundedAndKeepsWhatIsInUse(t *testing.T) {
	var c cache[string, int]
	c.put("in use", 7, 0)
	for i := range 200_000 {
		c.put(fmt.Sprint(i), i, 10)
		if value, _ := c.get("in use"); value != 7 || (len(c.young)+len(c.old))*bytesPerEntry > 2*generationBytes {
			t.Fatalf("after %d: %d, among %d", i, value, len(c.young)+len(c.old))
		}
	}
}
