//go:build e2e

package browser

import "time"

// skippableTime lets a test put the page's clock forward. The timers follow it, the program's too.
const skippableTime = `{
	const now = performance.now.bind(performance), later = setTimeout.bind(window), cancel = clearTimeout.bind(window);
	const timers = new Map();
	let skipped = 0, lastID = 0;
	performance.now = () => now() + skipped;
	const arm = (timer) => {
		cancel(timer.real);
		timer.real = later(() => {
			timer.due += timer.delay;
			if (timer.repeats) arm(timer);
			else timers.delete(timer.id);
			timer.callback();
		}, Math.ceil(timer.due - performance.now()));
	};
	const starter = (repeats) => (callback, delay = 0) => {
		const timer = {id: ++lastID, callback, delay, repeats, due: performance.now() + delay};
		timers.set(timer.id, timer);
		arm(timer);
		return timer.id;
	};
	window.setTimeout = starter(false);
	window.setInterval = starter(true);
	window.clearTimeout = window.clearInterval = (id) => {
		cancel(timers.get(id)?.real);
		timers.delete(id);
	};
	window.skipTime = (milliseconds) => {
		skipped += milliseconds;
		timers.forEach(arm);
		return new Promise((resolve) => later(resolve));
	};
}`

// skip lets time pass at once, and fires the timers that are then due. It needs skippableTime.
func (b *tab) skip(d time.Duration) {
	b.t.Helper()
	b.run(`await skipTime(§)`, d.Milliseconds())
}

// hurry lets a frame pass that counts for several, as on a slow machine. It needs skippableTime.
const hurry = `await skipTime(100).then(() => new Promise(requestAnimationFrame))`

// hurryUntil is until, with time going about five times as fast.
func (b *tab) hurryUntil(condition string) {
	b.t.Helper()
	b.until(`await (async () => {
		for (let frame = 0; frame < 30 && !(` + condition + `); frame++) ` + hurry + `;
		return ` + condition + `;
	})()`)
}

// countFrames counts the frames that the page asks the browser for.
const countFrames = `
	const requestOriginal = requestAnimationFrame;
	window.framesAsked = 0;
	window.requestAnimationFrame = (callback) => (framesAsked++, requestOriginal(callback))`

// untilAsleep needs countFrames. A page that is awake asks for a frame within each of the browser's.
func (b *tab) untilAsleep() {
	b.t.Helper()
	b.until(`await (async (before) => {
		for (let frame = 0; frame < 6; frame++) await new Promise(requestOriginal);
		return framesAsked === before;
	})(framesAsked)`)
}

// rest skips time while the program sleeps, since one that is awake catches up on only five ticks.
// It needs skippableTime and countFrames.
func (b *tab) rest(d time.Duration) {
	b.t.Helper()
	b.untilAsleep()
	b.skip(d)
}
