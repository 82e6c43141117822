//go:build e2e && full

package browser

import (
	"os/exec"
	"path/filepath"
	"testing"

	"parlour/engine/formats/pictures/picturetest"
)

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
