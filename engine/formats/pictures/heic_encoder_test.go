//go:build system

package pictures

import (
	"flag"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"parlour/engine/formats/pictures/picturetest"
)

var writesHEIC = flag.Bool("write-heic", false, "make the files in testdata/heic anew")

// encodeHEIC runs heif-enc, of Debian's libheif-examples.
func encodeHEIC(t *testing.T, size image.Point, turn int) []byte {
	t.Helper()
	// Each orientation, applied to what its inverse made, gives the quarters back.
	inverse := map[int]orientation{1: 1, 3: 3, 6: 8, 8: 6}[turn]
	stored := inverse.apply(shrink(picturetest.Quarters(size.X, size.Y), CardSize))
	from, to := filepath.Join(t.TempDir(), "a.jpg"), filepath.Join(t.TempDir(), "a.heic")
	if *writesHEIC {
		to = heicPath(size.X, size.Y, turn)
	}
	if err := os.WriteFile(from, picturetest.WithEXIF(picturetest.JPEG(stored), turn), 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := exec.Command("heif-enc", "-q", "80", "-p", "preset=ultrafast", "-o", to, from).CombinedOutput()
	if err != nil {
		t.Fatalf("heif-enc: %v\n%s", err, output)
	}
	data, err := os.ReadFile(to)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestHEICFromThisSystemsEncoder(t *testing.T) {
	for _, turn := range heicTurns {
		for _, size := range heicSizes {
			t.Run(fmt.Sprint(turn, size), func(t *testing.T) {
				wantUpright(t, encodeHEIC(t, size, turn), size, turn)
			})
		}
	}
	if *writesHEIC {
		encodeHEIC(t, image.Pt(80, 80), 1)
	}
}
