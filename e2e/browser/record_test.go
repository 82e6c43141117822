//go:build e2e

package browser

import (
	"path/filepath"
	"testing"
)

// watchMicrophone notes each stream, and whether it was asked for inside the event of a key or a click.
const watchMicrophone = `
	const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
	navigator.mediaDevices.getUserMedia = async (wanted) => {
		window.askedIn = window.event?.type;
		return (window.stream = await ask(wanted));
	};`

func TestAVoiceIsRecordedFromChromiumsFakeMicrophone(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.inject(watchMicrophone)
	b.open("?scene=menu")
	b.press("library")
	b.pick(writeFile(t, filepath.Join(t.TempDir(), "pets.txt"), []byte("cat\ndog\n")))
	b.press("keep", "item-1", "record-voice")
	b.untilFocus("start-recording")
	b.keys(" ")
	b.untilText("record-status", "Say it now")
	b.expect(`askedIn === "keydown"`)
	b.screenshot("recording")
	// The device beeps without end, so the take runs to its full length.
	b.untilFocus("keep")
	b.keys(" ")
	b.untilText("record-word", "dog")
	b.press("previous-card")
	b.untilText("record-status", "has a recording")
	b.expect(`stream.active`)
	b.press("close")
	b.until(`!stream.active`)
}
