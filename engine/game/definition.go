// Package game is the contract between a game and the rest of the program.
//
// A game fills in one Definition. From a set of cards it prepares a Stock, and
// from the stock it deals a State, which takes moves and describes itself.
// Package session does all the rest, in the same way for every game.
package game

import (
	"encoding/json"
	"io/fs"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ranking"
	"parlour/engine/records/saves"
	"parlour/engine/ui"
)

// Definition is all that a game supplies. Only Name, Texts, Words, Suits,
// Illustrate, Prepare and Restore are required.
type Definition struct {
	// Name is also the name of its scene, its saved game and its scores.
	Name string
	// Texts has the file locales/CODE.json for each language. Each key begins with
	// the game's name, and NAME.title, NAME.tagline and NAME.needs must be among them.
	// A game with Flags also has NAME.usage, which is their lines in the usage text.
	Texts fs.FS
	// Extra marks a game that has a small tile on the menu, and that a kiosk
	// offers only if its settings name it.
	Extra bool

	// Settings lists the game's keys in settings.json, and Flags its command-line flags.
	Settings []*prefs.Setting
	Flags    []Flag
	// IgnoresCardsFlag keeps the game to its words when -cards names some pictures.
	IgnoresCardsFlag bool
	// Options is added to the Settings screen, and Switches to the settings for seeing and reaching.
	Options  []Option
	Switches []Switch
	// OwnerCounts and OwnerOptions are added to the settings of whoever sets up a public screen.
	OwnerCounts  []Count
	OwnerOptions []Option

	// Words is the setting that names the set to play.
	Words *prefs.Key[string]
	// Deck is a second such setting, for a game that also plays decks of pictures.
	// UsesDeck tells which of the two applies now.
	Deck     *prefs.Key[string]
	UsesDeck func(*prefs.Prefs) bool
	// SetChosen lets the game's other settings follow a set that the player has chosen.
	SetChosen func(*prefs.Prefs, SetChoice)
	// NeedsAlphabet hides the sides, and in Settings the sets, whose words cannot be found letter by letter.
	NeedsAlphabet bool
	// Suits tells how well the game plays a set.
	Suits func(cards.Summary) Fit

	Seating Seating
	Opening Opening
	// Ranking is nil for a game with no high scores.
	Ranking *ranking.Ranking
	// KeepsProgress marks a game that records a player's answers. It opens with the
	// set that is due, and goes over the words that were missed in other games.
	KeepsProgress bool

	// Illustrate paints the game in miniature, for the menu and the attract screen.
	Illustrate func(s *ui.Screen, box ui.Rect, pose Pose)
	// Window is the window that the settings' game will ask for. Asking early
	// saves the window from being made twice at the start.
	Window func(*prefs.Prefs) FitWindow

	// Prepare picks out what the game can use of a set. Its error says why the
	// set cannot be played. It runs off the game loop.
	Prepare func(Source) (Stock, error)
	// Restore reads a saved State. Its error is ErrDamaged or ErrUnreachable.
	// It runs off the game loop.
	Restore func(saved json.RawMessage, from Source) (State, error)
	// ReleasedSetup finds the set and the seats in a state that release 1 or 2 saved.
	ReleasedSetup func(saved json.RawMessage) saves.Setup
}

// Title is the game's name, as players read it.
func (d Definition) Title() locale.Message { return locale.NewMessage(d.Name + ".title") }

// Tagline says in a few words what the game is about.
func (d Definition) Tagline() locale.Message { return locale.NewMessage(d.Name + ".tagline") }

// Needs says in a sentence what a set must have for the game to play it.
func (d Definition) Needs() locale.Message { return locale.NewMessage(d.Name + ".needs") }

// SetKeys lists the settings that name what the game plays.
func (d Definition) SetKeys() []*prefs.Key[string] {
	if d.Deck == nil {
		return []*prefs.Key[string]{d.Words}
	}
	return []*prefs.Key[string]{d.Words, d.Deck}
}

// SetChoice is a set that the player has just chosen.
type SetChoice struct {
	Ref catalog.Ref
	// Before is the set that it replaces on the opening screen. It is nil if the
	// game is entered with the set.
	Before *catalog.Ref
	// FromAllSets is true if it was picked under "All sets", and not by its tile.
	FromAllSets bool
	// Summary is nil if the set has to be read first.
	Summary *cards.Summary
}

// Fit is how well a game plays a set.
type Fit int

// The fits, from worst to best.
const (
	Unplayable Fit = iota
	Playable
	Ideal
)

// Opening says when a game's opening screen is shown. Unless SkippedByFlags is
// given, the flags -name and -players each skip it.
type Opening struct {
	// ID names the dialog in the screen description. It is "name" by default.
	ID string
	// SkippedByFlags reports whether the command line has answered its questions.
	SkippedByFlags func(*prefs.Prefs) bool
	// PrefersPictures begins with the player's newest set, or a few pictures, while no set has been named.
	PrefersPictures bool
	// DealsAtOnce makes New Game, and Play on a set's page, skip it.
	DealsAtOnce bool
	// Remembers lists the settings that it has ready at the next start, besides the set and the seats.
	Remembers func(*prefs.Prefs) []*prefs.Setting
}
