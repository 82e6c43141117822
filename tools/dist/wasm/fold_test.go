package wasm

import (
	"testing"

	"pgregory.net/rapid"
)

// The browser tests unfold a real program, with the page's own script.

func TestCallsAndJumpsFoldAlikeInEveryFunction(t *testing.T) {
	t.Parallel()
	const want = "\x00\x00" + openBlock + openLoop + "\xf3\x05\x01\x03\x02\x01\x01" +
		"\xf7\x00" + "\x10\xf1\xf5\x01" + "\xf9" + "\xf5" + "\xfb\x7f\x00" + "\xf5" + "\x0b\x0b\x0b"
	for _, number := range []int{5, 20_000} {
		returnTo := string(appendSigned(nil, (firstFunction+number)*functionSteps+2))
		code := "\x00\x00" + openBlock + openLoop + openBlock + openBlock + openBlock +
			chooseBlock + "\x03\x00\x00\x01\x02" + closeBlock +
			beforeReturn + returnTo + afterReturn + "\x10\xf5\x01" + beforeUnwinding + "\x03" + closeBlock +
			beforeTarget + "\x00" + afterTarget + "\x01" + closeBlock + "\x0b\x0b\x0b"
		f := folder{number: number, marked: number - 5}
		f.function([]byte(code))
		if string(f.folded) != want {
			t.Errorf("function %d is %q, want %q", number, f.folded, want)
		}
	}
}

func TestWhatIsNoModuleIsRefused(t *testing.T) {
	t.Parallel()
	const module = "\x00asm\x01\x00\x00\x00" + "\x0a\x04\x01\x02\x00\x0b"
	if _, err := Fold([]byte(module)); err != nil {
		t.Error(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		cut := module[:rapid.IntRange(0, len(module)-1).Draw(t, "length")]
		if _, err := Fold([]byte(cut)); err == nil {
			t.Errorf("%q passes for a module", cut)
		}
	})
}
