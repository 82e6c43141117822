//go:build e2e

package browser

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"

	"golang.org/x/sync/errgroup"
)

// The sites, which are built once: one as it comes, and one with testdata/game.
var plainSite, gameSite string

func TestMain(m *testing.M) {
	status, err := runTests(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(status)
}

func runTests(m *testing.M) (status int, err error) {
	// A test spends much of its time waiting, so one for each core would leave the cores idle. -parallel overrides this.
	err = flag.Set("test.parallel", strconv.Itoa(runtime.GOMAXPROCS(0)+1))
	if err != nil {
		return 0, err
	}
	scratch, err := os.MkdirTemp("", "parlour-browser-")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(scratch)

	plainSite, gameSite = filepath.Join(scratch, "plain"), filepath.Join(scratch, "game")
	var builds errgroup.Group
	builds.Go(func() error { return dist("web", "-o", plainSite) })
	builds.Go(func() error { return dist("web", "-o", gameSite, "-game", filepath.Join("testdata", "game")) })
	err = builds.Wait()
	if err != nil {
		return 0, err
	}

	// To optimise WebAssembly costs a short test a quarter of its time, and gains it nothing.
	process, stop, err := startChromium("--liftoff-only")
	if err != nil {
		return 0, err
	}
	defer stop()
	sharedChromium = process
	return m.Run(), nil
}

func dist(args ...string) error {
	output, err := exec.Command("go", append([]string{"run", "parlour/tools/dist"}, args...)...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("dist %v: %w\n%s", args, err, output)
	}
	return nil
}
