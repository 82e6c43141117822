//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"parlour/e2e/desk"
)

func TestAVoiceIsRecordedThroughPulseAudio(t *testing.T) {
	r := newRoom(t, desk.Options{})
	server := r.newSoundServer()
	pactl := func(args ...string) string {
		output, err := server.command("pactl", args...).Output()
		must(t, err)
		return string(output)
	}
	g := r.start()
	reads := func(id, part string) {
		g.wait(id+" to read "+part, func(s desk.Screen) bool {
			return strings.Contains(s.Node(id).Label, part)
		})
	}
	g.see("menu", "")
	must(t, g.Drop(r.put("pets.txt", "cat\ndog\n")))
	g.click("keep", "item-1", "record-voice", "start-recording")
	reads("message", "PulseAudio")

	server.start()
	pactl("load-module", "module-null-source", "source_name=silent")
	pactl("set-default-source", "silent")
	g.click("ok", "start-recording")
	reads("record-status", "Say it now")
	g.key("space")
	reads("record-status", "Nothing was heard")
	g.click("close")
	g.until("the microphone to be let go", func() bool { return pactl("list", "short", "source-outputs") == "" })

	pactl("set-default-source", "t.monitor")
	g.click("record-voice", "start-recording")
	reads("record-status", "Say it now")
	must(t, server.command("paplay", r.put("word.wav", toneFile(400))).Run())
	reads("record-status", "Keep it")
	g.screenshot("review")
	g.key("space")
	reads("record-word", "dog")
	g.click("previous-card")
	heard := server.record()
	heard.awaitSilence()
	heard = server.record()
	g.click("listen")
	heard.awaitTones(400)
}
