//go:build e2e

package browser

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"parlour/engine/formats/pictures/picturetest"
)

// photoFolder is a folder of photos as large as a camera's.
func photoFolder(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "Holiday")
	for name, tint := range map[string]color.RGBA{"sea": {20, 90, 200, 255}, "sand": {230, 200, 90, 255}} {
		photo := image.NewRGBA(image.Rect(0, 0, 4000, 3000))
		draw.Draw(photo, image.Rect(500, 500, 3500, 2500), image.NewUniform(tint), image.Point{}, draw.Src)
		var file bytes.Buffer
		if err := jpeg.Encode(&file, photo, nil); err != nil {
			t.Fatal(err)
		}
		writeFile(t, filepath.Join(dir, name+".jpg"), file.Bytes())
	}
	return dir
}

func writeFile(t *testing.T, path string, data []byte) string {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

const countShrunk = `
	const shrink = parlourPage.shrink;
	window.shrunk = [];
	parlourPage.shrink = async (...args) => {
		const card = await shrink(...args), {width, height} = await createImageBitmap(new Blob([card]));
		shrunk.push(width + "x" + height);
		return card;
	}`

func TestDroppedPhotosAreShrunkByTheBrowser(t *testing.T) {
	jpeg := writeFile(t, filepath.Join(t.TempDir(), "fox.jpg"), picturetest.JPEG(picturetest.Quarters(320, 200)))
	if output, err := exec.Command("heif-enc", "-o", jpeg+".heic", jpeg).CombinedOutput(); err != nil {
		t.Fatalf("heif-enc: %v\n%s", err, output)
	}
	b := inChromium(t, plainSite, desktop)
	b.open("")
	b.run(countShrunk)
	b.drop(photoFolder(t))
	b.untilText("dialog-title", "2 pictures")
	b.expect(`shrunk.join() === "512x384,512x384"`)
	b.press("keep")
	b.untilValue("item-1", "Holiday")

	b.drop(jpeg + ".heic") // Chromium has no decoder for it.
	b.untilText("message", "use Safari")
}
