package scenes_test

import (
	"testing"

	"parlour/engine/formats/recording/recordingtest"
)

func TestSongsAloneArePlayedInMemoryWithSpeechOff(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	p.drop(dropped("Rain.wav", string(recordingtest.WAV(400, 0.2)), "Wind.wav", string(recordingtest.WAV(900, 0.2))))
	p.click("play-memory")
	if name := p.stored().Name; name != "My recordings" || len(p.cards()) != 4 {
		t.Fatalf("%q has the cards %q", name, p.cards())
	}
	first, second := p.hidden(true)
	p.turn(first)
	p.until("the recording", func() bool { return len(p.window.voice) > 0 })
	alone := len(p.window.voice)
	p.turn(second)
	p.until("the recording, after a pause for yes.wav", func() bool { return len(p.window.voice) > alone })
}

func TestListenOnACardStopsASong(t *testing.T) {
	t.Parallel()
	p := editing(t, "Rain.wav", string(recordingtest.WAV(400, 4)))
	p.click("picture-1", "listen")
	p.until("the song", func() bool { return len(p.window.voice) > 0 })
	p.reads("listen", "Stop")
	p.click("listen")
	p.reads("listen", "Listen")
	if p.window.voice != nil {
		t.Error("the song goes on")
	}
}

func TestAVoiceMemoOnACardIsExplained(t *testing.T) {
	t.Parallel()
	p := editing(t, "a.txt", "cat\n")
	p.click("picture-1")
	p.drop(dropped("memo.m4a", "\x00\x00\x00\x20ftypM4A "))
	p.reads("message", "memo.m4a", "recording", "WAV or MP3", "browser")
}
