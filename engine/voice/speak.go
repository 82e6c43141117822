package voice

import (
	"cmp"
	"context"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/formats/recording"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/problem"
	"parlour/engine/sound"
	"parlour/engine/ui"
	"parlour/engine/voice/speech"
)

// Utterance is something to be spoken. If it has a recording, that is preferred to a system voice.
type Utterance struct {
	Text, Language string
	Recording      *cards.File
	// Column is where a text with no language comes from, so that the language can be given to all of that column.
	Column cards.ColumnID
}

// ForCard is one side of a card. A picture, or a side with no text, is never replaced
// by another side, which may be the one that the player is to guess.
func ForCard(set cards.Set, card cards.Card, side cards.Side) Utterance {
	u := Utterance{Text: card.Text(side), Language: set.Language(side)}
	if u.Text != "" && u.Language == "" && side >= cards.WordSide {
		u.Column = set.ColumnID(side)
	}
	// A deck may repeat its default names in the column for their language. The recording fits both.
	isRepeat := set.Deck && u.Text != "" && u.Language != "" &&
		u.Language == set.Language(set.RecordedSide()) && strings.EqualFold(u.Text, card.Text(set.RecordedSide()))
	if side == set.RecordedSide() || isRepeat {
		u.Recording = card.Recording
	}
	return u
}

// IsEmpty reports whether there is nothing to speak.
func (u Utterance) IsEmpty() bool { return u.Text == "" && u.Recording == nil }

// NeedsLanguage reports whether the text could be spoken if its column had a language.
func (u Utterance) NeedsLanguage() bool {
	return u.Language == "" && u.Recording == nil && u.Column != 0
}

// Speak speaks in place of the word before, or tells the player why it cannot.
func (v *Voice) Speak(u Utterance) { v.speak(u, true) }

// SpeakIfEnabled is Speak if the setting speech is on, but tells of no failure.
func (v *Voice) SpeakIfEnabled(u Utterance) {
	if prefs.Speech.Get(v.parts.Prefs) {
		v.speak(u, false)
	}
}

// PlayRecordingOrSpeak is SpeakIfEnabled, but a recording is played whenever sound is on.
func (v *Voice) PlayRecordingOrSpeak(u Utterance) {
	if u.Recording != nil && v.isAudible() {
		v.speak(u, false)
		return
	}
	v.StopSpeaking() // The song of the card before would be taken for this one's.
	v.SpeakIfEnabled(u)
}

func (v *Voice) isAudible() bool {
	return prefs.Sound.Get(v.parts.Prefs) && prefs.Volume.Get(v.parts.Prefs) > 0
}

// CanSpeak reports whether there is a recording, or a voice is known. The first
// call has the voices listed, and the screen is described anew when they are.
func (v *Voice) CanSpeak(u Utterance) bool {
	v.Prepare()
	_, hasVoice := v.voices.known(u.Language)
	return u.Recording != nil || hasVoice && speech.Plain(u.Text) != ""
}

// Obstacle tells why a word would not be heard. It is nil if it would, and while the voices are being listed.
func (v *Voice) Obstacle(u Utterance) error {
	switch {
	case u.IsEmpty():
		return nil
	case !prefs.Sound.Get(v.parts.Prefs):
		return locale.NewMessage("speech.sound-off")
	case prefs.Volume.Get(v.parts.Prefs) == 0:
		return locale.NewMessage("speech.no-volume")
	case v.CanSpeak(u):
		return nil
	case u.Language == "":
		return locale.NewMessage("speech.no-language")
	case v.parts.System.Voices != nil && v.voices.latest.Load() == nil:
		return nil
	}
	return v.noVoiceFor(u.Language)
}

func (v *Voice) noVoiceFor(language string) error {
	name := cmp.Or(alphabet.For(language).Name, language)
	return locale.NewMessage("speech.no-voice", name, locale.NewMessage(v.parts.System.Advice))
}

// Prepare has the system's voices listed in the background, since a word may soon be spoken.
func (v *Voice) Prepare() { v.voices.prepare() }

// StopSpeaking ends the word that is being spoken, or is on its way.
func (v *Voice) StopSpeaking() {
	if v.stopWord != nil {
		v.stopWord()
		v.stopWord, v.playing = nil, nil
		v.parts.Speaker.PlayVoice(nil, 0)
	}
}

// begin ends the word before, and notes the new one.
func (v *Voice) begin(u Utterance) {
	v.StopSpeaking()
	v.heard.Spoke = &ui.Speech{Text: u.Text, Language: u.Language}
	v.hasEffect = false
}

// afterEffect puts a pause before a recording, so that it does not drown the effect of the same move.
func afterEffect(pcm []byte) []byte {
	const pause = 4 * (sound.Rate * 6 / 10) // 0.6 s, in bytes
	return append(make([]byte, pause, pause+len(pcm)), pcm...)
}

func (v *Voice) speak(u Utterance, isAsked bool) {
	if u.IsEmpty() {
		return
	}
	v.begin(u)
	tell := func(cause error) {
		if cause != nil && isAsked {
			v.parts.Toast(v.parts.Prefs.Language().Explain(cause))
		}
	}
	volume := prefs.Volume.Get(v.parts.Prefs)
	switch {
	case !prefs.Sound.Get(v.parts.Prefs):
		tell(locale.NewMessage("speech.sound-off"))
	case volume == 0:
		tell(locale.NewMessage("speech.no-volume"))
	case u.Recording == nil && u.Language == "":
		tell(locale.NewMessage("speech.no-language"))
	default:
		ctx, stop := context.WithCancel(context.Background())
		v.stopWord = stop
		v.parts.Jobs.Background(func() func() {
			pcm, err := v.utter(ctx, u, sound.Gain(volume), isAsked)
			return func() {
				if ctx.Err() != nil {
					return
				}
				tell(err)
				if pcm != nil && u.Recording != nil && v.hasEffect {
					pcm = afterEffect(pcm)
				}
				if pcm != nil {
					v.parts.Speaker.PlayVoice(pcm, volume)
				}
			}
		})
	}
}

// utter returns the sound of an utterance, and blocks. If the recording cannot be decoded, it
// falls back to a system voice, but still returns the recording's error.
func (v *Voice) utter(ctx context.Context, u Utterance, gain float64, isAsked bool) ([]byte, error) {
	if u.Recording == nil {
		return v.synthesize(ctx, u, gain, isAsked)
	}
	pcm, err := v.decode(u.Recording)
	if err != nil {
		failure := problem.From("", err)
		failure.File = u.Recording.Name
		pcm, _ = v.synthesize(ctx, u, gain, false)
		return pcm, failure
	}
	return pcm, nil
}

func (v *Voice) decode(file *cards.File) ([]byte, error) {
	read, err := recording.ReadStart(file.FS, file.Path)
	if err != nil {
		return nil, err
	}
	return read.PCM(v.parts.System.DecodeMP3)
}

func (v *Voice) synthesize(ctx context.Context, u Utterance, gain float64, isAsked bool) ([]byte, error) {
	voice, found := v.voices.find(u.Language, isAsked)
	text := speech.Plain(u.Text)
	switch {
	case !found:
		return nil, v.noVoiceFor(u.Language)
	case text == "" || ctx.Err() != nil:
		return nil, ctx.Err()
	}
	pcm, err := voice.Say(ctx, text, gain)
	if err != nil {
		return nil, locale.NewMessage("speech.failed", err)
	}
	return pcm, nil
}
