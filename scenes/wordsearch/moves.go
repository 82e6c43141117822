package wordsearch

import (
	"slices"

	"parlour/engine/game"
	"parlour/engine/lettergrid"
	"parlour/engine/sound"
	"parlour/engine/ui"
)

// The moves.
type (
	pressCell   lettergrid.Cell
	dragOver    lettergrid.Line
	letGo       struct{} // of the cell that is chosen
	askForHint  struct{}
	showClosing struct{}
	resize      lettergrid.Limits
)

// closingDelay lets the last word be seen before the closing dialog covers it.
const closingDelay = 2 * ui.Slow

func (p *puzzle) Apply(move game.Move) []game.Effect {
	if _, closes := move.(showClosing); closes {
		return []game.Effect{game.ShowClosing{}}
	}
	if p.Result().Over {
		return nil
	}
	switch move := move.(type) {
	case pressCell:
		return p.press(lettergrid.Cell(move))
	case dragOver:
		p.forgetPress()
		return p.try(lettergrid.Line(move))
	case letGo:
		p.forgetPress()
	case askForHint:
		return p.markFirstLetter()
	case resize:
		return p.fitTo(lettergrid.Limits(move))
	case game.PictureFailed:
		p.dropPicture(move)
	}
	return nil
}

func (p *puzzle) forgetPress() {
	p.pressed = nil
	p.isChosen = false
}

// press chooses one end of a word, or the other. Any two presses in a row find the word between them, so a stray
// press before them does no harm.
func (p *puzzle) press(cell lettergrid.Cell) []game.Effect {
	if p.pressed == nil {
		return p.choose(cell)
	}
	line := lettergrid.Line{First: *p.pressed, Last: cell}
	switch {
	case p.hasOpenWordOn(line):
		p.forgetPress()
		return p.try(line)
	case !p.isChosen || !line.IsStraight():
		return p.choose(cell)
	case line.First == cell:
		p.forgetPress()
		return []game.Effect{p.say("wordsearch.say-let-go")}
	}
	p.pressed = &cell
	p.isChosen = false
	return p.try(line)
}

func (p *puzzle) choose(cell lettergrid.Cell) []game.Effect {
	p.pressed = &cell
	p.isChosen = true
	return []game.Effect{p.say("wordsearch.say-chosen", p.grid().At(cell))}
}

func (p *puzzle) hasOpenWordOn(line lettergrid.Line) bool {
	word, isWord := p.grid().WordOn(line)
	return isWord && p.isOpen(word)
}

// try finds the word on a line, if there is one.
func (p *puzzle) try(line lettergrid.Line) []game.Effect {
	word, isWord := p.grid().WordOn(line)
	if !isWord {
		p.missed = line
		p.missedAt = p.table.Now()
		return []game.Effect{game.Sound(sound.No), p.say("wordsearch.say-no-word")}
	}
	found := &p.Words[word.Index]
	if found.Found {
		return []game.Effect{p.say("wordsearch.found", found.Text)}
	}
	found.Found = true
	found.foundAt = p.table.Now()
	effects := []game.Effect{
		game.Sound(sound.Yes),
		p.say("wordsearch.say-found", found.Text, len(p.openWords())),
		game.Speak{Word: p.utterance(*found)},
	}
	if p.Result().Over {
		effects = append(effects, game.Celebrate{}, game.Timer{Ticks: closingDelay, Move: showClosing{}})
	}
	return effects
}

// markFirstLetter marks the first word that has no mark. When all have one, it points to each again in turn.
func (p *puzzle) markFirstLetter() []game.Effect {
	word := slices.MinFunc(p.openWords(), func(a, b lettergrid.Word) int {
		return p.Words[a.Index].hintOrder() - p.Words[b.Index].hintOrder()
	})
	marked := &p.Words[word.Index]
	marked.Marked = true
	marked.markedAt = p.table.Now()
	p.forgetPress()
	first := word.Line.First
	return []game.Effect{
		p.say("wordsearch.say-hint", p.clueOf(*marked).spoken, first.Row+1, first.Column+1),
		game.Focus(cellID(first)),
	}
}

// hintOrder is lowest for the word that has waited longest for a hint.
func (e entry) hintOrder() int {
	if !e.Marked {
		return -1
	}
	return int(e.markedAt)
}

// dropPicture has the list show a text in place of a picture that cannot be decoded.
func (p *puzzle) dropPicture(failed game.PictureFailed) {
	for i, word := range p.Words {
		if word.card.Picture == failed.Picture {
			p.Words[i].card.Picture = nil
		}
	}
}

func (p *puzzle) say(key string, args ...any) game.Say {
	return game.Say(p.table.Language().Translate(key, args...))
}
