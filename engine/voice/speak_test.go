package voice

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"parlour/engine/cards"
	"parlour/engine/formats/recording/recordingtest"
	"parlour/engine/formats/words"
	"parlour/engine/jobs"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/sound"
	"parlour/engine/storage"
	"parlour/engine/ui"
	"parlour/engine/voice/speech"
)

// listener stands in for the speaker and the system, whose PCM is the language and the text.
type listener struct {
	*Voice
	t         *testing.T
	jobs      *jobs.Runner
	prefs     *prefs.Prefs
	languages []string
	listings  int
	changed   func()
	events    []string
}

func newListener(t *testing.T, languages ...string) *listener {
	l := &listener{t: t, languages: languages, jobs: jobs.New(func() {}, func(problems ...error) { t.Error(problems) })}
	l.prefs, _ = prefs.Open(
		prefs.NewSchema(words.Decode),
		prefs.Sources{Data: new(storage.Volatile), System: locale.English},
		storage.NewQueue(func(...error) {}),
	)
	l.Voice = New(Parts{
		Speaker: l,
		Prefs:   l.prefs,
		Jobs:    l.jobs,
		Toast:   func(sentence string) { l.events = append(l.events, sentence) },
		System: speech.System{
			Voices: l.list,
			Advice: "speech.get-linux",
			Watch:  func(changed func()) { l.changed = changed },
		},
	})
	return l
}

func (l *listener) list(context.Context) (voices []speech.Voice) {
	l.listings++
	for _, language := range l.languages {
		voices = append(
			voices,
			speech.Voice{Language: language, Say: func(ctx context.Context, text string, _ float64) ([]byte, error) {
				switch text {
				case "slow":
					<-ctx.Done()
				case "broken":
					return nil, errors.New("out of breath")
				}
				return []byte(language + ":" + text), nil
			}},
		)
	}
	return voices
}

func (l *listener) Play(sound.Name, int) {}

func (l *listener) QueueVoice([]byte, int) { l.events = append(l.events, "more") }

func (l *listener) PlayVoice(pcm []byte, volume int) {
	switch {
	case pcm == nil:
		l.events = append(l.events, "stop")
	case len(pcm) > 1000:
		l.events = append(l.events, "recording")
	default:
		l.events = append(l.events, fmt.Sprint(string(pcm), " at ", volume))
	}
}

// expect waits for the work, and wants events that begin as these do.
func (l *listener) expect(want ...string) {
	l.t.Helper()
	for l.jobs.Wait(time.Minute); l.jobs.Deliver(); {
		l.jobs.Wait(time.Minute)
	}
	matches := len(l.events) == len(want)
	for i := 0; matches && i < len(want); i++ {
		matches = strings.HasPrefix(l.events[i], want[i])
	}
	if !matches {
		l.t.Errorf("got %q, want %q", l.events, want)
	}
	l.StopSpeaking()
	l.events = nil
}

var horse = Utterance{Text: "häst", Language: "sv"}

func recorded(data []byte) Utterance {
	return Utterance{
		Text:      "häst",
		Language:  "sv",
		Recording: &cards.File{FS: fstest.MapFS{"1.wav": {Data: data}}, Path: "1.wav", Name: "häst.wav"},
	}
}

func TestListenSpeaksOrSaysWhyNot(t *testing.T) {
	l := newListener(t, "en", "sv-SE")
	prefs.Volume.Set(l.prefs, 70)
	nameless := Utterance{Recording: recorded(recordingtest.WAV(400, 0.1)).Recording}
	for u, want := range map[Utterance][]string{
		horse:                                 {"sv-SE:häst at 70"},
		{Text: "[[a]]\nb", Language: "en"}:    {"en:a b at 70"},
		{Text: "żółw", Language: "pl"}:        {"There is no voice for this language (Polski). Install the package espeak-ng"},
		{Text: "häst"}:                        {"Choose a language for these words"},
		{Text: "broken", Language: "en"}:      {"The word could not be spoken: out of breath"},
		recorded(recordingtest.WAV(400, 0.1)): {"recording"},
		nameless:                              {"recording"},
		recorded([]byte("no sound")):          {"häst.wav: this recording is damaged", "sv-SE:häst"},
	} {
		l.Speak(u)
		l.expect(want...)
		if *l.Heard().Spoke != (ui.Speech{Text: u.Text, Language: u.Language}) {
			t.Errorf("%v is not in the trace", u)
		}
	}
	prefs.Volume.Set(l.prefs, 0)
	l.Speak(horse)
	l.expect("The volume is 0")
	prefs.Sound.Set(l.prefs, false)
	l.Speak(horse)
	l.expect("Sound is off")
}

func TestUnaskedSpeechNeedsItsSettingAndTellsOfNothing(t *testing.T) {
	l := newListener(t, "sv")
	l.BeforeSceneChange("a game")
	l.SpeakIfEnabled(horse)
	l.expect()
	if l.Heard().Spoke != nil || l.listings > 0 {
		t.Error("speech is off")
	}
	prefs.Speech.Set(l.prefs, true)
	for _, u := range []Utterance{{Text: "a"}, {Text: "a", Language: "pl"}, {Text: "broken", Language: "sv"}} {
		l.SpeakIfEnabled(u)
		l.expect()
		if l.Heard().Spoke == nil || l.listings > 1 {
			t.Errorf("%v is not in the trace, or there were %d listings", u, l.listings)
		}
	}
	l.SpeakIfEnabled(recorded(nil))
	l.expect("sv:häst")
	prefs.Sound.Set(l.prefs, false)
	l.SpeakIfEnabled(horse)
	l.expect()
}

func TestAWordIsEndedByTheNextAndByLeaving(t *testing.T) {
	l, slow := newListener(t, "sv"), Utterance{Text: "slow", Language: "sv"}
	l.Speak(slow)
	l.Speak(horse)
	l.expect("stop", "sv:häst")
	for _, end := range []func(){func() { l.BeforeSceneChange("menu") }, l.Close} {
		l.Speak(slow)
		end()
		l.expect("stop")
	}
}

func TestVoicesThatComeLaterAreFound(t *testing.T) {
	l := newListener(t)
	l.Prepare()
	l.expect()
	if l.CanSpeak(horse) || !l.CanSpeak(recorded(nil)) {
		t.Error("only the recording can be spoken")
	}
	l.languages = []string{"sv"}
	l.changed()
	l.expect()
	if !l.CanSpeak(horse) || l.CanSpeak(Utterance{Language: "sv"}) {
		t.Error("the voice that arrived can speak a word")
	}
	l.languages = []string{"pl"} // A desktop does not tell.
	l.Speak(Utterance{Text: "kot", Language: "pl"})
	l.expect("pl:kot")
}

func TestARecordingBelongsToTheFirstColumn(t *testing.T) {
	card := cards.Card{Texts: []string{"älg", "moose", "älg", "älg"}, Recording: &cards.File{}}
	set := cards.Set{
		Deck: true,
		Columns: []cards.Column{
			{Language: "sv"},
			{Language: "en"},
			{Language: "sv"},
			{Language: "fi"},
			{Language: "de"},
		},
	}
	for side, want := range map[cards.Side]Utterance{
		0:                 {Text: "älg", Language: "sv", Recording: card.Recording},
		1:                 {Text: "moose", Language: "en"},
		2:                 {Text: "älg", Language: "sv", Recording: card.Recording},
		3:                 {Text: "älg", Language: "fi"},
		4:                 {Language: "de"},
		cards.PictureSide: {},
	} {
		if got := ForCard(set, card, side); got != want {
			t.Errorf("side %d is %v", side, got)
		}
	}
}
