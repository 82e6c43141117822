// Package memory is the game of Memory.
package memory

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"time"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ranking"
	"parlour/engine/ui"
	"parlour/scenes/memory/rules"
)

// The kinds of pairs.
const (
	picturePicture = "picture-picture"
	pictureWord    = "picture-word"
	wordHint       = "word-hint"
)

var pairKinds = []string{picturePicture, pictureWord, wordHint}

// textsNeeded is how many columns of text a set needs for a kind of pairs.
var textsNeeded = map[string]int{pictureWord: 1, wordHint: 2}

// The limits of the reveal, in seconds.
const (
	minDelay = 0.2
	maxDelay = 10.0
)

// defaultSide is the number of rows, and of columns, until another is chosen.
const defaultSide = 4

// What a won pair does.
const (
	leave = "leave"
	stay  = "stay"
)

var (
	rowsKey    = prefs.Whole("memory.rows", defaultSide, 1, rules.MaxSide)
	columnsKey = prefs.Whole("memory.columns", defaultSide, 1, rules.MaxSide)
	playersKey = prefs.Whole("memory.players", 2, 1, game.MaxSeats)
	seatsKey   = game.NewSeatsKey("memory.seats")
	delayKey   = prefs.Number("memory.delaySeconds", 1.5, minDelay, maxDelay)
	pairsKey   = prefs.Choice("memory.pairs", pairKinds...)
	deckKey    = prefs.Text("memory.deck")  // "" for the main deck
	wordsKey   = prefs.Text("memory.words") // the list, for pairs of word and hint
	foundKey   = prefs.Choice("memory.found", leave, stay)
	faceUpKey  = prefs.Toggle("memory.faceUp", false)
	numbersKey = prefs.Toggle("memory.numbers", false)
)

var switches = []game.Switch{
	{ID: "face-up", Title: "memory.face-up", Key: faceUpKey},
	{ID: "numbers", Title: "memory.numbers", Key: numbersKey},
}

var foundOption = game.Option{
	ID:     "found",
	Title:  "memory.pairs",
	Key:    foundKey,
	Values: []ui.Option{{ID: leave, Label: "owner.standard"}, {ID: stay, Label: "memory.pairs-stay"}},
}

//go:embed locales
var texts embed.FS

// Definition is Memory, as the rest of the program knows it.
var Definition = game.Definition{
	Name:  "memory",
	Texts: texts,
	Settings: []*prefs.Setting{
		rowsKey.Setting, columnsKey.Setting, playersKey.Setting, delayKey.Setting,
		pairsKey.Setting, deckKey.Setting, wordsKey.Setting, seatsKey.Setting,
		numbersKey.Setting, foundKey.Setting, faceUpKey.Setting,
	},
	Flags: []game.Flag{
		{Name: "rows", Setting: rowsKey.Setting},
		{Name: "columns", Setting: columnsKey.Setting},
		{Name: "delay", Setting: delayKey.Setting, Read: inSeconds, Allowed: allowedDelay},
	},
	Switches: switches,
	OwnerCounts: []game.Count{
		{ID: "rows", Title: "memory.rows", Key: rowsKey, Max: rules.MaxSide},
		{ID: "columns", Title: "memory.columns", Key: columnsKey, Max: rules.MaxSide},
		{ID: "players", Title: "seats.title", Key: playersKey, Max: game.MaxSeats},
	},
	OwnerOptions: []game.Option{foundOption},

	Words:     &wordsKey,
	Deck:      &deckKey,
	UsesDeck:  func(p *prefs.Prefs) bool { return pairsKey.Get(p) != wordHint },
	SetChosen: choosePairsFor,
	Suits:     suits,

	Seating: game.Seating{Together: true, Computers: true, CountKey: &playersKey, SeatsKey: &seatsKey},
	Opening: game.Opening{ID: "size", SkippedByFlags: flagsGiveSize, DealsAtOnce: true, Remembers: rememberedSettings},
	Ranking: &ranking.Ranking{
		LowestFirst: true,
		Value:       "memory.guess-count",
		MarksBest:   true,
		Table:       boardOf,
		TableTitle:  "memory.board-title",
	},

	Illustrate:    illustrate,
	Window:        func(p *prefs.Prefs) game.FitWindow { return windowFor(chosenSize(p)) },
	Prepare:       prepare,
	Restore:       restore,
	ReleasedSetup: releasedSetup,
}

var allowedDelay = locale.NewMessage("allowed.duration", "0.2s", "10s")

// inSeconds reads a length of time such as 1.5s, 300ms or 2. Anything else gives 0, which is too short.
func inSeconds(typed string) string {
	delay, err := time.ParseDuration(typed)
	if err != nil {
		delay, _ = time.ParseDuration(typed + "s")
	}
	return strconv.FormatFloat(delay.Seconds(), 'f', -1, 64)
}

func flagsGiveSize(p *prefs.Prefs) bool { return rowsKey.IsFlag(p) && columnsKey.IsFlag(p) }

func rememberedSettings(p *prefs.Prefs) []*prefs.Setting {
	settings := []*prefs.Setting{rowsKey.Setting, columnsKey.Setting}
	if deckKey.IsFlag(p) || wordsKey.IsFlag(p) { // Other pairs would hide the set that the flag names.
		return settings
	}
	return append(settings, pairsKey.Setting)
}

// choosePairsFor changes to the kind of pairs that suits a set.
func choosePairsFor(p *prefs.Prefs, choice game.SetChoice) {
	kind := pairsKey.Get(p)
	switch {
	case !choice.Ref.Deck:
		kind = wordHint
	case pairsWithItsText(choice.Ref):
		kind = pictureWord
	case choice.Summary != nil && choice.Summary.FilledColumns() < textsNeeded[kind]:
		kind = picturePicture
	case kind == wordHint && choice.FromAllSets: // A deck's names in two languages are such pairs too.
	case kind == wordHint || choice.Before == nil || pairsWithItsText(*choice.Before):
		kind = picturePicture
	}
	pairsKey.SetIfDifferent(p, kind)
}

// pairsWithItsText reports whether a set is one of those, such as the clock faces, whose point is to match a text.
func pairsWithItsText(ref catalog.Ref) bool {
	return slices.ContainsFunc(catalog.BuiltIns(""), func(entry catalog.Entry) bool {
		return entry.Matches && entry.Ref.String() == ref.WithoutSides().String()
	})
}

// tableOf is where a single player's results on a board are ranked.
func tableOf(size rules.Size) string { return fmt.Sprintf("%dx%d", size.Rows, size.Columns) }

func boardOf(table string) (name locale.Message, cards int) {
	var size rules.Size
	_, _ = fmt.Sscanf(table, "%dx%d", &size.Rows, &size.Columns) // It comes from tableOf.
	return locale.NewMessage("memory.board", size.Rows, size.Columns), size.Cards()
}

func suits(set cards.Summary) game.Fit {
	switch {
	case set.IsDeck():
		return game.Ideal
	case set.FilledColumns() > 1 || set.Pictures > 0 || set.Recordings > 0:
		return game.Playable
	}
	return game.Unplayable
}
