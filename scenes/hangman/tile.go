package hangman

import (
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/game"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/scenes/hangman/rules"
)

// illustrate plays a word by a script, which follows it in the same text.
func illustrate(s *ui.Screen, box ui.Rect, pose game.Pose) {
	move, moved := pose.Move, pose.Moved
	word, script, _ := strings.Cut(s.Translate("hangman.demonstration"), " ")
	game := rules.Game{Word: word, Rule: rules.RuleFor(alphabet.For(string(s.Language)))}
	guessed, missed := map[rune]tick.Moment{}, tick.Moment(0)
	for i, letter := range []rune(script) {
		if i >= move {
			break
		}
		if outcome := game.Guess(letter); i == move-1 && outcome == rules.Hit {
			guessed[letter] = moved
		} else if i == move-1 {
			missed = moved
		}
	}
	var figureBox ui.Rect
	if box.W > 2*box.H {
		box = box.Centre(box.H*3.4, box.H)
		figureBox = box.CutLeft(box.H, 6)
	} else {
		figureBox = box.CutTop(box.H*0.72, box.H*0.04)
	}
	paintFigure(s, figureBox.Square(), chosenFigure(pose.Prefs), rules.MaxTries-game.TriesLeft(), missed)

	places := capitals(&game)
	places = inVisualOrder(places, startsOnTheRight(places))
	width := min(box.H/tileHeight, ui.Share(box.W, len(places), 5))
	for i, tile := range box.Centre(ui.Span(width, len(places), 5), width*tileHeight).Grid(1, len(places), 5) {
		paintPlace(s, tile, places[i], ui.Chosen, guessed[places[i].Letter])
	}
}
