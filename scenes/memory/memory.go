// Package memory is the scene where Memory is played.
package memory

import (
	"math/rand/v2"
	"slices"
	"strings"

	"parlour/engine"
	"parlour/engine/config"
	"parlour/engine/locale"
	"parlour/engine/rules/memory"
	"parlour/engine/rules/scores"
	"parlour/engine/shelf"
	"parlour/engine/sound"
	"parlour/engine/storage"
	"parlour/engine/tick"
)

// Scene is the scene's name, and that of its saved game.
const Scene = "memory"

// thinkTicks is how long a computer waits before each card, so that it can be followed.
const thinkTicks = 48

// position is a saved game's state.
type position struct {
	Game  *memory.Game `json:"game"`
	Kind  string       `json:"kind"` // of pairs
	Deck  string       `json:"deck,omitempty"`
	Pairs []pair       `json:"pairs"` // a card's picture is an index here
	Seats []seat       `json:"seats"`
}

type seat struct {
	Name string `json:"name,omitempty"`
	memory.Computer
}

type scene struct {
	stage   *engine.Stage
	keeper  *storage.Keeper
	shelf   *shelf.Shelf
	gallery *shelf.Gallery
	random  *rand.Rand

	stock stock // what the next game is dealt from
	position
	id     string
	spares []*shelf.Picture // to replace a picture that fails

	age      int   // in ticks
	hung     bool  // the gallery has been asked for the pictures
	wanted   []int // cards that are clicked, and wait for their picture
	thinking int
	turned   []tick.Moment // when each card last turned, or left
	fact     string
}

// New makes the scene. If the size is given, it does not ask for one that works.
func New(stage *engine.Stage, keeper *storage.Keeper, shelf *shelf.Shelf, gallery *shelf.Gallery, random *rand.Rand, sizeGiven bool) engine.Factory {
	return func(entrance engine.Entrance) engine.Scene {
		m := &scene{stage: stage, keeper: keeper, shelf: shelf, gallery: gallery, random: random}
		switch {
		case entrance.Resume:
			m.resume()
		case entrance.AtOnce || sizeGiven:
			m.startAtOnce(entrance.AtOnce)
		default:
			m.restock(stage.GoToMenu, m.askSize)
		}
		return m
	}
}

func (m *scene) Tick() bool {
	if m.Game == nil || m.Game.Over() {
		return false
	}
	m.age++
	loading := m.tendPictures()
	switch {
	case slices.ContainsFunc(m.Game.Open(), m.awaitsPicture): // After a resume, the reveal waits too.
		return true
	case m.Game.Revealing():
		open := m.Game.Open()
		m.settle(m.Game.Tick(), open)
		return true
	case m.stage.Covered():
	case len(m.wanted) > 0:
		if place := m.wanted[0]; !m.awaitsPicture(place) {
			m.wanted = m.wanted[1:]
			m.flip(place)
		}
		return true
	case m.computersTurn():
		if m.thinking++; m.thinking >= thinkTicks {
			m.thinking = 0
			m.choose(m.Seats[m.Game.Turn].Choose(m.Game.Table(), m.random))
		}
		return true
	}
	return loading
}

func (m *scene) computersTurn() bool { return m.Seats[m.Game.Turn].Strength != memory.Human }

// choose turns a card, as soon as it has a picture to show.
func (m *scene) choose(place int) {
	if m.Game.Cards[place].Status != memory.Hidden || slices.Contains(m.wanted, place) || len(m.Game.Open())+len(m.wanted) >= 2 {
		return
	}
	if len(m.wanted) == 0 && !m.awaitsPicture(place) {
		m.flip(place)
		return
	}
	m.wanted = append(m.wanted, place)
}

func (m *scene) flip(place int) {
	outcome := m.Game.Flip(place, tick.In(m.stage.Settings().Memory.DelaySeconds))
	card := m.Game.Cards[place]
	m.turned[place], m.fact = m.stage.Now(), ""
	for i := range m.Seats {
		if computer := &m.Seats[i].Computer; computer.Strength != memory.Human {
			computer.See(memory.Sighting{Place: place, Picture: card.Picture}, m.random)
		}
	}
	m.stage.Say(strings.TrimRight(locale.Capital(m.cardName(m.stage.Language(), card)), ".") + ".")
	switch outcome {
	case memory.Pair:
		m.stage.Play(sound.Yes)
		m.stage.Say(m.stage.Text("memory.say-pair"))
		if m.fact = m.Pairs[card.Picture].fact(); m.fact != "" {
			m.stage.Say(m.fact)
		}
	case memory.NoPair:
		m.stage.Play(sound.No)
		m.stage.Say(m.stage.Text("memory.say-no-pair"))
	}
	m.save()
}

// settle tells how a reveal of the open cards has ended, if it has.
func (m *scene) settle(outcome memory.Outcome, open []int) {
	if outcome == memory.Nothing {
		return
	}
	for _, place := range open {
		m.turned[place] = m.stage.Now()
	}
	language := m.stage.Language()
	switch {
	case m.Game.Over():
		m.finish()
		return
	case outcome == memory.Pair:
		m.stage.Say(m.standing(language, m.Game.Turn) + ".")
	case len(m.Seats) > 1:
		m.stage.Say(m.whoseTurn(language) + ".")
	}
	m.save()
}

func (m *scene) save() { m.keeper.Keep(Scene, m.id, m.position, nil) }

func (m *scene) finish() {
	var result *scores.Score
	if len(m.Seats) == 1 && !m.computersTurn() {
		result = &scores.Score{Name: m.name(m.stage.Language(), 0), Board: m.Game.Size, Guesses: m.Game.Guesses}
	}
	m.keeper.Finish(Scene, m.id, result)
	m.stage.Celebrate()
	m.stage.Open(m.describeFinished)
	_, summary := m.verdict(m.stage.Language())
	m.stage.Say(summary)
}

// name is what a player is called.
func (m *scene) name(language locale.Language, player int) string {
	return seatName(language, config.Seat{Name: m.Seats[player].Name, Computer: m.Seats[player].Strength}, player)
}

func seatName(language locale.Language, seat config.Seat, player int) string {
	switch {
	case seat.Name != "":
		return seat.Name
	case seat.Computer != memory.Human:
		return language.Text("memory.computer", player+1)
	default:
		return language.Text("memory.player", player+1)
	}
}

func (m *scene) standing(language locale.Language, player int) string {
	return m.name(language, player) + ": " + language.Text("unit.pairs", len(m.Game.Won[player]))
}

func (m *scene) whoseTurn(language locale.Language) string {
	if m.computersTurn() {
		return language.Text("memory.computers-turn", m.name(language, m.Game.Turn))
	}
	return language.Text("memory.turn", m.name(language, m.Game.Turn))
}
