//go:build system && linux

package typeface

import (
	"path/filepath"
	"strings"
	"testing"
)

// These tests need Debian's fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji and libthai0.

func TestEachScriptGetsASansOfItsWeight(t *testing.T) {
	for text, want := range map[string]string{
		"قطة،قطة": "NotoSansArabic-%s.ttf", "חָתוּל": "NotoSansHebrew-%s.ttf", "बिल्ली।": "NotoSansDevanagari-%s.ttf", "แมว": "NotoSansThai-%s.ttf",
		"ድመት።": "NotoSansEthiopic-%s.ttf", "猫。": "NotoSansCJK-%s.ttc", "பூனை": "NotoSansTamil-%s.ttf", "ܩܛܘ": "NotoSansSyriac-",
		"😀": "NotoColorEmoji", "❤️": "NotoColorEmoji", "⚽": "NotoColorEmoji",
	} {
		for weight, name := range []string{Medium: "Regular", Bold: "Bold"} {
			line := Line{"a " + text, Weight(weight), false}
			line.Measure()
			runs := system.(*fontShaper).runs(line)
			file := filepath.Base(runs[1].font.Location.File)
			if len(runs) != 2 || !runs[0].font.builtIn ||
				!strings.HasPrefix(file, strings.Replace(want, "%s", name, 1)) {
				t.Errorf("%s in %s has %d runs, and is set in %s", text, name, len(runs), file)
			}
		}
	}
	for text, want := range map[string]string{"骨": "notosanscjksc", "骨です": "notosanscjkjp"} {
		if got := system.(*fontShaper).runs(lineOf(text))[0].font.Family; got != want {
			t.Errorf("%s is set in %s", text, got)
		}
	}
}

func TestThaiBreaksAtTheDictionarysWords(t *testing.T) {
	wantPieces(t, "แมว|ชอบ|กิน|ปลา|ทะเล |(cat)")
}
