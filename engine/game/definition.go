// Package game is all that the rest of the program knows of a game, and all that
// a game gets from it.
package game

import (
	"context"
	"math/rand/v2"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/jobs"
	"parlour/engine/kiosk"
	"parlour/engine/locale"
	"parlour/engine/pixels"
	"parlour/engine/prefs"
	"parlour/engine/records"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// Definition is one game.
type Definition struct {
	// Name is that of its scene, its saved game and its scores.
	Name           string
	Title, Tagline string // keys of texts

	Settings []*prefs.Setting
	Flags    []Flag
	// Words and Deck are the settings that choose what it plays, which -words and
	// -cards set and a kiosk can lock. Either may be nil.
	Words, Deck *prefs.Key[string]
	// Options is what it adds to the Settings screen.
	Options []Option
	// Switches is what it adds to the settings for seeing and reaching.
	Switches []Switch
	// Counts and KioskOptions are what it adds to a kiosk's settings.
	Counts       []Count
	KioskOptions []Option

	// Ranking is nil for a game with no high scores.
	Ranking *Ranking
	// Reviews is set for the game that goes over the words which were missed in another.
	Reviews bool
	// Extra is set for a game that stands small on the menu, and that a kiosk offers only if its settings name it.
	Extra bool
	// Due is how many words wait for the latest player. It may block, and may be nil.
	Due func(Services) int
	// Suits tells how well it plays a set.
	Suits func(cards.Summary) Fit
	// Shows is the set that the settings have it play, for its miniature. It may be nil.
	Shows func(*prefs.Prefs) catalog.Ref
	// Illustrate paints it in miniature, for the menu and the attract screen.
	Illustrate func(s *ui.Screen, box ui.Rect, pose Pose)
	// New is called once. What it returns makes the scene each time that it is entered.
	New func(Services) func(Entrance) ui.Scene
}

// Flag is a command-line flag that sets a setting for one start.
type Flag struct {
	Name    string
	Setting *prefs.Setting
	// Read turns what is typed into what settings.json would hold, and Allowed
	// says what may be typed. Both are left out where the two are the same.
	Read    func(typed string) string
	Allowed locale.Message
}

// Option is a choice among a few on the Settings screen. Its buttons are the nodes ID-VALUE.
type Option struct {
	ID, Title string
	Key       prefs.Key[string]
	Values    []ui.Option // the labels are keys of texts
}

// Switch is a setting that is on or off. Its title is the key of a text.
type Switch struct {
	ID, Title string
	Key       prefs.Key[bool]
}

// Fit is how well a game plays a set.
type Fit int

// The fits, from worst to best.
const (
	Unplayable Fit = iota
	Playable
	Ideal
)

// Count is a setting that is a number from 1 up. Its title is the key of a text.
type Count struct {
	ID, Title string
	Key       prefs.Key[int]
	Most      int
}

// Entrance is how a game is entered. The zero value opens it as the menu does.
type Entrance struct {
	Resume *records.Save
	// Set is played in place of the one that the settings name, on whatever board suits it.
	Set *catalog.Ref
	// Cards and Player are for a game that Reviews: just these cards of the set, for this player, at once.
	Cards  []cards.ID
	Player string
}

// Services is what a game plays with.
type Services struct {
	*shell.Shell
	Catalog  *catalog.Catalog
	Pictures *pixels.Loader
	Saved    *Saved
	Scores   *Scores
	Notes    records.Notes
	Players  *records.Players
	Recent   *Recent
	// Progress is the progress of the player with an ID.
	Progress func(playerID string) *records.PlayerProgress
	// Review enters the game that Reviews. It is nil if none is on offer.
	Review func(Entrance)
	Random *rand.Rand
	Seeded bool // Random is to give the same game at each start
	// Player is the name that the command line gives, or "".
	Player string
	// SendResults opens the dialog "send", with a link to a player's result in a set.
	SendResults func(player records.Player, setIdentity string)

	tally *Tally
}

// Read reads a set off the game loop. Work runs there too, and what it returns on the loop.
func (s Services) Read(title string, language locale.Language, cancelled func(), work func(*catalog.Reading) (then func())) {
	s.Jobs.Start(jobs.Job{Title: title, Cancelled: cancelled, Run: func(ctx context.Context, progress func(float64)) func() {
		reading := &catalog.Reading{Context: ctx, Language: language, Progress: progress}
		s.Recent.Load()
		then := work(reading)
		return func() {
			s.Notices.Report(reading.Problems...)
			then()
		}
	}})
}

// Game is a game that is ready to be played.
type Game struct {
	Definition
	showcase *showcase
	Scores   *Scores
	Saves    *records.Saves
	Enter    func(Entrance)
	// CountDue is Definition.Due, or nil.
	CountDue func() int
}

// Show paints the game in miniature, with the set that will be played.
func (g Game) Show(s *ui.Screen, box ui.Rect, pose Pose) { g.Illustrate(s, box, g.showcase.pose(pose)) }

// Names is the games' names.
func Names(games []Definition) (names []string) {
	for _, game := range games {
		names = append(names, game.Name)
	}
	return names
}

// Choices is the settings that choose what the games play.
func (d Definition) Choices() []*prefs.Key[string] {
	return slices.DeleteFunc([]*prefs.Key[string]{d.Words, d.Deck}, func(key *prefs.Key[string]) bool { return key == nil })
}

// KioskKeys is the kiosk's settings for some games.
func KioskKeys(games []Definition) kiosk.Keys {
	var choices, extras []string
	for _, game := range games {
		if game.Extra {
			extras = append(extras, game.Name)
		}
		for _, choice := range game.Choices() {
			choices = append(choices, choice.Path)
		}
	}
	return kiosk.NewKeys(Names(games), extras, choices)
}

// Schema is every setting of a program with some games.
func Schema(games []Definition) prefs.Schema {
	keys := KioskKeys(games)
	settings := []*prefs.Setting{keys.Games.Setting, keys.Locked.Setting}
	for _, game := range games {
		settings = append(settings, game.Settings...)
	}
	return prefs.NewSchema(settings...)
}

// Offered is those of the games that a kiosk's settings offer.
func Offered(games []Game, k *kiosk.Kiosk) []Game {
	return slices.DeleteFunc(slices.Clone(games), func(game Game) bool { return !k.Offers(game.Name) })
}
