package session

import (
	"errors"

	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/records/saves"
)

// resume reads a saved game's set, and goes on from the saved position.
func (sc *scene) resume(save saves.Save) {
	setup := sc.game.setupOf(save)
	language := sc.shell.Prefs.Language()
	if setup.Language != "" {
		language = locale.Match(setup.Language)
	}
	var ref catalog.Ref
	if setup.Set != nil {
		ref = catalog.Parse(*setup.Set)
	}
	sets, source := sc.game.services.Catalog, sc.newSource(language)

	sc.read(readingTitle(ref), language, sc.shell.GoToMenu, func(reading *catalog.Reading) func() {
		source.ReadMainSet = func() *catalog.Set { return sets.ReadOrMain(catalog.Ref{Deck: ref.Deck}, reading) }
		switch {
		case setup.Set == nil:
		case ref.IsMain():
			source.Set = sets.ReadOrMain(ref, reading)
		default:
			source.Set = sets.Read(ref, reading)
		}
		homework := sc.game.homeworkOf(setup)
		state, err := sc.game.Restore(save.State, source)
		return func() {
			if errors.Is(err, game.ErrUnreachable) && source.Set != nil && ref.IsTogether() {
				sc.enter(Entrance{Set: &source.Set.Ref})
				sc.shell.Notices.Toast(sc.shell.Prefs.Translate("folder.cards-gone"))
				return
			}
			if err != nil {
				sc.refuse(save, err)
				return
			}
			table := sc.newTable(loadedSet{set: source.Set, language: language}, sc.identify(setup.Seats))
			table.setName = setup.Set
			if !sc.shell.Kiosk.On() {
				table.homework = homework
			}
			sc.goOn(save, table, state)
		}
	})
}

// setupOf tells what a saved game was started with.
func (g *Game) setupOf(save saves.Save) saves.Setup {
	var setup saves.Setup
	if save.Setup != nil {
		setup = *save.Setup
	} else if g.ReleasedSetup != nil {
		setup = g.ReleasedSetup(save.State)
		for i, seat := range setup.Seats {
			if isStandInName(seat.Name) && g.services.Records.Players.Named(seat.Name).ID == "" {
				setup.Seats[i].Name = ""
			}
		}
	}
	return setup
}

// refuse tells the player why a save cannot be resumed.
func (sc *scene) refuse(save saves.Save, cause error) {
	if errors.Is(cause, game.ErrUnreachable) {
		sc.shell.Notices.Report(locale.NewMessage("resume.unreachable"))
		sc.shell.GoToMenu()
		return
	}
	sc.game.Saves().Discard(save)
	sc.shell.Notices.Report(locale.NewMessage("resume.damaged"))
	sc.recallAndOpen()
}

func (sc *scene) goOn(save saves.Save, table *table, state game.State) {
	if len(table.seats) != state.SeatCount() {
		sc.refuse(save, game.ErrDamaged)
		return
	}
	if table.hasLostItsLearner() {
		sc.game.Saves().Resume(save, table.setup()).Finish(nil)
		sc.shell.Notices.Toast(sc.shell.Prefs.Translate("resume.player-gone"))
		sc.enter(Entrance{})
		return
	}
	table.loadProgress(sc.shell.GoToMenu, func() {
		m := sc.newMatch(table, state)
		m.saved = encode(state)
		m.counted = state.Result().Finished
		m.hold(sc.game.Saves().Resume(save, table.setup()))
		m.carryOut(state.Begin(table))
		sc.adopt(table)
	})
}

// adopt makes a resumed game's set and seats those of the next game.
func (sc *scene) adopt(table *table) {
	sc.fitsSet = true
	sc.setSeats(table.seats)
	if table.setName != nil && !sc.game.KeepsProgress { // Such a game goes on to whatever set is due.
		sc.game.setKey().SetIfDifferent(sc.shell.Prefs, sc.game.settingFor(catalog.Parse(*table.setName)))
	}
}

// catchUp gives way to another window, where the same game has been played on or finished.
func (sc *scene) catchUp() {
	latest := sc.match.play.AbandonForNewerSave()
	if sc.match.isOver {
		sc.game.tally.takeBack(sc.match.id(), latest.ID != "")
	}
	if latest.ID == "" {
		sc.shell.GoToMenu()
		sc.shell.Notices.Toast(sc.shell.Prefs.Translate("resume.ended-elsewhere"))
		return
	}
	sc.game.Enter(Entrance{Resume: &latest})
	sc.shell.Notices.Toast(sc.shell.Prefs.Translate("resume.caught-up"))
}
