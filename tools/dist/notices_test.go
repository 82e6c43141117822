package main

import (
	"runtime"
	"strings"
	"testing"
)

func TestNoticesHoldWhatIsLinked(t *testing.T) {
	text := string(succeeds(notices(runtime.GOOS, runtime.GOARCH)))
	for _, want := range []string{
		"\nGo 1.", "The Go Authors", "github.com/hajimehoshi/ebiten/v2 v2.", "## GLFW",
		"The Roboto font. Copyright 2011", "--- roboto/ttfs/LICENSE ---\n\n                                 Apache License",
		"The Noto Sans Arabic font. Copyright 2015", "SIL Open Font License", "github.com/go-text/typesetting v0.",
		"gen2brain/heic v0.4.5", "--- lib/LICENSE.libheif ---", "--- lib/LICENSE.libde265 ---", "GNU LESSER GENERAL PUBLIC LICENSE",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	// Only tests and tools use these, or they lie in a part of a module that is not linked.
	for _, unwanted := range []string{"chromedp", "pgregory.net/rapid", "examples/", "\nparlour "} {
		if strings.Contains(text, unwanted) {
			t.Errorf("the notices hold %q", unwanted)
		}
	}
}

func TestTheBrowserGetsNoShaperAndOnlyRoboto(t *testing.T) {
	text := string(succeeds(notices("js", "wasm")))
	if !strings.Contains(text, "The Roboto font") || strings.Contains(text, "Noto Sans") ||
		strings.Contains(text, "go-text") ||
		strings.Contains(text, "heic") {
		t.Errorf("the notices are:\n%s", text)
	}
}

func TestAComponentWithNoLicenceIsRefused(t *testing.T) {
	_, err := printNotices(map[string]component{"example.com/bare v1.0.0": {dir: t.TempDir()}})
	if err == nil || !strings.Contains(err.Error(), "example.com/bare") {
		t.Errorf("the error is %v", err)
	}
}

func TestTheBrowsersNoticesHoldTheEmojiThoughTheyAreNotLinked(t *testing.T) {
	text := string(succeeds(notices("js", "wasm")))
	for _, want := range []string{"The Noto Color Emoji font", "SIL Open Font License", "UNICODE LICENSE V3"} {
		if !strings.Contains(text, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
}
