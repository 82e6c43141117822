package memory

import (
	"context"
	"slices"

	"parlour/engine"
	"parlour/engine/config"
	"parlour/engine/formats/words"
	"parlour/engine/locale"
	"parlour/engine/rules/memory"
	"parlour/engine/shelf"
	"parlour/engine/storage"
	"parlour/engine/tick"
)

// stock is what a game can be dealt from: a deck, or a list for pairs of word and hint.
type stock struct {
	kind    string
	id      string
	title   locale.Message
	deck    *shelf.Deck
	entries []words.Entry
}

func (s stock) pictures() (usable []*shelf.Picture) {
	for _, picture := range s.deck.Pictures {
		if !picture.Broken && (s.kind == config.PicturePicture || picture.IsWord()) {
			usable = append(usable, picture)
		}
	}
	return usable
}

// count is how many different pairs there are.
func (s stock) count() int {
	if s.deck == nil {
		return len(s.entries)
	}
	return len(s.pictures())
}

// restock reads what the settings ask for, off the game loop.
func (m *scene) restock(cancelled, then func()) {
	settings := m.stage.Settings().Memory
	m.load(settings.Pairs, settings.Deck, cancelled, func(loaded stock) {
		m.stock = loaded
		then()
	})
}

func (m *scene) load(kind, deckID string, cancelled func(), then func(stock)) {
	listID, language, title := m.stage.Settings().Memory.Words, m.stage.Language(), m.stage.Text("work.reading-pictures")
	if kind == config.WordHint {
		title = m.stage.Text("work.reading-words")
	}
	m.stage.Work(engine.Job{Title: title, Cancelled: cancelled, Run: func(ctx context.Context, progress func(float64)) func() {
		loaded := stock{kind: kind}
		var problems []error
		if kind != config.WordHint {
			if loaded.deck, problems = m.shelf.Deck(ctx, deckID, progress); loaded.deck != nil {
				loaded.id, loaded.title = loaded.deck.ID, loaded.deck.Title
			}
		} else if list, listProblems := m.shelf.List(ctx, listID, language, progress); list != nil {
			loaded.id, loaded.title, loaded.entries, problems = list.ID, list.Title, list.Hinted(), listProblems
		}
		return func() {
			m.stage.Report(problems...)
			then(loaded)
		}
	}})
}

// startAtOnce deals with no dialog. If it may adapt, it takes the nearest size that works.
func (m *scene) startAtOnce(adapt bool) {
	// Before the window is up, this saves it from being made twice.
	m.fitWindow(m.stage.Settings().Memory.Size)
	m.restock(m.stage.GoToMenu, func() {
		if size, count := m.stage.Settings().Memory.Size, m.stock.count(); adapt && count > 0 && !size.Works(count) {
			m.stage.Change(func(s *config.Settings) { s.Memory.Size = size.Nearest(count) })
		}
		m.deal()
	})
}

// newGame deals with the current settings.
func (m *scene) newGame() { m.withStock(m.deal) }

func (m *scene) withStock(then func()) {
	if m.stock.kind == "" { // A resumed game has not needed it.
		m.restock(nil, then)
	} else {
		then()
	}
}

func (m *scene) deal() {
	settings := m.stage.Settings().Memory
	if !settings.Size.Works(m.stock.count()) {
		m.askSize()
		return
	}
	dealt := position{Game: memory.Deal(settings.Size, m.stock.count(), settings.Players, m.random), Kind: m.stock.kind}
	for _, s := range settings.Seats[:settings.Players] {
		dealt.Seats = append(dealt.Seats, seat{s.Name, memory.Computer{Strength: s.Computer}})
	}
	// The cards are numbered anew, so that a save holds only what was dealt.
	var drawn []int
	for i, card := range dealt.Game.Cards {
		if !slices.Contains(drawn, card.Picture) {
			drawn = append(drawn, card.Picture)
		}
		dealt.Game.Cards[i].Picture = slices.Index(drawn, card.Picture)
	}
	if m.stock.deck == nil {
		for _, index := range drawn {
			dealt.Pairs = append(dealt.Pairs, pair{Word: m.stock.entries[index].Word, Hint: m.stock.entries[index].Hint})
		}
	} else {
		pictures := m.stock.pictures()
		dealt.Deck = m.stock.id
		for _, index := range drawn {
			dealt.Pairs = append(dealt.Pairs, pictured(pictures[index]))
		}
	}
	m.begin(storage.NewID(), dealt, m.stock)
	m.save()
}

func (m *scene) begin(id string, p position, from stock) {
	m.id, m.position, m.turned = id, p, make([]tick.Moment, len(p.Game.Cards))
	m.age, m.hung, m.wanted, m.thinking, m.fact, m.spares = 0, false, nil, 0, "", nil
	if from.deck != nil {
		m.spares = slices.DeleteFunc(from.pictures(), func(spare *shelf.Picture) bool {
			return slices.ContainsFunc(p.Pairs, func(dealt pair) bool { return dealt.picture == spare })
		})
	}
	m.stage.CloseAll()
	m.fitWindow(p.Game.Size)
	m.stage.Say(m.stage.Text("memory.say-dealt", p.Game.Size.Rows, p.Game.Size.Columns, m.whoseTurn(m.stage.Language())))
}

func (m *scene) resume() {
	var saved position
	id := m.keeper.Resume(Scene, &saved)
	if id == "" || !saved.valid() {
		m.keeper.Discard(Scene)
		m.stage.Report(locale.NewMessage("resume.damaged"))
		m.restock(m.stage.GoToMenu, m.askSize)
		return
	}
	if saved.Kind == config.WordHint {
		m.begin(id, saved, stock{})
		return
	}
	m.load(saved.Kind, saved.Deck, m.stage.GoToMenu, func(from stock) {
		for i, pair := range saved.Pairs {
			at := slices.IndexFunc(from.deck.Pictures, func(p *shelf.Picture) bool { return fileOf(p) == pair.File })
			if at >= 0 {
				saved.Pairs[i].picture = from.deck.Pictures[at]
			} else if pair.File != "" {
				m.keeper.Discard(Scene)
				m.stage.Report(locale.NewMessage("resume.pictures-gone"))
				m.stage.GoToMenu()
				return
			}
		}
		m.begin(id, saved, from)
	})
}

func (p position) valid() bool {
	if p.Game == nil || !p.Game.Valid() || p.Game.Over() || len(p.Seats) != len(p.Game.Won) || !slices.Contains(config.PairKinds, p.Kind) {
		return false
	}
	return !slices.ContainsFunc(p.Game.Cards, func(c memory.Card) bool { return c.Picture < 0 || c.Picture >= len(p.Pairs) })
}
