package look

import (
	"cmp"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/problem"
	"parlour/engine/ui"
	"parlour/engine/voice"
	"parlour/scenes/look/rules"
)

// album is the game.Stock of Look: the cards of a set that have anything to show.
type album struct {
	set        *catalog.Set
	word, hint cards.Side
	ids        []cards.ID
	indexes    map[cards.ID]int
	// hasPictureCards is true if any card shows its picture and its name at once.
	hasPictureCards bool
}

func prepare(from game.Source) (game.Stock, error) {
	a := newAlbum(from)
	if a == nil {
		return nil, problem.New(from.Set.Title.In(from.Language), "look.needs")
	}
	return a, nil
}

// newAlbum returns nil if there is nothing to show.
func newAlbum(from game.Source) *album {
	if from.Set == nil {
		return nil
	}
	a := &album{set: from.Set, indexes: map[cards.ID]int{}}
	a.word, a.hint = from.Set.Sides(from.Language)
	for index, card := range a.set.Cards {
		_, isRepeat := a.indexes[card.ID]
		if isRepeat || a.name(card) == "" && card.Picture == nil && card.Recording == nil {
			continue
		}
		a.ids = append(a.ids, card.ID)
		a.indexes[card.ID] = index
		a.hasPictureCards = a.hasPictureCards || a.isNamedPicture(card)
	}
	if len(a.ids) == 0 {
		return nil
	}
	return a
}

func (a *album) Sides() game.Sides { return game.Sides{Asked: a.word, Shown: a.hint} }

func (a *album) Objection(game.Table) string { return "" }

func (a *album) Controls(s *ui.Screen, form game.Form) game.Controls {
	settings := form.Settings()
	isShuffled, isPictureFirst := shuffleKey.Get(settings), pictureFirstKey.Get(settings)
	setSeconds := func(seconds int) { secondsKey.Set(settings, seconds) }
	choices := []ui.QuietButton{
		shuffleButton(s, "start-shuffled", isShuffled, func() { shuffleKey.Set(settings, !isShuffled) }),
		secondsButton(s, "start-by-itself", secondsKey.Get(settings), form.Show, setSeconds),
	}
	if a.hasPictureCards {
		choices = append(choices, ui.QuietButton{
			ID:    "picture-first",
			Label: s.Translate("look.picture-first"),
			Value: ui.OnOff(isPictureFirst),
			Press: func() { pictureFirstKey.Set(settings, !isPictureFirst) },
		})
	}
	return game.Controls{More: choices}
}

func (a *album) Deal(table game.Table) game.State {
	settings := table.Settings()
	v := &viewing{
		Pile:         rules.New(a.ids),
		Seconds:      secondsKey.Get(settings),
		PictureFirst: pictureFirstKey.Get(settings),
		album:        a,
	}
	if shuffleKey.Get(settings) {
		v.Pile.Shuffle(table.Random().Uint64())
	}
	return v
}

func (a *album) card(id cards.ID) cards.Card { return a.set.Cards[a.indexes[id]] }

// name is a card's word, or else any text that it has. A photo may have none.
func (a *album) name(card cards.Card) string { return cmp.Or(card.Text(a.word), cmp.Or(card.Texts...)) }

func (a *album) hasTwoTexts(card cards.Card) bool {
	return card.Text(a.word) != "" && card.Text(a.hint) != ""
}

func (a *album) isNamedPicture(card cards.Card) bool {
	return card.Picture != nil && !a.hasTwoTexts(card) && (a.name(card) != "" || card.Fact(a.word) != "")
}

// face is one side of a card.
type face struct {
	text, fact string
	picture    *cards.Picture
	// label is what the face is called if it has no text.
	label string
	sound voice.Utterance
	// asks is true of the side that keeps the word hidden.
	asks bool
}

// answer is the side with the card's picture, name and fact.
func (a *album) answer(card cards.Card) face {
	sound := voice.ForCard(*a.set.Set, card, a.word)
	// A song belongs to its card in any language, but a recording of the hint belongs to the other side.
	if !a.hasTwoTexts(card) || a.set.RecordedSide() != a.hint {
		sound.Recording = card.Recording
	}
	f := face{
		text:    a.name(card),
		fact:    card.Fact(a.word),
		picture: card.Picture,
		label:   card.Label(a.word),
		sound:   sound,
	}
	if f.label == "" && card.Recording != nil {
		f.label = card.Recording.Name
	}
	return f
}

// question is the side with only the hint, or only the picture.
func (a *album) question(card cards.Card) face {
	if a.hasTwoTexts(card) {
		return face{text: card.Text(a.hint), sound: voice.ForCard(*a.set.Set, card, a.hint), asks: true}
	}
	return face{picture: card.Picture, sound: a.answer(card).sound, asks: true}
}
