package quiz

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/choices"
	"parlour/engine/locale"
	"parlour/engine/voice"
)

// question is one card, as it is asked.
type question struct {
	card         cards.Card
	asked, shown cards.Side
	// isHeard is set if the shown side is spoken, and not written.
	isHeard bool
	choices []cards.Card
}

// questionAt makes one of the quiz's questions. It depends only on the seed, so a resumed one has the same choices.
func (m *match) questionAt(number int) *question {
	st := m.stock
	index := st.set.Index(m.Quiz.Cards[number])
	card := st.set.Cards[index]
	q := &question{card: card, shown: st.word, isHeard: m.Way == byEar}
	answerSides := []cards.Side{st.word}
	switch {
	case !st.hasClue(card):
		q.isHeard = true
	case m.Way == forPictures:
		answerSides = []cards.Side{cards.PictureSide}
	case m.Way == byEar: // A set may have too few pictures, or too few hints, to choose among.
		answerSides = []cards.Side{cards.PictureSide, st.hint, st.word}
	case card.Has(st.hint):
		q.shown = st.hint
	default:
		q.shown = cards.PictureSide
	}

	random := rand.New(rand.NewPCG(m.Seed, uint64(number)))
	for _, asked := range answerSides {
		if !card.Has(asked) || len(q.choices) == choices.Max {
			continue
		}
		if found := st.choicesFor(index, q.shown, asked, random); len(found) > len(q.choices) {
			q.asked, q.choices = asked, found
		}
	}
	return q
}

// choicesFor is the card at an index and some wrong answers, shuffled.
func (st *stock) choicesFor(index int, shown, asked cards.Side, random *rand.Rand) []cards.Card {
	pairs := choices.ForSides(st.set.Set, shown, asked, st.word)
	if asked == cards.PictureSide {
		pairs = choices.ForPictures(st.set.Set, st.word)
	}
	var found []cards.Card
	for _, choice := range pairs.Choices(index, random) {
		found = append(found, st.set.Cards[choice])
	}
	return found
}

// hasPictureChoices is also true of words that all have a picture, unless a picture is what asks.
func (q *question) hasPictureChoices() bool {
	lacksPicture := func(card cards.Card) bool { return card.Picture == nil }
	return q.shown != cards.PictureSide && !slices.ContainsFunc(q.choices, lacksPicture)
}

// pictures lists those that the question and its answer show.
func (q *question) pictures() []*cards.Picture {
	if !q.hasPictureChoices() {
		return []*cards.Picture{q.card.Picture}
	}
	var pictures []*cards.Picture
	for _, card := range q.choices {
		pictures = append(pictures, card.Picture)
	}
	return pictures
}

// solutionSide is the side that has the answer in words.
func (q *question) solutionSide() cards.Side {
	if q.asked == cards.PictureSide {
		return q.shown
	}
	return q.asked
}

func (q *question) solution() string { return q.card.Label(q.solutionSide()) }

// withGaps stands in for a voice or a picture that fails. It has no gaps if another choice would fill them too.
func (q *question) withGaps() string {
	gapped := choices.WithGaps(q.solution())
	fitsToo := func(other cards.Card) bool {
		return other.ID != q.card.ID && choices.WithGaps(other.Text(q.asked)) == gapped
	}
	if slices.ContainsFunc(q.choices, fitsToo) {
		return q.solution()
	}
	return gapped
}

// choiceLabel does not name a picture, since its name is the prompt.
func (q *question) choiceLabel(language locale.Language, index int) string {
	if q.asked == cards.PictureSide {
		return language.Translate("quiz.picture", index+1)
	}
	return language.Labelled(strconv.Itoa(index+1), q.choices[index].Text(q.asked))
}

// promptText is "" where a picture or a voice does the asking.
func (m *match) promptText() string {
	q := m.question
	switch {
	case q.isHeard && m.canHear(), q.shown == cards.PictureSide && m.canShow(q.card.Picture):
		return ""
	case q.shown == q.asked, q.shown == cards.PictureSide:
		return q.withGaps()
	}
	return choices.WithoutAnswer(q.card.Text(q.shown), q.card.Text(q.asked))
}

func (m *match) promptLabel() string {
	if text := m.promptText(); text != "" {
		return text
	}
	if m.question.isHeard {
		return m.table.Language().Translate("quiz.what-heard")
	}
	return m.table.Language().Translate("quiz.what-seen")
}

// spokenPrompt is what Listen says before the answer. It gives away no more than the screen does.
func (m *match) spokenPrompt() voice.Utterance {
	q := m.question
	whole := voice.ForCard(*m.stock.set.Set, q.card, q.shown)
	if q.isHeard || q.shown == cards.PictureSide || m.promptText() == whole.Text {
		return whole
	}
	return voice.Utterance{Text: m.promptText(), Language: whole.Language, Column: whole.Column}
}

func (m *match) canHear() bool { return m.table.CanHear(m.stock.wordOf(m.question.card)) }

func (m *match) canShow(picture *cards.Picture) bool {
	return picture != nil && m.table.Pictures().Failure(picture) == nil
}
