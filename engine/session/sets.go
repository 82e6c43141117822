package session

import (
	"context"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/jobs"
	"parlour/engine/locale"
	"parlour/engine/prefs"
)

// loadedSet is a set that has been read, and what the game has made of it.
type loadedSet struct {
	set      *catalog.Set // nil if the game plays with cards of its own
	stock    game.Stock
	language locale.Language
	// chosenLanguages has what was chosen on the opening screen, for columns with no language.
	chosenLanguages map[cards.ColumnID]string
}

func (g *Game) usesDeck() bool { return g.UsesDeck != nil && g.UsesDeck(g.services.Shell.Prefs) }

// setKey is the setting that names the set which the game plays now.
func (g *Game) setKey() prefs.Key[string] {
	if g.usesDeck() {
		return *g.Deck
	}
	return *g.Words
}

// chosenSet is the set that the settings name.
func (g *Game) chosenSet() catalog.Ref {
	name := g.setKey().Get(g.services.Shell.Prefs)
	if g.usesDeck() {
		return catalog.ParseDeck(name)
	}
	return catalog.Parse(name)
}

// settingFor is how a set is written in the setting that applies now.
func (g *Game) settingFor(ref catalog.Ref) string {
	if g.usesDeck() {
		return ref.WithoutDeckPrefix()
	}
	return ref.String()
}

// chooseSet makes a set the one of the next game.
func (sc *scene) chooseSet(choice game.SetChoice) {
	if sc.game.SetChosen != nil {
		sc.game.SetChosen(sc.shell.Prefs, choice)
	}
	sc.hasChosenSet = true
	sc.game.setKey().Set(sc.shell.Prefs, sc.game.settingFor(choice.Ref))
}

// setWasChosenOnScreen reports whether the set comes from an earlier opening screen, and not from a file or a flag.
func (sc *scene) setWasChosenOnScreen() bool {
	key := sc.game.setKey()
	return sc.game.recent.hasSet(sc.game.chosenSet()) &&
		key.Get(sc.shell.Prefs) != key.WithoutSessionValue(sc.shell.Prefs)
}

// read runs work off the game loop, and then what it returns on the loop. It reports the reading's problems.
func (sc *scene) read(title string, language locale.Language, cancelled func(), work func(*catalog.Reading) func()) {
	run := func(ctx context.Context, progress func(float64)) func() {
		reading := &catalog.Reading{Context: ctx, Language: language, Progress: progress}
		then := work(reading)
		return func() {
			sc.shell.Notices.Report(reading.Problems...)
			then()
		}
	}
	sc.shell.Jobs.Start(jobs.Job{Title: title, Run: run, Cancelled: cancelled})
}

// readingTitle is the key of the text over the progress bar.
func readingTitle(ref catalog.Ref) string {
	if ref.Deck {
		return "work.reading-pictures"
	}
	return "work.reading-words"
}

func (sc *scene) newSource(language locale.Language) game.Source {
	return game.Source{
		Language: language,
		Settings: sc.shell.Prefs.Copy(),
		FitsSet:  sc.fitsSet || sc.shell.Kiosk.On(),
		Notebook: sc.game.notebook,
	}
}

// loadChosenSet prepares the set that the settings name. If they name none, a game
// that keeps progress gets the set that waits for its player, and one that prefers pictures gets the first set.
func (sc *scene) loadChosenSet(cancelled func(), then func(loadedSet)) {
	if standIn, isNeeded := sc.game.standInSet(); isNeeded {
		sc.chooseSet(standIn)
	}
	ref := sc.game.chosenSet()
	learner := ""
	isUnchosen := sc.game.setKey().Get(sc.shell.Prefs) == "" && !sc.hasChosenSet
	if sc.game.KeepsProgress && !sc.shell.Kiosk.On() {
		learner = sc.seats[0].Player
	}
	// A command line that skips the opening screen deals what it always has.
	offersFirstSet := sc.game.services.PlayerName == "" && len(sc.shell.Kiosk.Sets()) == 0
	prefersPictures := sc.game.Opening.PrefersPictures && sc.game.seatsByFlag() == 0 && !sc.game.recent.wasMainSet()
	source := sc.newSource(sc.shell.Prefs.Language())
	sc.read(readingTitle(ref), source.Language, cancelled, func(reading *catalog.Reading) func() {
		if sc.game.KeepsProgress && isUnchosen {
			var hasPractised bool
			ref, hasPractised = sc.game.setToPractise(learner)
			if !hasPractised && offersFirstSet {
				ref = sc.game.firstSet(source)
			}
		} else if prefersPictures && isUnchosen && offersFirstSet {
			ref = sc.game.firstSet(source)
		} else if learner != "" {
			ref = sc.game.withLastSides(ref, learner)
		}
		loaded := sc.game.prepare(ref, source, reading)
		return func() { then(loaded) }
	})
}

// prepare takes the main set in place of one that cannot be played, and the built-in one in place of that.
// It may block. It has no stock only if the reading is cancelled.
func (g *Game) prepare(ref catalog.Ref, source game.Source, reading *catalog.Reading) loadedSet {
	sets := g.services.Catalog
	main := catalog.Ref{Deck: g.Deck != nil && ref.Deck}
	candidates := []func() *catalog.Set{
		func() *catalog.Set { return sets.ReadOrMain(ref, reading) },
		func() *catalog.Set { return sets.ReadOrMain(main, reading) },
		func() *catalog.Set { return sets.ReadBuiltIn(main, reading) },
	}
	for i, read := range candidates {
		source.Set = read()
		if source.Set == nil {
			break
		}
		if source.Settings.IsKiosk { // A visitor's one choice of language is for the words too.
			source.Set.AskIn(source.Language)
		}
		stock, err := g.Prepare(source)
		if err == nil {
			return loadedSet{set: source.Set, stock: stock, language: source.Language}
		}
		if i == 0 {
			reading.Problems = append(reading.Problems, err)
		}
	}
	return loadedSet{}
}
