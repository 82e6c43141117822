package engine

import (
	"go/build"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	ebitenModule = "github.com/hajimehoshi/ebiten/v2"
	audioPackage = ebitenModule + "/audio"
)

func goList(t *testing.T, environment []string, args ...string) string {
	t.Helper()
	command := exec.Command("go", append([]string{"list"}, args...)...)
	command.Env = append(os.Environ(), environment...)
	command.Stderr = t.Output()
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v", command.Args, err)
	}
	return strings.TrimSpace(string(output))
}

func TestEveryDesktopPlaysThroughEbitenAudio(t *testing.T) {
	for _, system := range []string{"linux", "windows", "darwin"} {
		target := build.Default
		target.GOOS = system
		platform, err := target.ImportDir("platform", 0)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Contains(platform.Imports, audioPackage) {
			t.Errorf("on %s, platform does not import %s", system, audioPackage)
		}
	}
}

func TestThePageDownloadsNoAudioPackage(t *testing.T) {
	linked := strings.Fields(goList(t, []string{"GOOS=js", "GOARCH=wasm"}, "-deps", "parlour"))
	if !slices.Contains(linked, ebitenModule) {
		t.Fatalf("the page's packages lack Ebitengine: %v", linked)
	}
	if slices.Contains(linked, audioPackage) {
		t.Errorf("the page links %s, but it plays through Web Audio", audioPackage)
	}
}

// This test is not in platform, whose tests would not link without the hook.
func TestEbitengineHasTheHookThatTheSoundProcessCalls(t *testing.T) {
	const signature = "func RunBeforeUpdateHooksWithVMGuestInfo(vmGuest bool) error {"
	module := goList(t, nil, "-m", "-f", "{{.Dir}}", ebitenModule)
	source, err := os.ReadFile(filepath.Join(module, "internal", "hook", "hook.go"))
	if err != nil {
		t.Fatalf("Ebitengine has moved its hooks, so platform/soundhook_desktop.go must follow: %v", err)
	}
	if !strings.Contains(string(source), signature) {
		t.Errorf("Ebitengine no longer has %q, so platform/soundhook_desktop.go must follow", signature)
	}
}
