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
		robotoCopyright, "--- roboto/ttfs/LICENSE ---\n\n                                 Apache License",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	// Only tests and tools use these, or they lie in a part of a module that is not linked.
	for _, unwanted := range []string{"chromedp", "pgregory.net/rapid", "noto/OFL.txt", "examples/", "\nparlour "} {
		if strings.Contains(text, unwanted) {
			t.Errorf("the notices hold %q", unwanted)
		}
	}
}

func TestAComponentWithNoLicenceIsRefused(t *testing.T) {
	_, err := printNotices(map[string]component{"example.com/bare v1.0.0": {dir: t.TempDir()}})
	if err == nil || !strings.Contains(err.Error(), "example.com/bare") {
		t.Errorf("the error is %v", err)
	}
}
