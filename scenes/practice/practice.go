// Package practice is the game in which one player learns a set, until every card is known.
package practice

import (
	"math/rand/v2"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/records"
	"parlour/engine/storage"
	"parlour/engine/ui"
	"parlour/scenes/practice/rules"
)

// position is a saved game's state.
type position struct {
	Round    rules.Round[records.Question] `json:"round"`
	Player   string                        `json:"player"` // an ID; "" in a kiosk
	Set      string                        `json:"set"`
	Language locale.Language               `json:"language"`
	Way      string                        `json:"way"`
	Chooses  bool                          `json:"chooses,omitempty"` // at the second step too
	Seed     uint64                        `json:"seed"`              // so that a resumed card has the same choices
}

type scene struct {
	game.Services
	position
	player   records.Player
	lesson   *lesson // nil until a round starts
	progress *records.PlayerProgress
	asking   *asking // nil while no card is shown
}

func newGame(services game.Services) func(game.Entrance) ui.Scene {
	return func(entrance game.Entrance) ui.Scene {
		p := &scene{Services: services}
		if entrance.Set != nil {
			wordsKey.Set(p.Prefs, entrance.Set.String())
		}
		if entrance.Resume == nil || !p.resume(entrance.Resume) {
			p.enter(entrance)
		}
		return p
	}
}

// progressOf is a player's progress. A kiosk's lasts only while the scene does.
func (p *scene) progressOf(player records.Player) *records.PlayerProgress {
	if p.Kiosk.On() {
		return records.NewProgress(new(storage.Volatile), p.Storage, "")
	}
	return p.Progress(player.ID)
}

// start begins a round, of only some cards if any are given.
func (p *scene) start(player records.Player, l *lesson, only []cards.ID) {
	progress := p.progressOf(player)
	p.Read("work.reading-words", p.Prefs.Language(), p.backOut, func(r *catalog.Reading) func() {
		r.Problems = append(r.Problems, progress.Load())
		progress.Follow(l.label, *l.Set.Set)
		return func() {
			p.player, p.lesson, p.progress = player, l, progress
			p.position = position{
				Player: player.ID, Set: l.Ref.String(), Language: r.Language, Chooses: secondKey.Get(p.Prefs) == choosing,
				Way: l.wayFor(wayKey.Get(p.Prefs), progress.Value().Set(l.label.Identity)),
			}
			only = slices.DeleteFunc(slices.Clone(only), func(id cards.ID) bool { return l.Index(id) < 0 })
			p.begin(p.deal(only, len(only) > 0))
		}
	})
}

func standingOf(c records.CardProgress) rules.Standing {
	return rules.Standing{Step: rules.Step(c.Step), Rung: c.Rung, Due: int(c.Due), Begun: c.Right+c.Wrong > 0}
}

func (p *scene) deal(only []cards.ID, goOver bool) rules.Round[records.Question] {
	standings := map[records.Question]rules.Standing{}
	for _, c := range p.progress.Value().Set(p.lesson.label.Identity).Cards {
		standings[c.Question] = standingOf(c)
	}
	return rules.Deal(func(yield func(records.Question, rules.Standing) bool) {
		for question := range p.lesson.questions(p.Way, only) {
			if !yield(question, standings[question]) {
				return
			}
		}
	}, int(today()), goOver, p.Random)
}

func (p *scene) begin(round rules.Round[records.Question]) {
	p.Round, p.Seed = round, p.Random.Uint64()
	if !round.Over() {
		p.Saved.Begin(p.player.ID, p.position)
	}
	p.ask()
}

// random is the same whenever the round has come as far.
func (p *scene) random() *rand.Rand { return rand.New(rand.NewPCG(p.Seed, uint64(p.Round.Answers))) }

// backOut returns to the round that was being played, or else to the menu.
func (p *scene) backOut() {
	switch {
	case p.lesson == nil:
		p.GoToMenu()
	case p.asking == nil:
		p.ask()
	default:
		p.Stage.CloseAll()
	}
}

// resume reports false if the save makes no sense.
func (p *scene) resume(save *records.Save) bool {
	var saved position
	if !p.Saved.Decode(save, &saved, saved.Round.MakesSense) {
		return false
	}
	p.Read("work.reading-words", locale.Match(string(saved.Language)), p.GoToMenu, func(r *catalog.Reading) func() {
		l := newLesson(p.Catalog, p.Catalog.Read(catalog.Parse(saved.Set), r), r.Language)
		if l == nil {
			return p.Saved.Unreachable
		}
		player, isKnown := p.playerWith(saved.Player)
		if !isKnown { // The player has been deleted, and must get no new progress.
			return func() {
				p.Saved.Resume(save)
				p.Saved.Finish(nil)
				p.Notices.Toast(p.Prefs.Translate("practice.player-gone"))
				p.enter(game.Entrance{})
			}
		}
		progress := p.progressOf(player)
		r.Problems = append(r.Problems, progress.Load())
		progress.Follow(l.label, *l.Set.Set)
		saved.Round.Drop(func(q records.Question) bool { return l.place(q) < 0 })
		return func() {
			p.position, p.player, p.lesson, p.progress = saved, player, l, progress
			p.Saved.Resume(save)
			if p.Round.Over() { // The set has been rewritten.
				p.Saved.Finish(nil)
				p.begin(p.deal(nil, false))
				return
			}
			p.ask()
		}
	})
	return true
}

// record stores an answer, and moves the round on.
func (p *scene) record(a *asking, right bool) {
	day, step := int(today()), a.Step
	p.progress.Answer(p.lesson.label, a.card, a.Card.Asked, a.Card.Shown, func(c records.CardProgress) records.CardProgress {
		next := standingOf(c).After(step, right, day)
		c.Step, c.Rung, c.Due, c.Gone = int(next.Step), next.Rung, records.Day(next.Due), false
		if right {
			c.Right++
		} else {
			c.Wrong++
		}
		return c
	})
	if p.Round.Answer(right, p.random()); p.Round.Over() {
		p.Saved.Finish(nil)
		p.Kiosk.CountGame()
	} else {
		p.Saved.Keep(p.position, nil)
	}
}

func (p *scene) send() { p.SendResults(p.player, p.lesson.label.Identity) }

func (p *scene) canSend() bool {
	return p.lesson != nil && !p.Kiosk.On() && p.SendResults != nil && len(p.progress.Value().Set(p.lesson.label.Identity).Cards) > 0
}

// showAllKnown ends a round, or tells that there is nothing to begin one with.
func (p *scene) showAllKnown() {
	title, again, next := "practice.all-known", "practice.next-round", p.deal(nil, false)
	message := locale.NewMessage("practice.more-left")
	if next.Over() {
		message, again, next = locale.NewMessage("practice.come-back", p.daysToRest()), "practice.go-over", p.deal(nil, true)
	} else {
		title = "practice.round-done"
	}
	if p.Kiosk.On() {
		message = locale.NewMessage("practice.count-known", p.Round.Known, p.Round.Size())
	}
	if p.Round.Answers > 0 {
		p.Notices.Celebrate()
	}
	p.Voice.AnnounceText(title)
	p.Stage.Open(func(s *ui.Screen) {
		buttons := []ui.Button{{ID: "again", Label: s.Translate(again), Icon: ui.IconPlay, Press: func() { p.begin(next) }}}
		if p.canSend() {
			buttons = append(buttons, ui.Button{ID: "send", Label: s.Translate("practice.send-results"), Press: p.send})
		}
		s.ShowDialog(ui.Dialog{
			ID: "all-known", Title: s.Translate(title), Back: p.GoToMenu, Width: 600,
			Body: []ui.Block{
				ui.Fixed(s.Spacing(48, 84), func(box ui.Rect) { s.Draw(box.Square(), ui.IconStar, ui.Yellow) }),
				s.Paragraph("message", message.In(s.Language), s.Prose()),
			},
			Buttons: append(buttons, ui.Button{ID: "menu", Label: s.Translate("bar.main-menu"), Press: p.GoToMenu}),
		})
	})
}

// daysToRest is how long it is until the next card is due.
func (p *scene) daysToRest() (days int) {
	for _, c := range p.progress.Value().Set(p.lesson.label.Identity).Cards {
		if left := int(c.Due - today()); !c.Gone && left > 0 && (days == 0 || left < days) {
			days = left
		}
	}
	return max(1, days)
}
