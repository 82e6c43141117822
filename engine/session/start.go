package session

import (
	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/records/saves"
)

// start deals a game from a set, for those who are seated. If the game objects, the opening screen says why.
func (sc *scene) start(next loadedSet, only []cards.ID) {
	sc.reportFailedPictures(next)
	if next.stock.Objection(sc.newTable(next, sc.seats)) != "" {
		sc.openWith(next)
		return
	}
	sc.seats = sc.enterPlayers(sc.seats)
	table := sc.newTable(next, sc.seats)
	table.only = only
	table.loadProgress(sc.backOut, func() { sc.begin(table, next.stock.Deal(table)) })
}

// begin shows a game that has just been dealt. It gives up the one on the screen, or else this window's own.
func (sc *scene) begin(table *table, state game.State) {
	stored := sc.game.Saves()
	old := stored.Own()
	if sc.isPlaying() {
		old = stored.WithID(sc.match.id())
	}
	if old.ID == "" && stored.IsFull() {
		sc.askToGiveUpOldest(func(oldest saves.Save) { sc.beginInPlaceOf(oldest, table, state) })
		return
	}
	sc.beginInPlaceOf(old, table, state)
}

func (sc *scene) beginInPlaceOf(old saves.Save, table *table, state game.State) {
	m := sc.newMatch(table, state)
	effects := state.Begin(table)
	m.isOver = state.Result().Over // There may be nothing to play, as in a set that is all known.
	if !m.isOver {
		m.saved = encode(state)
		m.hold(sc.game.Saves().BeginInPlaceOf(old, table.setup(), m.saved))
	}
	m.carryOut(effects)
}

func (sc *scene) newMatch(table *table, state game.State) *match {
	sc.shell.Stage.CloseAll()
	sc.isChoosing = false
	sc.match = &match{scene: sc, table: table, state: state}
	return sc.match
}

// hold takes charge of a saved game. If that has replaced another, the player is offered Undo.
func (m *match) hold(play *saves.Play) {
	m.play = play
	m.scene.shell.History.Clear()
	if play.Replaced() == nil {
		return
	}
	// There is no Redo, since nothing has been played in the game that Undo drops.
	m.scene.shell.History.Add(history.Scene, &history.Step{
		Name: locale.NewMessage("step.new-game"),
		Undo: func() bool {
			if play.Replaced() == nil {
				return false
			}
			m.scene.game.Enter(Entrance{Resume: new(play.Undo())})
			return true
		},
	})
}
