package practice

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/records"
	"parlour/engine/sound"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/engine/voice"
	"parlour/scenes/practice/rules"
)

// praiseTicks is how long a right answer stays.
const praiseTicks = 36

// asking is the card that is shown. It stays after the round has moved on, while its answer is looked at.
type asking struct {
	rules.Turn[records.Question]
	place   int
	card    cards.Card
	pairs   rules.Pairs
	choices []int // places in the set; none if the answer is typed
	field   ui.Field

	answered tick.Moment // 0 until it is
	verdict  rules.Verdict
	given    cards.Card // what was chosen or typed
	// The runes that differ, in what was typed and in the solution.
	wrongRunes, missedRunes []bool
}

func (a *asking) isPraised() bool   { return a.answered != 0 && a.verdict == rules.Right }
func (a *asking) isCorrected() bool { return a.answered != 0 && a.verdict != rules.Right }
func (a *asking) solution() string  { return a.card.Text(a.Card.Asked) }

// ask shows the round's next card, or its end.
func (p *scene) ask() {
	p.Stage.CloseAll()
	if p.Round.Over() {
		p.asking = nil
		p.showAllKnown()
		return
	}
	turn := p.Round.Current()
	a := &asking{Turn: turn, place: p.lesson.place(turn.Card), pairs: p.lesson.pairs(turn.Card)}
	a.card, a.field = p.lesson.Cards[a.place], ui.Field{Limit: 2 * rules.LongestTyped, Alphabet: p.lesson.Language(turn.Card.Asked)}
	p.asking = a
	language := p.Prefs.Language()
	sentences := []string{p.promptLabel(language), language.Translate("practice.type")}
	if turn.Step == rules.First || p.Chooses || !rules.CanBeTyped(a.solution()) {
		a.choices, sentences[1] = a.pairs.Choices(a.place, p.random()), language.Translate("practice.choose")
		for i := range a.choices {
			sentences = append(sentences, p.choiceLabel(language, i))
		}
	}
	p.Voice.Announce(strings.Join(sentences, ". "))
	if turn.Card.Shown != records.ByEar {
		p.Voice.SpeakUnasked(p.utterance())
	} else if p.Way == byEar && p.lesson.hasHints || p.canHear() {
		p.Voice.Speak(p.utterance())
	}
}

// utterance is what Listen says: the prompt, and the solution only where that is the question or has been shown.
func (p *scene) utterance() voice.Utterance {
	a := p.asking
	side := a.Card.Shown
	if side == records.ByEar || a.answered != 0 && a.Card.Asked != cards.PictureSide {
		side = a.Card.Asked
	}
	u := voice.Of(*p.lesson.Set.Set, a.card, side)
	if side == a.Card.Shown && a.answered == 0 && p.promptText() != u.Text {
		return voice.Utterance{Text: p.promptText(), Language: u.Language}
	}
	return u
}

func (p *scene) canHear() bool {
	word := voice.Of(*p.lesson.Set.Set, p.asking.card, p.asking.Card.Asked)
	return p.Voice.CanSpeak(word) && prefs.Sound.Get(p.Prefs) && prefs.Volume.Get(p.Prefs) > 0
}

// promptText is "" where a picture or a voice does the asking.
func (p *scene) promptText() string {
	a := p.asking
	if a.Card.Shown == records.ByEar && !p.canHear() || a.Card.Shown == cards.PictureSide && p.Pictures.Failure(a.card.Picture) != nil {
		return withGaps(a.solution())
	}
	return withoutAnswer(a.card.Text(a.Card.Shown), a.solution())
}

func (p *scene) promptLabel(language locale.Language) string {
	switch text := p.promptText(); {
	case text != "":
		return text
	case p.asking.Card.Shown == records.ByEar:
		return language.Translate("practice.what-heard")
	}
	return language.Translate("practice.what-seen")
}

// choiceLabel does not name a picture, since its name is the prompt.
func (p *scene) choiceLabel(language locale.Language, i int) string {
	if a := p.asking; a.Card.Asked != cards.PictureSide {
		return strconv.Itoa(i+1) + ": " + p.lesson.Cards[a.choices[i]].Text(a.Card.Asked)
	}
	return language.Translate("practice.picture", i+1)
}

func (p *scene) choose(i int) {
	a := p.asking
	if a.answered != 0 || i < 0 || i >= len(a.choices) {
		return
	}
	if a.given = p.lesson.Cards[a.choices[i]]; a.choices[i] == a.place {
		a.verdict = rules.Right
	}
	p.conclude()
}

// check takes an empty answer for not knowing.
func (p *scene) check() {
	a := p.asking
	if a.answered != 0 {
		return
	}
	typed := a.field.Value()
	a.given, a.verdict = cards.Card{}.WithText(a.Card.Asked, typed), a.pairs.Speller.Judge(typed, a.pairs.Answers(a.place)...)
	if typed != "" {
		a.wrongRunes, a.missedRunes = a.pairs.Speller.Differences(typed, a.solution())
	}
	p.conclude()
}

func (p *scene) conclude() {
	a, knownBefore := p.asking, p.Round.Known
	a.answered = p.Stage.Now()
	p.record(a, a.isPraised())
	if a.isPraised() {
		p.Voice.Play(sound.Yes)
		p.Voice.AnnounceText("practice.say-right")
		if p.Round.Known > knownBefore { // "Right. You know 0 of 2." sounds like a mistake.
			p.Voice.AnnounceText("practice.count-known", p.Round.Known, p.Round.Size())
		}
		return
	}
	p.Stage.CloseAll()
	p.Voice.Play(sound.No)
	p.Voice.AnnounceText(a.remark())
	p.Voice.AnnounceText("practice.solution", a.spelledOut())
	p.Voice.SpeakUnasked(p.utterance())
}

// remark is the key of what is said to a wrong answer.
func (a *asking) remark() string {
	if a.verdict == rules.WrongAccents {
		return "practice.accents"
	}
	return "practice.not-yet"
}

// spelledOut is the solution for a screen reader, letter by letter too if it was misspelt.
func (a *asking) spelledOut() string {
	if !slices.Contains(a.missedRunes, false) {
		return a.card.Label(a.Card.Asked)
	}
	return a.solution() + ": " + strings.Join(strings.Split(a.solution(), ""), " ")
}

// Tick moves on after a right answer.
func (p *scene) Tick() bool {
	if p.asking == nil || !p.asking.isPraised() {
		return false
	}
	if p.Stage.Now()-p.asking.answered >= praiseTicks {
		p.ask()
	}
	return true
}
