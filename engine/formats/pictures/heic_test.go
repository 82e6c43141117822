package pictures

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"
)

// heicPath names a picture of quarters that has this size once it is turned as its EXIF says.
// TestHEICFromThisSystemsEncoder writes them.
func heicPath(width, height, turn int) string {
	return filepath.Join("testdata", "heic", fmt.Sprintf("%dx%d-exif%d.heic", width, height, turn))
}

func readHEIC(t *testing.T, width, height, turn int) []byte {
	t.Helper()
	data, err := os.ReadFile(heicPath(width, height, turn))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// withOwnTurn makes a file like an iPhone's, which says in a box what its EXIF says.
// Older versions of heif-enc write no such box, so it takes the place of one that is not needed.
func withOwnTurn(file []byte, exif int) []byte {
	if bytes.Contains(file, []byte("irot")) {
		return file
	}
	return bytes.Replace(file, []byte("pixi\x00"), append([]byte("irot"), map[int]byte{8: 1, 3: 2, 6: 3}[exif]), 1)
}

var (
	heicTurns = []int{1, 3, 6, 8}
	heicSizes = []image.Point{{320, 200}, {301, 203}}
)

func wantUpright(t *testing.T, file []byte, size image.Point, turn int) {
	t.Helper()
	for _, picture := range []Picture{readOne(t, file), readOne(t, withOwnTurn(file, turn))} {
		if picture.Width != size.X || picture.Height != size.Y || !picture.LooksComplete() {
			t.Errorf(
				"the header says %d × %d, and ends well: %v",
				picture.Width,
				picture.Height,
				picture.LooksComplete(),
			)
		}
		card, err := picture.Decode()
		if err != nil {
			t.Fatal(err)
		}
		wantQuarters(t, card, size.X, size.Y)
	}
}

func TestHEICIsReadUpright(t *testing.T) {
	for _, turn := range heicTurns {
		for _, size := range heicSizes {
			t.Run(fmt.Sprint(turn, size), func(t *testing.T) {
				wantUpright(t, readHEIC(t, size.X, size.Y, turn), size, turn)
			})
		}
	}
}

func TestAHEICThatIsCutShortIsAProblem(t *testing.T) {
	whole := readHEIC(t, 320, 200, 1)
	for length := 12; length < len(whole); length += 7 {
		picture, err := Read(files{"a.heic": whole[:length]}.fs(), "a.heic")
		if err == nil {
			_, err = picture.Card(nil)
		}
		if keyOf(err) != "content.picture-heic" || picture.LooksComplete() {
			t.Fatalf("with %d bytes, the error is %v", length, err)
		}
	}
}

func TestATinyHEICIsRefusedRatherThanMiscoloured(t *testing.T) {
	card, err := readOne(t, readHEIC(t, 80, 80, 1)).Decode()
	if keyOf(err) != "content.picture-heic" {
		wantQuarters(t, card, 80, 80)
	}
}
