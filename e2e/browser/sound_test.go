//go:build e2e

package browser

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
