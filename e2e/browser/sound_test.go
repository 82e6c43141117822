//go:build e2e

package browser

import (
	"testing"
	"time"
)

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
		start(when) {
			this.peak = this.buffer.getChannelData(0).reduce((peak, level) => Math.max(peak, level));
			this.addEventListener("ended", () => this.hasEnded = true);
			sounds.push(this);
			super.start(when);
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

// patientSound gives each sound a minute more to start, since the page drops one that a busy machine has kept waiting.
const patientSound = `{
	window.extraPatience = 60000;
	let bridge;
	Object.defineProperty(window, "parlourPage", {get: () => bridge, set(given) {
		bridge = given;
		const {soundOutput} = bridge;
		bridge.soundOutput = (...args) => {
			const output = soundOutput(...args), play = output.play.bind(output);
			output.play = (channel, pcm, gain, patience) => play(channel, pcm, gain, patience + extraPatience);
			return output;
		};
	}});
}`

// openHangman starts a game with the word "planet", after the scripts.
func openHangman(t *testing.T, s screen, parameters string, scripts ...string) *tab {
	b := inChromium(t, plainSite, s)
	b.inject(patientSound)
	for _, script := range scripts {
		b.inject(script)
	}
	b.open("?scene=hangman&name=Ada" + parameters + b.linkTo("planet"))
	b.untilValue("word", "______")
	return b
}

func TestSoundRestsAndTheNextOneIsWhole(t *testing.T) {
	b := openHangman(t, desktop, "", recordSound, skippableTime)
	b.write("p")
	b.until(`sounds[0]?.peak > 0.01`)
	b.skip(25 * time.Second)
	b.until(`contexts[0].state === "suspended"`)

	b.write("l")
	b.until(`sounds[1]?.hasEnded`)
	b.expect(`!sounds[1].wasStopped && sounds[1].peak === sounds[0].peak && contexts.length === 1`)
}
