// Package session drives every game. It owns the opening screen, the seats, the sets and
// their pictures, saving and resuming, tallies, scores, the closing dialog and the kiosk's rules.
package session

import (
	"math/rand/v2"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/course"
	"parlour/engine/formats/share"
	"parlour/engine/game"
	"parlour/engine/pixels"
	"parlour/engine/records"
	"parlour/engine/records/players"
	"parlour/engine/records/saves"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// Services is what the games are played with.
type Services struct {
	Shell    *shell.Shell
	Catalog  *catalog.Catalog
	Pictures *pixels.Loader
	Records  *records.Records
	// Seed, PlayerName and PlayerCount come from the command line. They are zero if they are not given.
	Seed        *uint64
	PlayerName  string
	PlayerCount int
	// Course is nil unless Parlour has been launched from one.
	Course *course.Course
	// SendResults opens the dialog "send", with a link to a player's result in a set.
	SendResults func(player players.Player, setIdentity string)
	// SendHomework opens the same dialog for homework, and calls sent when the result has been passed on.
	SendHomework func(result share.Result, sent func())
	// Record opens the recording sheet for a set in the library, and calls done when that is left.
	Record func(setID string, done func())
}

// Game is a game that is ready to be played. It lasts as long as the program.
type Game struct {
	game.Definition
	services Services
	all      Games

	random    *rand.Rand
	notebook  *game.Notebook
	recent    *recent
	tally     *tally
	miniature miniature
	// party is who last sat down together. A game whose seats are a setting notes it when their number is chosen.
	party party
	// reportedPictures holds the keys of the failed pictures that the player has been told of.
	reportedPictures map[string]bool
}

// Games is every game, in the order that they are offered.
type Games []*Game

// Start makes the games ready to be played.
func Start(definitions []game.Definition, services Services) Games {
	games := make(Games, len(definitions))
	for i, definition := range definitions {
		name := definition.Name
		games[i] = &Game{
			Definition: definition,
			services:   services,
			all:        games,
			random:     newRandom(services.Seed, i+1),
			notebook:   game.NewNotebook(services.Records.Notes(name), services.Seed != nil),
			recent:     newRecent(services, name),
			tally:      &tally{game: name, stored: services.Records.Tallies, kiosk: services.Shell.Kiosk},
		}
		games[i].identifyReleasedSaves()
		games[i].dropOutdatedRounds()
	}
	if len(services.Shell.Kiosk.Sets()) > 0 { // The menu's tiles show the chosen sets.
		services.Shell.Jobs.Background(func() func() {
			services.Catalog.PrepareLibrary()
			return func() {}
		})
	}
	return games
}

// newRandom gives each game numbers of its own, so that a seed deals the same
// board whatever was played before.
func newRandom(seed *uint64, stream int) *rand.Rand {
	if seed == nil {
		seed = new(rand.Uint64())
	}
	return rand.New(rand.NewPCG(*seed, uint64(stream)))
}

// Named returns the game with a name, or nil.
func (games Games) Named(name string) *Game {
	if i := slices.IndexFunc(games, func(g *Game) bool { return g.Name == name }); i >= 0 {
		return games[i]
	}
	return nil
}

// Offered lists the games that can be played now. A kiosk's settings may leave some out.
func (games Games) Offered() Games {
	return slices.DeleteFunc(slices.Clone(games), func(g *Game) bool {
		return !g.services.Shell.Kiosk.Offers(g.Name)
	})
}

// Entrance is how a game is entered. The zero value opens it as the menu does.
type Entrance struct {
	Resume *saves.Save
	// Set is played in place of the one that the settings name.
	Set *catalog.Ref
	// Review goes over some of the set's cards, at once.
	Review *Review
	// DueFor is the ID of a player whose due words are gone over, at once.
	DueFor string
	// Homework is played at once, in its own mode and direction.
	Homework *Homework
}

// Review is cards that a player has missed in another game.
type Review struct {
	Cards  []cards.ID
	Player saves.Seat
}

// Enter switches to the game's scene.
func (g *Game) Enter(entrance Entrance) {
	g.services.Shell.Stage.Enter(g.Name, func() ui.Scene {
		sc := &scene{game: g, shell: g.services.Shell, records: g.services.Records}
		sc.shell.SceneIsGentle = sc.isGentle
		sc.enter(entrance)
		return sc
	})
}

// Saves holds the game's unfinished games.
func (g *Game) Saves() *saves.Saves { return g.services.Records.Saves(g.Name) }
