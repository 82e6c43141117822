//go:build e2e

package browser

import (
	"testing"

	"parlour/engine/formats/share"
)

// standInDetector takes the place of the BarcodeDetector that Chromium lacks on Linux. It sees window.code in any
// picture that the camera has really delivered.
const standInDetector = `
	window.BarcodeDetector = class {
		static getSupportedFormats = async () => ["qr_code"];
		detect = async (video) => (video.videoWidth > 0 && window.code ? [{ rawValue: window.code }] : []);
	};`

func TestCodesAreReadFromChromiumsFakeCamera(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.inject(watchMicrophone + standInDetector)
	b.open("?scene=menu")
	b.press("classes", "new-class")
	b.untilFocus("text")
	b.write("3A")
	b.press("pupils")
	b.write("Ada")
	b.press("ok", "collect")
	b.untilScreen("classes", "collect")
	b.screenshot("collect")
	b.press("scan")
	b.until(`document.querySelector("#camera-picture video")?.currentTime > 0`)
	for _, name := range []string{"Ada", "Bo"} {
		words := []share.WordResult{{Card: 1, Word: "otter", Right: 2, Known: true}}
		fragment, err := share.EncodeResult(share.Result{Pupil: name, Name: name, Set: "sea", Words: words})
		b.must(err)
		b.run(`window.code = §`, b.host.home+"#"+fragment)
		b.untilText("message", name+" knows 1 of 1")
	}
	b.untilValue("camera-picture", "2")
	b.screenshot("camera")
	b.expect(`stream.active`)
	b.press("close")
	b.until(`!stream.active && !document.querySelector("video")`)
}
