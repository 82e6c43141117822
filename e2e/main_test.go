//go:build e2e

package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"parlour/e2e/desk"
	"parlour/engine/platform"
)

var (
	seed        = flag.Uint64("seed", 1, "the seed of the kills and of the soak")
	screenshots = flag.String("screenshots", "", "a folder that gets screenshots")
)

// program is the path of the program under test.
var program string

func TestMain(m *testing.M) {
	platform.Start() // A test with a speaker of its own starts this program as the sound process.
	flag.DurationVar(&desk.Patience, "patience", desk.Patience, "how long a wait lasts before it fails")
	flag.Parse()
	status, err := buildAndRun(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(status)
}

func buildAndRun(m *testing.M) (status int, err error) {
	dir, err := os.MkdirTemp("", "parlour-e2e")
	if err != nil {
		return 1, err
	}
	defer os.RemoveAll(dir)
	program = filepath.Join(dir, "parlour")
	if output, err := exec.Command("go", "build", "-o", program, "parlour").CombinedOutput(); err != nil {
		return 1, fmt.Errorf("building the program: %w\n%s", err, output)
	}
	return m.Run(), nil
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// withAndWithoutWindowManager runs a test both ways.
func withAndWithoutWindowManager(t *testing.T, test func(t *testing.T, managed bool)) {
	t.Parallel()
	for name, managed := range map[string]bool{"openbox": true, "bare": false} {
		t.Run(name, func(t *testing.T) { test(t, managed) })
	}
}
