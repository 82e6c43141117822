//go:build e2e && full

package browser

import (
	"testing"
	"time"
)

func TestSoundIsResumedAtEveryGesture(t *testing.T) {
	b := openHangman(t, phone, "", recordSound, likeIOS)
	for i, stop := range []string{"interrupt", "suspend", "interrupt"} {
		b.press("key-" + "pla"[i:i+1])
		b.until(`sounds.length === §`, i+1)
		b.run(`await contexts[0][§]()`, stop)
		b.until(`sounds.at(-1).wasStopped`) // Or its remainder would be heard at the next gesture.
	}
	b.write("n")
	b.until(`sounds.length === 4`)
}

func TestSoundThatCannotStartIsDropped(t *testing.T) {
	b := openHangman(t, phone, "", recordSound, likeIOS, skippableTime)
	b.press("key-p")
	b.until(`sounds.length === 1`)
	b.run(`extraPatience = 0; await contexts[0].interrupt()`)
	b.run(
		`parlourPage.show = ((show) => (json) => { window.asked ||= JSON.parse(json).sound; show(json); })(parlourPage.show);
		document.dispatchEvent(new KeyboardEvent("keypress", {key: "l"}))`,
	) // Input that is no gesture.
	b.until(`window.asked === "yes"`)
	b.skip(3500 * time.Millisecond)
	b.press("menu-game")
	b.until(`contexts[0].state === "running" && document.getElementById("item-new-game")`)
	b.expect(`sounds.length === 1`)
}

func TestSoundChannelsMixAndReplace(t *testing.T) {
	b := openHangman(t, desktop, "&mute", recordSound)
	b.write("p")
	b.untilValue("word", "p_____")
	b.expect(`contexts.length === 0`) // A muted game leaves the device alone.

	b.run(`const output = parlourPage.soundOutput(48000, 20000);
		const minute = new Int16Array(2 * 48000 * 60).map((_, i) => i % 2 ? -8192 : 16384);
		window.play = (channel, isStop) => output.play(channel, isStop ? null : new Uint8Array(minute.buffer), 1, 60000);
		play(0); play(1)`)
	b.until(`sounds.length === 2`)
	b.expect(
		`sounds[0].buffer.duration === 60 && sounds[0].peak === 0.5 && sounds[0].buffer.getChannelData(1).at(-1) === -0.25`,
	)
	const stopped = `sounds.map((sound) => Number(Boolean(sound.wasStopped))).join("")`
	b.expect(stopped + ` === "00"`)
	b.run(`play(0)`)
	b.expect(stopped + ` === "100"`)
	b.run(`play(1, true)`)
	b.expect(stopped + ` === "110"`)
}

func TestSoundlessBrowserPlaysOn(t *testing.T) {
	b := openHangman(t, desktop, "", `delete window.AudioContext`)
	b.write("pl")
	b.untilValue("word", "pl____")
}
