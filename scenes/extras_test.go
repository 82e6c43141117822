package scenes_test

import (
	"bytes"
	"testing"

	"parlour/assets"
	"parlour/engine/prefs"
	"parlour/engine/sound"
	"parlour/engine/ui"
)

// soundsInForce starts a player's sounds, and returns what tells whether yes sounds like no.
func soundsInForce(p *player) (areAlike func() bool) {
	var effects map[sound.Name][]byte
	p.program.LoadSounds(func(loaded map[sound.Name][]byte) { effects = loaded })
	p.until("the sounds", func() bool { return effects != nil })
	return func() bool { return bytes.Equal(effects[sound.Yes], effects[sound.No]) }
}

func TestADropsSoundsAndSettingsAreOfferedKeptAndUndone(t *testing.T) {
	no, _ := assets.Sounds.ReadFile("no.wav")
	game := dropped(
		"Words/week.txt",
		"fox\nowl\n",
		"yes.wav",
		string(no),
		"settings.json",
		`{"volume": 30, "kiosk": {"pin": "4711", "locked": ["language"]}, "share": {"site": "example.com"}}`,
	)
	r := newRoom(t)
	p := r.start()
	areAlike := soundsInForce(p)
	expect := func(hasOwn bool, volume int) {
		t.Helper()
		settings := p.program.Shell.Prefs
		if areAlike() != hasOwn || prefs.Volume.Get(settings) != volume ||
			prefs.Pin.Get(settings)+prefs.ShareSite.Get(settings) != "" {
			t.Fatalf(
				"own sounds: %v, volume %d, PIN %q",
				areAlike(),
				prefs.Volume.Get(settings),
				prefs.Pin.Get(settings),
			)
		}
	}
	p.drop(game)
	p.click("keep")
	expect(false, 100)

	p.drop(game)
	p.click("extras", "use-sounds", "use-settings")
	p.reads("extras-list", "yes.wav · volume: 30")
	p.click("close", "keep")
	expect(true, 30)
	p.click("undo")
	expect(false, 100)

	p.drop(dropped("yes.wav", string(no), "settings.json", `{"volume": 40}`))
	p.click("keep")
	p.end()
	p = r.start("-scene", ui.MenuScene)
	areAlike = soundsInForce(p)
	expect(true, 40)
	p.stage.Go(ui.SettingsScene)
	p.do()
	p.click("standard-sounds")
	expect(false, 40)
	p.end()
	p = r.start()
	areAlike = soundsInForce(p)
	expect(false, 40)
}
