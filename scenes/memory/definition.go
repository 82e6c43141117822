package memory

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ui"
	"parlour/scenes/memory/rules"
)

// The kinds of pairs.
const (
	picturePicture = "picture-picture"
	pictureWord    = "picture-word"
	wordHint       = "word-hint"
)

// The limits of the reveal, in seconds.
const minDelay, maxDelay = 0.2, 10.0

// What a won pair does.
const leave, stay = "leave", "stay"

var switches = []game.Switch{{ID: "face-up", Title: "memory.face-up", Key: faceUpKey}, {ID: "numbers", Title: "memory.numbers", Key: numbersKey}}

var pairKinds = []string{picturePicture, pictureWord, wordHint}

var (
	rowsKey    = prefs.Whole("memory.rows", 4, 1, rules.MaxSide)
	columnsKey = prefs.Whole("memory.columns", 4, 1, rules.MaxSide)
	playersKey = prefs.Whole("memory.players", 2, 1, rules.MaxPlayers)
	delayKey   = prefs.Number("memory.delaySeconds", 1.5, minDelay, maxDelay)
	pairsKey   = prefs.Choice("memory.pairs", pairKinds...)
	deckKey    = prefs.Text("memory.deck")  // "" for the main deck
	wordsKey   = prefs.Text("memory.words") // the list, for pairs of word and hint
	foundKey   = prefs.Choice("memory.found", leave, stay)
	faceUpKey  = prefs.Toggle("memory.faceUp", false)
	numbersKey = prefs.Toggle("memory.numbers", false)
	seatsKey   = prefs.NewKey("memory.seats", seating{}, locale.NewMessage("allowed.seats", `[{"name": "Ada"}, {"computer": "easy"}]`), seating.valid)
)

// Definition is Memory, as the rest of the program knows it.
var Definition = game.Definition{
	Name: "memory", Title: "memory.title", Tagline: "memory.tagline",
	Settings: []*prefs.Setting{
		rowsKey.Setting, columnsKey.Setting, playersKey.Setting, delayKey.Setting, pairsKey.Setting, deckKey.Setting, wordsKey.Setting, seatsKey.Setting,
		numbersKey.Setting, foundKey.Setting, faceUpKey.Setting,
	},
	Flags: []game.Flag{
		{Name: "rows", Setting: rowsKey.Setting}, {Name: "columns", Setting: columnsKey.Setting}, {Name: "players", Setting: playersKey.Setting},
		{Name: "delay", Setting: delayKey.Setting, Read: inSeconds, Allowed: locale.NewMessage("allowed.duration", "0.2s", "10s")},
	},
	Words: &wordsKey, Deck: &deckKey, Switches: switches,
	Counts: []game.Count{
		{ID: "rows", Title: "memory.rows", Key: rowsKey, Most: rules.MaxSide}, {ID: "columns", Title: "memory.columns", Key: columnsKey, Most: rules.MaxSide},
		{ID: "players", Title: "memory.players", Key: playersKey, Most: rules.MaxPlayers},
	},
	KioskOptions: []game.Option{{ID: "found", Title: "memory.pairs", Key: foundKey, Values: []ui.Option{{ID: leave, Label: "owner.standard"}, {ID: stay, Label: "memory.pairs-stay"}}}},
	Shows:        func(p *prefs.Prefs) catalog.Ref { return setFor(p, pairsKey.Get(p)) },
	Ranking:      &game.Ranking{LowestFirst: true, Value: "unit.guesses", MarksBest: true, Table: boardOf, TableTitle: "scores.board"},
	Suits:        suits, Illustrate: illustrate, New: newGame,
}

func inSeconds(typed string) string {
	delay, err := time.ParseDuration(typed)
	if err != nil {
		delay, _ = time.ParseDuration(typed + "s") // What is no time is 0, and so too short.
	}
	return strconv.FormatFloat(delay.Seconds(), 'f', -1, 64)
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
	case set.FilledColumns() > 1 || set.Pictures > 0:
		return game.Playable
	}
	return game.Unplayable
}

// seating is who sits at each place of the table.
type seating [rules.MaxPlayers]sitter

type sitter struct {
	Name     string         `json:"name,omitempty"`
	Computer rules.Strength `json:"computer,omitempty"`
}

func (s seating) valid() bool {
	return !slices.ContainsFunc(s[:], func(each sitter) bool {
		return each.Computer != rules.Human && !slices.Contains(rules.Strengths, each.Computer)
	})
}
