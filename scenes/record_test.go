package scenes_test

import (
	"math"
	"slices"
	"testing"

	"parlour/engine/formats/recording"
	"parlour/engine/input"
	"parlour/engine/locale"
	"parlour/engine/platform"
	"parlour/engine/ui"
)

// microphone hears only what a test says into it.
type microphone struct {
	unread        []float32
	users         int
	failure       error
	isUnplugged   bool
	isUnsupported bool
}

func (m *microphone) open() (platform.Microphone, error) {
	if m.failure != nil {
		return nil, m.failure
	}
	m.users++
	return m, nil
}

func (m *microphone) Rate() int { return 8000 }
func (m *microphone) Close()    { m.users-- }

func (m *microphone) Read() ([]float32, bool) {
	samples := m.unread
	m.unread = nil
	return samples, !m.isUnplugged
}

// speak makes a sound of some length, with a pause before and after it.
func (p *player) speak(seconds, pause float64) {
	m := &p.window.microphone
	word, silence := make([]float32, int(seconds*float64(m.Rate()))), make([]float32, int(pause*float64(m.Rate())))
	for i := range word {
		word[i] = float32(0.1 * math.Sin(float64(i)/4))
	}
	m.unread = slices.Concat(silence, word, silence)
	p.do()
}

// recorded returns how long each stored card's recording is, in tenths of a second.
func (p *player) recorded() (tenths []int) {
	for _, card := range p.stored().Cards {
		var read recording.Recording
		if card.Recording != nil {
			var err error
			read, err = recording.Read(card.Recording.FS, card.Recording.Path)
			if err != nil {
				p.t.Fatal(err)
			}
		}
		tenths = append(tenths, int(10*read.Seconds))
	}
	return tenths
}

func atRecorder(t *testing.T) *player {
	r := newRoom(t)
	r.glances = true
	p := r.start()
	p.drop(dropped("a.csv", "English;Svenska\nfox;räv\ndog;hund\ncat;katt\n"))
	p.click("keep", "item-1", "record-voice")
	return p
}

func TestASetIsRecordedWithSpaceAlone(t *testing.T) {
	p := atRecorder(t)
	same(t, []ui.Gesture{p.node("start-recording").Gesture}, ui.MicrophoneGesture)
	for _, word := range []string{"fox", "dog", "cat"} {
		p.reads("record-word", word)
		p.press(input.Space)
		p.speak(0.5, 1.5)
		p.until("the playback", func() bool { return len(p.window.voice) > 0 })
		p.press(input.Space)
		p.do()
	}
	p.reads("record-status", "Every card")
	same(t, []int{p.window.microphone.users}, 1)
	p.press(input.Space)
	p.at("library", "item")
	same(t, []int{p.window.microphone.users}, 0)
	same(t, p.recorded(), 8, 8, 8)
}

func TestARecordingThatWasReplacedComesBackWithUndo(t *testing.T) {
	p := atRecorder(t)
	p.click("start-recording")
	p.speak(0.5, 0.3)
	p.click("stop", "keep", "close", "edit", "picture-1", "record-voice")
	p.reads("record-status", "takes its place")
	p.click("start-recording")
	p.speak(1, 1.5)
	p.click("keep")
	same(t, p.recorded(), 13, 0, 0)
	p.click("undo")
	p.reads("record-word", "fox")
	same(t, p.recorded(), 8, 0, 0)
	p.click("close", "undo")
	p.at("library", "card")
	same(t, p.recorded(), 0, 0, 0)
}

func TestADoubleTapNeitherStopsNorKeepsNorRecords(t *testing.T) {
	p := atRecorder(t)
	p.doubleTap("start-recording")
	p.speak(0.5, 0.3)
	p.doubleTap("stop")
	p.doubleTap("keep")
	p.reads("record-word", "dog")
	p.node("start-recording")
}

func TestLeavingInMidRecordingLetsTheMicrophoneGo(t *testing.T) {
	for name, leave := range map[string]func(*player){
		"Back":          func(p *player) { p.press(input.Back) },
		"another scene": func(p *player) { p.program.Shell.GoToMenu() },
	} {
		p := atRecorder(t)
		p.click("start-recording")
		p.speak(0.5, 0.3)
		leave(p)
		p.do()
		if p.window.microphone.users != 0 || !p.hasSaid("not kept") {
			t.Errorf("after %s: %d users; %s", name, p.window.microphone.users, p)
		}
		same(t, p.recorded(), 0, 0, 0)
	}
}

func TestAMicrophoneThatOpensTooLateIsLetGo(t *testing.T) {
	p := atRecorder(t)
	p.tick(input.Event{Kind: input.Space})
	p.stage.Screen().Back()
	p.do()
	same(t, []int{p.window.microphone.users}, 0)
}

func TestATakeWaitsWhileTheDiskIsFull(t *testing.T) {
	p := atRecorder(t)
	p.click("start-recording")
	p.speak(0.5, 1.5)
	p.disk.FailAfter(0)
	p.click("keep", "ok")
	p.reads("record-word", "fox")
	p.disk.Recover()
	p.click("keep")
	same(t, p.recorded(), 8, 0, 0)
}

func TestTheMicrophoneStaysOpenThroughASlowSave(t *testing.T) {
	p := atRecorder(t)
	p.click("start-recording")
	p.speak(0.5, 1.5)
	release := p.slowDisk()
	p.click("keep")
	p.wait(30)
	p.at("library", "progress")
	release()
	p.reads("record-word", "dog")
	same(t, []int{p.window.microphone.users}, 1)
}

func TestAKiosksVisitorCannotRecord(t *testing.T) {
	owner := atRecorder(t)
	owner.end()
	p := owner.start("-kiosk")
	p.stage.Go(ui.LibraryScene) // No button leads a visitor there.
	p.do()
	p.click("item-1")
	same(t, []bool{p.node("record-voice").Disabled}, true)
}

func TestEachFailureToRecordIsExplained(t *testing.T) {
	p := atRecorder(t)
	m := &p.window.microphone
	m.failure = locale.NewMessage("record.refused")
	p.click("start-recording")
	p.reads("message", "may not use the microphone")
	m.failure = nil
	p.click("ok", "start-recording")
	p.speak(0, 6)
	p.reads("record-status", "Nothing was heard")
	p.click("start-recording")
	m.isUnplugged = true
	p.do()
	p.reads("message", "does not answer")
	same(t, []int{m.users}, 0)
	m.isUnsupported = true
	p.click("ok")
	p.reads("record-status", "WAV or MP3")
	p.lacks("start-recording")
}
