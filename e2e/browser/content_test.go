//go:build e2e

package browser

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"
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
