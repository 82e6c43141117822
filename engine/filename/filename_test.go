package filename

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestNames(t *testing.T) {
	for title, want := range map[string]struct{ inZip, exported string }{
		"Week 3: animals":       {"Week 3_ animals", "Week 3 animals"},
		"CON":                   {"_CON_", "_CON_"},
		"aux.txt":               {"_aux.txt_", "_aux.txt_"},
		"com¹ .a":               {"_com¹ .a_", "_com¹ .a_"},
		"\u200fnul":             {"_nul_", "_nul_"},
		"cards\u202elmth.exe":   {"cardslmth.exe", "cards lmth.exe"},
		"And so on. . .":        {"And so on", "And so on"},
		"../up":                 {"_.._up_", "up"},
		"\u202e..":              {"_", "fallback"},
		"می\u200cروم":           {"می\u200cروم", "می\u200cروم"},
		strings.Repeat("語", 90): {strings.Repeat("語", 33), strings.Repeat("語", 33)},
	} {
		if got := Safe(title); got != want.inZip {
			t.Errorf("%q is %q in a zip, want %q", title, got, want.inZip)
		}
		if got := ForExport(title, "fallback"); got != want.exported {
			t.Errorf("%q is exported as %q, want %q", title, got, want.exported)
		}
	}
}

func TestEveryTitleGivesANameThatNeedsNoChange(t *testing.T) {
	pieces := []string{"con", ".", " ", "/", "\x00", "\xff", "\u202e", "\u0301", "e", "~", strings.Repeat("語", 16)}
	rapid.Check(t, func(t *rapid.T) {
		title := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "")
		for _, name := range []string{Safe(title), ForExport(title, "fallback")} {
			isAllowed := len(name) <= MaxBytes && utf8.ValidString(name) && !strings.ContainsAny(name, "/\x00\u202e")
			if !isAllowed || Safe(name) != name {
				t.Fatalf("%q gives %q", title, name)
			}
		}
	})
}
