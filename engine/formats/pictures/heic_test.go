package pictures

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"parlour/engine/formats/pictures/picturetest"
)

// encodeHEIC runs heif-enc, of Debian's libheif-examples.
func encodeHEIC(t *testing.T, jpeg []byte) []byte {
	t.Helper()
	from, to := filepath.Join(t.TempDir(), "a.jpg"), filepath.Join(t.TempDir(), "a.heic")
	if err := os.WriteFile(from, jpeg, 0o600); err != nil {
		t.Fatal(err)
	}
	if output, err := exec.Command("heif-enc", "-q", "80", "-p", "preset=ultrafast", "-o", to, from).CombinedOutput(); err != nil {
		t.Fatalf("heif-enc: %v\n%s", err, output)
	}
	data, err := os.ReadFile(to)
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

func TestHEICIsReadUpright(t *testing.T) {
	// Each orientation, applied to what its inverse made, gives the quarters back.
	for turn, inverse := range map[int]orientation{1: 1, 3: 3, 6: 8, 8: 6} {
		for _, size := range [][2]int{{320, 200}, {301, 203}} {
			t.Run(fmt.Sprint(turn, size), func(t *testing.T) {
				stored := inverse.apply(shrink(picturetest.Quarters(size[0], size[1]), CardSize))
				file := encodeHEIC(t, picturetest.WithEXIF(picturetest.JPEG(stored), turn))
				for _, picture := range []Picture{readOne(t, file), readOne(t, withOwnTurn(file, turn))} {
					if picture.Width != size[0] || picture.Height != size[1] || !picture.EndsWell() {
						t.Errorf("the header says %d × %d, and ends well: %v", picture.Width, picture.Height, picture.EndsWell())
					}
					card, err := picture.Decode()
					if err != nil {
						t.Fatal(err)
					}
					wantQuarters(t, card, size[0], size[1])
				}
			})
		}
	}
}

func TestAHEICThatIsCutShortIsAProblem(t *testing.T) {
	whole := encodeHEIC(t, picturetest.JPEG(picturetest.Quarters(320, 200)))
	for length := 12; length < len(whole); length += 7 {
		picture, err := Read(files{"a.heic": whole[:length]}.fs(), "a.heic")
		if err == nil {
			_, err = picture.Card(nil)
		}
		if keyOf(err) != "content.picture-heic" || picture.EndsWell() {
			t.Fatalf("with %d bytes, the error is %v", length, err)
		}
	}
}

func TestATinyHEICIsRefusedRatherThanMiscoloured(t *testing.T) {
	card, err := readOne(t, encodeHEIC(t, picturetest.JPEG(picturetest.Quarters(80, 80)))).Decode()
	if keyOf(err) != "content.picture-heic" {
		wantQuarters(t, card, 80, 80)
	}
}
