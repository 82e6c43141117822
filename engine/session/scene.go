package session

import (
	"slices"
	"time"

	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/records"
	"parlour/engine/records/saves"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// scene is one stay in a game, from entering it to leaving for another scene.
type scene struct {
	game    *Game
	shell   *shell.Shell
	records *records.Records

	// seats is who will play the next game.
	seats []saves.Seat
	// fitsSet is true once the player has chosen a set. The game then adapts to it.
	fitsSet bool
	// hasChosenSet tells a choice of the main set, whose name is "", from no choice.
	hasChosenSet bool
	// isChoosing is true while the opening screen is open.
	isChoosing bool
	// match is the game on the screen. It is nil until one is dealt.
	match *match
}

// enter resumes a game, starts one at once, or shows the opening screen.
func (sc *scene) enter(entrance Entrance) {
	if entrance.Resume != nil {
		sc.resume(*entrance.Resume)
		return
	}
	if entrance.Set != nil {
		sc.fitsSet = true
		sc.chooseSet(game.SetChoice{Ref: *entrance.Set})
	}
	switch {
	case entrance.Homework != nil:
		sc.seats = []saves.Seat{{}}
		sc.readRecent(func() { sc.startHomework(*entrance.Homework) })
	case entrance.DueFor != "":
		sc.seats = []saves.Seat{{Player: entrance.DueFor}}
		sc.readRecent(func() { sc.startDue(entrance.DueFor) })
	case entrance.Review != nil:
		sc.seats = []saves.Seat{entrance.Review.Player}
		sc.loadChosenSet(sc.shell.GoToMenu, func(next loadedSet) { sc.start(next, entrance.Review.Cards) })
	case sc.skipsOpening() || entrance.Set != nil && sc.game.Opening.DealsAtOnce:
		sc.startAtOnce()
	default:
		sc.recallAndOpen()
	}
}

// skipsOpening reports whether the command line, or a kiosk, has answered the opening screen's questions.
func (sc *scene) skipsOpening() bool {
	switch {
	case sc.shell.Kiosk.StartsAtOnce():
		return true
	case sc.game.Opening.SkippedByFlags != nil:
		return sc.game.Opening.SkippedByFlags(sc.shell.Prefs)
	}
	return sc.game.services.PlayerName != "" || sc.game.seatsByFlag() > 0
}

func (sc *scene) startAtOnce() {
	if sc.game.Window != nil {
		sc.fitWindow(sc.game.Window(sc.shell.Prefs))
	}
	sc.readRecent(func() {
		if !sc.skipsOpening() {
			sc.recallPlayers()
		}
		sc.seats = sc.usualSeats()
		if sc.game.KeepsProgress {
			sc.game.recent.recall(sc.rememberedSettings())
		}
		sc.dealAgain()
	})
}

// recallAndOpen shows the opening screen, with the choices that were made there last.
func (sc *scene) recallAndOpen() {
	sc.readRecent(func() {
		sc.game.recent.recall(sc.rememberedSettings())
		sc.recallSeats()
		sc.seats = sc.usualSeats()
		sc.fitsSet = sc.fitsSet || sc.setWasChosenOnScreen()
		sc.showOpening()
	})
}

// readPatience is how long a game waits for the players to be read. A slow disk must not keep it from starting.
const readPatience = 150 * time.Millisecond

// readRecent reads the players and the last choices, which another window may have changed.
func (sc *scene) readRecent(then func()) {
	needsLibrary := len(sc.shell.Kiosk.Sets()) > 0
	sc.read("work.reading", sc.shell.Prefs.Language(), sc.backOut, func(*catalog.Reading) func() {
		if !sc.game.recent.document.IsRead() { // The first time, there are no older choices to go on with.
			sc.game.recent.load()
		}
		if needsLibrary {
			sc.game.services.Catalog.PrepareLibrary()
		}
		done := make(chan struct{})
		go func() {
			sc.shell.Storage.Report(sc.records.Players.Load())
			for _, each := range sc.game.all {
				each.recent.load()
			}
			close(done)
		}()
		select {
		case <-done:
		case <-time.After(readPatience):
		}
		return then
	})
}

// newGame is what New Game does. The present game stays as it is until the next one starts.
func (sc *scene) newGame() {
	sc.shell.Stage.CloseAll()
	if sc.game.Opening.DealsAtOnce || sc.game.Seating.AsksName && sc.skipsOpening() {
		sc.dealAgain()
		return
	}
	sc.showOpening()
}

// dealAgain starts a game with the present settings and seats.
func (sc *scene) dealAgain() {
	sc.loadChosenSet(sc.backOut, func(next loadedSet) { sc.start(next, nil) })
}

// isPlaying reports whether there is a game that can go on.
func (sc *scene) isPlaying() bool { return sc.match != nil && !sc.match.isOver }

// backOut stays in the game that is being played, or else goes to the menu.
func (sc *scene) backOut() {
	if !sc.isPlaying() {
		sc.shell.GoToMenu()
	}
}

// Tick implements ui.Scene.
func (sc *scene) Tick() bool {
	if sc.match == nil {
		return false
	}
	if !sc.match.followPlayers() {
		return true
	}
	if sc.match.play != nil && sc.match.play.Outdated() {
		sc.catchUp()
		return true
	}
	return sc.match.tick()
}

// Describe implements ui.Scene.
func (sc *scene) Describe(s *ui.Screen) {
	title := sc.game.Title().In(s.Language)
	if sc.match != nil && sc.match.table.homework != nil {
		title = sc.match.table.homework.Assignment.Title
	}
	area := sc.shell.GameBar(s, title, sc.newGame, sc.settingsItems, sc.barButtons(s)...)
	if sc.match != nil {
		sc.match.state.Describe(s, area, view{sc})
	}
}

func (sc *scene) barButtons(s *ui.Screen) []ui.Button {
	if sc.match == nil {
		return nil
	}
	var buttons []ui.Button
	if user, usesBar := sc.match.state.(game.BarUser); usesBar {
		buttons = user.BarButtons(s, view{sc})
	}
	if sc.match.canSend() {
		send := ui.Button{ID: "send", Label: s.Translate("closing.send"), Icon: iconSend, Press: sc.match.send}
		buttons = append(buttons, send)
	}
	return buttons
}

// settingsItems is the game's own part of the Settings menu.
func (sc *scene) settingsItems(s *ui.Screen) []ui.Button {
	var seats, own []ui.Button
	if sc.game.Seating.CountKey != nil {
		press := func() { sc.showSeats(sc.newGame) }
		seats = []ui.Button{{ID: "item-players", Label: s.Translate("seats.menu-item"), Press: press}}
	}
	if sc.match != nil {
		if user, usesBar := sc.match.state.(game.BarUser); usesBar {
			own = user.SettingsItems(s, view{sc})
		}
	}
	return slices.Concat(seats, own)
}
