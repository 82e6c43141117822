//go:build e2e && full

package browser

import "testing"

// standInGamepad is plugged in by push. Each push lasts for a number of polls, not for a time.
const standInGamepad = `
	const pad = {index: 0, id: "stand-in", mapping: "standard", axes: [0, 0, 0, 0],
		buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
	let pads = [], polled = () => {};
	navigator.getGamepads = () => { polled(); return pads; };
	const polls = (count) => new Promise((done) => { polled = () => --count || done(); });
	window.push = async (control) => {
		pads = [pad];
		await polls(3);
		if (control === "stick right") pad.axes[0] = 1;
		else pad.buttons[{A: 0, B: 1, start: 9, down: 13, right: 15}[control]] = {pressed: true, value: 1};
		await polls(4);
		pad.axes[0] = 0;
		pad.buttons.fill({pressed: false, value: 0});
		await polls(3);
	};`

func TestAGamepadThatIsPluggedInLaterPlaysAGame(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.inject(standInGamepad)
	b.open("?rows=1&columns=2&delay=0.2s")
	push := func(controls ...string) {
		for _, control := range controls {
			b.run(`await push(§)`, control)
		}
	}
	push("stick right", "A")
	b.untilFocus("card-0")
	push("start")
	b.untilFocus("item-new-game")
	push("B", "A", "right", "A")
	b.untilScreen("memory", "finished")
	push("right", "A")
	b.untilScreen("menu", "")
}
