package library

import (
	"context"
	"io/fs"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/filetree"
	"parlour/engine/formats/wav"
	"parlour/engine/locale"
	"parlour/engine/platform"
	"parlour/engine/sound/trim"
	"parlour/engine/ui"
	"parlour/engine/voice"
)

const (
	recorderID = "record"
	takeName   = "voice.wav"
	// longestTake is in seconds. Every release plays that much of a recording.
	longestTake = 10
)

// recorderState is how far the recording of one card has come.
type recorderState int

const (
	idle recorderState = iota
	opening
	capturing
	reviewing
)

// recorder is the sheet where a voice is recorded for one card after another.
type recorder struct {
	sheet   *cardSheet // not shown itself; it holds the card's place, and edits the card
	onLeave func()
	isOnTop bool

	state      recorderState
	status     string              // the key of what the latest take came to, or ""
	microphone platform.Microphone // stays open between takes, so that a browser asks only once
	requests   int                 // counts the requests for the microphone, so that a late answer is known
	samples    []float32
	level      float64
	take       *cards.File // what is being reviewed
}

// recordButton opens the recorder at the first card of a set that has no recording.
func (l *scene) recordButton(s *ui.Screen, id string) ui.Button {
	button := l.openRecorderButton(s, func() { l.recordSet(id) })
	button.Disabled = button.Disabled || len(l.library.Set(id).Cards) == 0
	return button
}

func (l *scene) recordSet(id string) {
	e := &editor{scene: l, shell: l.shell, id: id, blank: cards.NewID()}
	e.openRecorder(e.place(max(0, nextUnrecorded(e.set(), 0))))
}

// Record comes from another scene to the recorder of a set, and calls done when the recorder is left.
func (l *Library) Record(id string, done func()) {
	open := func(shown *scene) {
		read := func(context.Context, func(float64)) error {
			_, err := l.library.Read(id)
			return err
		}
		shown.runJob("work.reading", read, func() {
			shown.recordSet(id)
			closeIt := shown.recorder.onLeave
			shown.recorder.onLeave = func() {
				closeIt()
				done()
			}
		})
	}
	enter := func() {
		l.whenOpen = open
		l.shell.Stage.Go(ui.LibraryScene)
	}
	if l.shell.IsLocked() {
		l.shell.AskParent(enter)
		return
	}
	enter()
}

func (l *scene) openRecorderButton(s *ui.Screen, press func()) ui.Button {
	return ui.Button{
		ID:       "record-voice",
		Label:    s.Translate("record.record"),
		Icon:     ui.IconMicrophone,
		Disabled: l.shell.Kiosk.IsVisitor(),
		Press:    press,
	}
}

func (e *editor) openRecorder(place cards.Place) {
	e.endTyping()
	r := &recorder{sheet: &cardSheet{scene: e.scene, editor: e, shell: e.shell, at: place}, isOnTop: true}
	receive, closeIt := e.scene.receive, e.shell.Stage.Open(r.describe)
	e.scene.recorder, e.scene.receive = r, r.takeFiles
	r.onLeave = func() {
		e.scene.recorder, e.scene.receive = nil, receive
		if e.sheet != nil {
			e.sheet.at = r.sheet.at
		}
		closeIt()
	}
}

// nextUnrecorded returns the first row from a given one on, and round again, whose card needs a recording, or -1.
func nextUnrecorded(set cards.Set, from int) int {
	for i := range set.Cards {
		row := (from + i) % len(set.Cards)
		if card := set.Cards[row]; card.Recording == nil && !card.IsEmpty() {
			return row
		}
	}
	return -1
}

func (r *recorder) leave() {
	r.discard()
	r.releaseMicrophone()
	r.onLeave()
}

func (r *recorder) turnTo(row int) {
	r.discard()
	r.sheet.at = r.sheet.editor.place(row)
}

func (r *recorder) takeFiles(files fs.FS) {
	r.discard()
	r.sheet.takeFiles(files)
}

// discard gives up the take, and says so if there was one.
func (r *recorder) discard() {
	shell := r.sheet.shell
	if r.state == capturing || r.state == reviewing {
		shell.Notices.Toast(shell.Prefs.Translate("record.not-kept"))
	}
	r.reset()
}

func (r *recorder) reset() {
	r.sheet.shell.Voice.StopSpeaking()
	r.requests++
	r.state = idle
	r.status = ""
	r.samples = nil
	r.level = 0
	r.take = nil
}

// releaseMicrophone also ends a take that is being made. It may be called on nil.
func (r *recorder) releaseMicrophone() {
	if r == nil {
		return
	}
	if r.state == opening || r.state == capturing {
		r.discard()
	}
	if r.microphone != nil {
		r.microphone.Close()
		r.microphone = nil
	}
}

// follow lets the microphone go when anything else is shown, however that came about. It may be called on nil.
func (r *recorder) follow(s *ui.Screen) {
	// A slow save is no reason to ask for the microphone again.
	if r == nil || s.Dialog == "progress" {
		return
	}
	r.isOnTop = s.Dialog == recorderID
	if !r.isOnTop {
		r.releaseMicrophone()
	}
}

func (r *recorder) start() {
	r.reset()
	if r.microphone != nil {
		// What was heard before the press is no part of the take.
		if _, ok := r.microphone.Read(); ok {
			r.state = capturing
			return
		}
		r.releaseMicrophone()
	}
	r.state = opening
	shell, request := r.sheet.shell, r.requests
	open := shell.Window.Device().OpenMicrophone
	shell.Jobs.Background(func() func() {
		microphone, err := open()
		return func() { r.opened(request, microphone, err) }
	})
}

func (r *recorder) opened(request int, microphone platform.Microphone, err error) {
	isWanted := request == r.requests
	switch {
	case isWanted && err == nil:
		r.microphone = microphone
		r.state = capturing
	case isWanted:
		r.reset()
		r.sheet.shell.Notices.Show(err)
	case err == nil:
		microphone.Close()
	}
}

// tick takes what the microphone has heard, and reports whether the take goes on. It may be called on nil.
func (r *recorder) tick() bool {
	if r == nil || r.state != capturing {
		return false
	}
	heard, ok := r.microphone.Read()
	if !ok {
		r.reset()
		r.releaseMicrophone()
		r.sheet.shell.Notices.Show(locale.NewMessage("record.failed"))
		return true
	}
	if len(heard) == 0 {
		return true
	}
	const fall = 0.06 // The meter sinks slowly, so that it does not flicker.
	r.level = max(trim.Meter(heard), r.level-fall)
	rate := r.microphone.Rate()
	before := len(r.samples)
	r.samples = append(r.samples, heard[:min(len(heard), longestTake*rate-before)]...)
	isCheckDue := 5*before/rate != 5*len(r.samples)/rate // Five times a second is often enough.
	if len(r.samples) == longestTake*rate || isCheckDue && trim.HasFinished(r.samples, rate) {
		r.stop()
	}
	return true
}

// stop ends the take, and plays it back.
func (r *recorder) stop() {
	if r.state != capturing {
		r.reset()
		return
	}
	rate := r.microphone.Rate()
	rest, _ := r.microphone.Read() // A device that has gone is noticed at the next take.
	samples := slices.Concat(r.samples, rest)
	cleaned, isHeard := trim.Clean(samples[:min(len(samples), longestTake*rate)], rate)
	r.reset()
	if !isHeard {
		r.tell("record.silent")
		return
	}
	file := wav.EncodeSpeech(cleaned.Samples, rate)
	r.take = &cards.File{FS: filetree.OneFile(takeName, file), Path: takeName, Name: takeName}
	r.state = reviewing
	if cleaned.IsClipped {
		r.tell("record.too-loud")
	}
	r.listen()
}

func (r *recorder) tell(key string) {
	r.status = key
	r.sheet.shell.Voice.AnnounceText(key)
}

// audible is the take, or else the card's own recording, or nil.
func (r *recorder) audible() *cards.File {
	if r.state == idle {
		return r.sheet.card().Recording
	}
	return r.take
}

func (r *recorder) listen() { r.sheet.shell.Voice.Speak(voice.Utterance{Recording: r.audible()}) }

// keep gives the card the take. If that cannot be stored, it stays on the sheet, to be kept later.
func (r *recorder) keep() {
	c, place, take := r.sheet, r.sheet.at, r.take
	var stored *cards.File
	c.scene.runJob("work.saving", func(context.Context, func(float64)) (err error) {
		stored, err = c.scene.library.AddRecording(c.editor.id, take.FS, take.Path)
		return err
	}, func() {
		c.changeCard("step.recording", place, func(card cards.Card) cards.Card {
			card.Recording = stored
			return card
		})
		r.reset()
		r.goOn()
	})
}

func (r *recorder) goOn() {
	c := r.sheet
	row := nextUnrecorded(c.editor.set(), c.at.Index+1)
	if row < 0 {
		r.tell("record.all-done")
		c.shell.Stage.Focus("close")
		return
	}
	r.turnTo(row)
	c.shell.Voice.Announce(c.editor.cardName(c.at))
}

// showEdit brings an edit into view after an Undo or a Redo.
func (l *scene) showEdit(where spot) {
	r := l.recorder
	if r == nil || !r.isOnTop {
		l.editor.show(where)
		return
	}
	if row := r.sheet.editor.set().Find(where.Place); where.Index >= 0 && row >= 0 {
		r.turnTo(row)
	}
}
