package wordsearch

import (
	"encoding/json"
	"slices"
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/lettergrid"
	"parlour/engine/tick"
	"parlour/engine/voice"
	"parlour/engine/widget"
)

// puzzle is the game.State of Word search. It holds its own words, so it can be finished when its set is gone.
type puzzle struct {
	Level    lettergrid.Level `json:"level"`
	List     string           `json:"list"`
	Language string           `json:"language,omitempty"` // whose alphabet spells the words
	Words    []entry          `json:"words"`
	// Grid is the grid as it was dealt. Smaller takes its place while the window has no room for it.
	Grid    lettergrid.Grid  `json:"grid"`
	Smaller *lettergrid.Grid `json:"smaller,omitempty"`

	table game.Table
	stock *stock // nil if the set is gone
	// fittedTo is the limits that the grid was last fitted to.
	fittedTo lettergrid.Limits

	// pressed is the cell that was pressed last, or nil. While isChosen, it is shown as one end of a word.
	pressed  *lettergrid.Cell
	isChosen bool
	missed   lettergrid.Line
	missedAt tick.Moment
}

// entry is a word in the list.
type entry struct {
	Card   cards.ID `json:"card"`
	Text   string   `json:"text"`
	Hint   string   `json:"hint,omitempty"`
	Found  bool     `json:"found,omitempty"`
	Marked bool     `json:"marked,omitempty"` // Hint has marked its first letter

	card              cards.Card // the zero value if the set no longer has it
	foundAt, markedAt tick.Moment
}

func restore(saved json.RawMessage, from game.Source) (game.State, error) {
	p := &puzzle{}
	if json.Unmarshal(saved, p) != nil || !p.canPlay(p.Grid) || p.Smaller != nil && !p.canPlay(*p.Smaller) {
		return nil, game.ErrDamaged
	}
	p.stock = newStock(from.Set, from.Language)
	if p.stock == nil {
		return p, nil
	}
	for i, word := range p.Words {
		index := from.Set.Index(word.Card)
		if index >= 0 && from.Set.Cards[index].Text(p.stock.asked) == word.Text {
			p.Words[i].card = from.Set.Cards[index]
		}
	}
	return p, nil
}

// canPlay reports whether a saved grid is whole, has only words of the list, and has one left to find.
func (p *puzzle) canPlay(grid lettergrid.Grid) bool {
	isUnlisted := func(word lettergrid.Word) bool {
		return word.Index < 0 || word.Index >= len(p.Words) || p.Words[word.Index].Text == ""
	}
	largest := lettergrid.Limits{Rows: maxSide, Columns: maxSide, Words: lettergrid.MaxWords}
	return grid.IsWhole() && largest.Holds(grid) &&
		!slices.ContainsFunc(grid.Words, isUnlisted) && slices.ContainsFunc(grid.Words, p.isOpen)
}

func (p *puzzle) Begin(table game.Table) []game.Effect {
	p.table = table
	var pictures game.NeedPictures
	for _, word := range p.Words {
		if word.card.Picture != nil {
			pictures = append(pictures, word.card.Picture)
		}
	}
	return append(p.fitTo(limitsOfWindow(table.Room())), pictures)
}

// grid is the grid that is played now.
func (p *puzzle) grid() lettergrid.Grid {
	if p.Smaller != nil {
		return *p.Smaller
	}
	return p.Grid
}

func (p *puzzle) isOpen(word lettergrid.Word) bool { return !p.Words[word.Index].Found }

// openWords lists the words that are still to be found.
func (p *puzzle) openWords() (open []lettergrid.Word) {
	for _, word := range p.grid().Words {
		if p.isOpen(word) {
			open = append(open, word)
		}
	}
	return open
}

func (p *puzzle) foundCount() int { return len(p.grid().Words) - len(p.openWords()) }

func (p *puzzle) utterance(word entry) voice.Utterance {
	if word.card.Texts == nil {
		return voice.Utterance{Text: word.Text, Language: p.Language}
	}
	return voice.ForCard(*p.stock.set.Set, word.card, p.stock.asked)
}

func (p *puzzle) SeatCount() int { return 1 }

func (p *puzzle) Result() game.Result {
	isOver := len(p.openWords()) == 0
	return game.Result{Over: isOver, EarnsSticker: isOver}
}

func (p *puzzle) Closing(game.Place) game.Closing {
	language, count := p.table.Language(), p.foundCount()
	plate := game.PlateOf(p.table, 0, strconv.Itoa(count), language.Translate("closing.of", count))
	plate.HasTrophy = true
	closing := game.Closing{
		ID:      "finished",
		Title:   language.Translate("wordsearch.all-found"),
		Message: language.Translate("wordsearch.count-found", count, count),
		Plates:  []widget.Plate{plate},
		Again:   language.Translate("bar.new-game"),
	}
	if p.table.Gentle() {
		closing.Message = language.Translate("closing.well-played")
	}
	closing.Spoken = closing.Title
	if p.stock != nil && p.stock.Objection(p.table) == "" {
		closing.Next = func() game.State { return p.stock.Deal(p.table) }
	}
	return closing
}
