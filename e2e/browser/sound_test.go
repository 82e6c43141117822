//go:build e2e

package browser

import "testing"

// recordSound keeps the page's contexts, and each sound that is started.
const recordSound = `{
	window.contexts = [];
	window.AudioContext = class extends AudioContext {
		constructor(options) {
			super(options);
			contexts.push(this);
		}
	};
	window.sounds = [];
	window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
		start() {
			this.peak = this.buffer.getChannelData(0).reduce((peak, level) => Math.max(peak, level));
			this.addEventListener("ended", () => this.hasEnded = true);
			sounds.push(this);
			super.start();
		}
		stop() {
			this.wasStopped = true;
			super.stop();
		}
	};
}`

// likeIOS is a stand-in for the contexts of iOS, which resume only inside a
// gesture's event and can be interrupted. It goes over recordSound.
const likeIOS = `{
	window.AudioContext = class extends AudioContext {
		#isInterrupted = false;
		get state() {
			return this.#isInterrupted ? "interrupted" : super.state;
		}
		interrupt() {
			this.#isInterrupted = true;
			return this.suspend();
		}
		resume() {
			if (!["touchend", "click", "keydown"].includes(window.event?.type)) return new Promise(() => {});
			this.#isInterrupted = false;
			return super.resume();
		}
	};
}`

// openHangman starts a game with the word "planet", after the scripts. No other test
// runs meanwhile, since the page drops a sound that a busy machine has kept waiting.
func openHangman(t *testing.T, s screen, parameters string, scripts ...string) *tab {
	b := newTab(t, quickChromium, newHost(t, plainSite), s)
	for _, script := range scripts {
		b.inject(script)
	}
	b.open("?scene=hangman&name=Ada" + parameters + b.linkTo("planet"))
	b.untilValue("word", "______")
	return b
}

// restSooner takes 15 s off the wait of 20 s or a little more, after which the page lets the device rest.
const restSooner = `{
	const later = setTimeout;
	window.setTimeout = (callback, delay) => later(callback, delay >= 20000 && delay < 25000 ? delay - 15000 : delay);
}`

func TestSoundRestsAndTheNextOneIsWhole(t *testing.T) {
	b := openHangman(t, desktop, "", recordSound, restSooner)
	b.write("p")
	b.until(`sounds[0]?.peak > 0.01`)
	b.until(`contexts[0].state === "suspended"`)

	b.write("l")
	b.until(`sounds[1]?.hasEnded`)
	b.expect(`!sounds[1].wasStopped && sounds[1].peak === sounds[0].peak && contexts.length === 1`)
}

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
	b := openHangman(t, phone, "", recordSound, likeIOS)
	b.press("key-p")
	b.until(`sounds.length === 1`)
	b.run(`await contexts[0].interrupt()`)
	b.run(`parlourPage.show = ((show) => (json) => { window.asked ||= JSON.parse(json).sound; show(json); })(parlourPage.show);
		document.dispatchEvent(new KeyboardEvent("keypress", {key: "l"}))`) // Input that is no gesture.
	b.until(`window.asked === "yes"`)
	b.run(`await new Promise((resolve) => setTimeout(resolve, 3500))`)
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
	b.expect(`sounds[0].buffer.duration === 60 && sounds[0].peak === 0.5 && sounds[0].buffer.getChannelData(1).at(-1) === -0.25`)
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
