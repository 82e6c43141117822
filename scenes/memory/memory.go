// Package memory is the game of Memory.
package memory

import (
	"slices"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats/words"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/sound"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/engine/voice"
	"parlour/scenes/memory/rules"
)

// thinkTicks is how long a computer waits before each card, so that it can be followed.
const thinkTicks = 48

// position is a saved game's state.
type position struct {
	Game  *rules.Game `json:"game"`
	Kind  string      `json:"kind"` // of pairs
	Deck  string      `json:"deck,omitempty"`
	Pairs []pair      `json:"pairs"` // a card's picture is an index here
	Seats []seat      `json:"seats"`
	Setup *setup      `json:"setup,omitempty"`
}

type seat struct {
	Name string `json:"name,omitempty"`
	rules.Computer
}

type scene struct {
	game.Services
	stock  stock // what the next game is dealt from; it has no kind until it is read
	adapts bool  // the board shrinks to what the stock can fill
	position
	play
}

// play is what a game in progress has that is not saved.
type play struct {
	from     stock
	spares   []*cards.Card   // to replace a picture that fails
	lastWord voice.Utterance // of the card that was turned last, until it is hidden again
	age      int             // in ticks
	wanted   []int           // cards that are clicked, and wait for their picture
	thinking int
	number   typedNumber
	turned   []tick.Moment // when each card last turned, or left
	fact     string
	moved    bool // a person has turned a card
	signs    bool // a kiosk's visitor has a result to sign
}

func newGame(services game.Services) func(game.Entrance) ui.Scene {
	return func(entrance game.Entrance) ui.Scene {
		m := &scene{Services: services, adapts: entrance.Set != nil || services.Kiosk.On()}
		if ref := entrance.Set; ref != nil {
			m.chooseSet(*ref, kindFor(*ref, picturePicture))
		}
		switch {
		case entrance.Resume != nil && m.resume(entrance.Resume):
		case entrance.Resume == nil && (entrance.Set != nil || m.Kiosk.StartsAtOnce() || rowsKey.IsFlag(m.Prefs) && columnsKey.IsFlag(m.Prefs)):
			m.fitWindow(m.chosenSize()) // Before the window is up, this saves it from being made twice.
			m.newGame()
		default:
			m.open()
		}
		return m
	}
}

func (m *scene) Tick() bool {
	if m.Game == nil || m.Game.Over() {
		return false
	}
	loading := m.tendPictures()
	switch {
	case slices.ContainsFunc(m.Game.Open(), m.awaitsPicture): // After a resume, the reveal waits too.
		return true
	case m.Game.Revealing():
		open := m.Game.Open()
		m.settle(m.Game.Tick(), open)
		return true
	case m.Stage.Covered():
	case len(m.wanted) > 0:
		if place := m.wanted[0]; !m.awaitsPicture(place) {
			m.wanted = m.wanted[1:]
			m.flip(place)
		}
		return true
	case m.number.ticksLeft > 0:
		m.awaitDigit()
		return true
	case m.computersTurn():
		if m.thinking++; m.thinking >= thinkTicks {
			m.thinking = 0
			m.choose(m.Seats[m.Game.Turn].Choose(m.Game.Table(), m.Random))
		}
		return true
	}
	return loading
}

func (m *scene) computersTurn() bool { return m.Seats[m.Game.Turn].Strength != rules.Human }

// choose turns a card, as soon as it has a picture to show.
func (m *scene) choose(place int) {
	if m.number = (typedNumber{}); m.Game.Cards[place].Status != rules.Hidden || slices.Contains(m.wanted, place) || len(m.Game.Open())+len(m.wanted) >= 2 {
		return
	}
	if len(m.wanted) == 0 && !m.awaitsPicture(place) {
		m.flip(place)
		return
	}
	m.wanted = append(m.wanted, place)
}

func (m *scene) flip(place int) {
	m.matchByText(place)
	outcome := m.Game.Flip(place, tick.In(m.delay()))
	card := m.Game.Cards[place]
	if m.turned[place] = m.Stage.Now(); !m.computersTurn() { // A fact stays until a person goes on.
		m.fact, m.moved = "", true
	}
	for i := range m.Seats {
		if computer := &m.Seats[i].Computer; computer.Strength != rules.Human {
			computer.See(rules.Sighting{Place: place, Picture: card.Picture}, m.Random)
		}
	}
	m.Voice.Announce(strings.TrimRight(locale.Capital(m.cardName(card)), ".") + ".")
	if m.lastWord = m.utterance(card); !m.lastWord.IsEmpty() {
		m.Voice.SpeakUnasked(m.lastWord)
	}
	switch outcome {
	case rules.Pair:
		m.Voice.Play(sound.Yes)
		m.Voice.AnnounceText("memory.say-pair")
		if m.fact = m.factOf(card); m.fact != "" {
			m.Voice.Announce(m.fact)
		}
	case rules.NoPair:
		m.Voice.Play(sound.No)
		m.Voice.AnnounceText("memory.say-no-pair")
	}
	m.save()
}

// matchByText lets a word be paired with any card that reads as its hint does,
// and the other way round. Words may share a hint, and nobody can tell such cards apart.
func (m *scene) matchByText(second int) {
	open := m.Game.Open()
	if m.Kind != wordHint || len(open) != 1 || m.Game.Cards[open[0]].Second == m.Game.Cards[second].Second {
		return
	}
	text := func(place int) string { return words.Key(m.cardName(m.Game.Cards[place])) }
	for _, places := range [][2]int{{open[0], second}, {second, open[0]}} {
		if partner := m.Game.Partner(places[0]); text(partner) == text(places[1]) {
			m.Game.Exchange(partner, places[1])
			for i := range m.Seats {
				m.Seats[i].Revise(m.Game.Cards)
			}
			return
		}
	}
}

// settle tells how a reveal of the open cards has ended, if it has.
func (m *scene) settle(outcome rules.Outcome, open []int) {
	if outcome == rules.Nothing {
		return
	}
	for _, place := range open {
		m.turned[place] = m.Stage.Now()
	}
	if outcome == rules.NoPair {
		m.lastWord = voice.Utterance{}
	}
	language := m.Prefs.Language()
	if outcome == rules.Pair && m.pairsStay() && !m.Game.Over() {
		m.showFound(m.Game.Cards[open[0]], func() {})
	}
	switch {
	case m.Game.Over():
		m.finish(m.Game.Cards[open[0]])
		return
	case outcome == rules.Pair && m.isGentle():
	case outcome == rules.Pair:
		m.Voice.Announce(m.standing(language, m.Game.Turn) + ".")
	case len(m.Seats) > 1:
		m.Voice.Announce(m.whoseTurn(language) + ".")
	}
	m.save()
}

func (m *scene) save() {
	if m.Setup != nil {
		m.Setup.Delay = delayKey.Get(m.Prefs)
	}
	if m.moved {
		m.Saved.Keep(m.position, nil)
	} else {
		m.Saved.KeepUnmoved(m.position)
	}
}

func (m *scene) finish(last rules.Card) {
	var result *game.Result
	if len(m.Seats) == 1 && !m.computersTurn() {
		result = &game.Result{Name: m.name(m.Prefs.Language(), 0), Table: tableOf(m.Game.Size), Value: m.Game.Guesses, Rounds: 1}
		if m.signs = m.Kiosk.On() && m.Player == ""; !m.Kiosk.On() {
			result.Player = m.Players.Named(m.Seats[0].Name).ID
		}
	}
	if winners := m.Game.Winners(); len(m.Seats) > 1 && len(winners) == 1 {
		m.CountWin(m.rivals(), winners[0])
	}
	m.Saved.Finish(result)
	m.Kiosk.CountGame()
	conclude := func() {
		m.Notices.Celebrate()
		m.Stage.Open(m.describeFinished)
		_, summary := m.verdict(m.Prefs.Language())
		m.Voice.Announce(summary)
	}
	if m.pairsStay() {
		m.showFound(last, conclude)
	} else {
		conclude()
	}
}

func (m *scene) rivals() (rivals []game.Rival) {
	for player, seat := range m.Seats {
		rivals = append(rivals, game.Rival{Name: m.name(m.Prefs.Language(), player), IsComputer: seat.Strength != rules.Human})
	}
	return rivals
}

// name is what a player is called.
func (m *scene) name(language locale.Language, player int) string {
	return seatName(language, sitter{Name: m.Seats[player].Name, Computer: m.Seats[player].Strength}, player)
}

func seatName(language locale.Language, seat sitter, player int) string {
	switch {
	case seat.Name != "":
		return seat.Name
	case seat.Computer != rules.Human:
		return language.Translate("memory.computer", player+1)
	default:
		return language.Translate("memory.player", player+1)
	}
}

func (m *scene) standing(language locale.Language, player int) string {
	return language.Labelled(m.name(language, player), language.Translate("unit.pairs", len(m.Game.Won[player])))
}

func (m *scene) whoseTurn(language locale.Language) string {
	if m.computersTurn() {
		return language.Translate("memory.computers-turn", m.name(language, m.Game.Turn))
	}
	return language.Translate("memory.turn", m.name(language, m.Game.Turn))
}
