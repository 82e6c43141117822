package hangman

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/scenes/hangman/rules"
)

// layout is where the parts of the scene lie.
type layout struct {
	figure, player, points, word, hint ui.Rect
	party                              ui.Rect // in place of the player and the points
	keys                               []ui.Rect
}

func newLayout(s *ui.Screen, area ui.Rect, letters []rune) layout {
	var parts layout
	gap := s.Spacing(6, 22)
	area = area.Inset(s.Spacing(6, 26)).Centre(1240, 1150)
	isUpright := area.H > area.W
	if !isUpright {
		area = area.Centre(area.W, 760)
	}
	keys := ui.LayOutKeys(len(letters), area.W, min(area.H*0.34, area.W*0.62), area.H*0.62, s.Spacing(3, 9))
	keys.RightToLeft = len(letters) > 0 && alphabet.IsRightToLeft(letters[0])
	parts.keys = keys.Boxes(area.CutBottom(keys.Height(), gap))

	if isUpright {
		parts.hint = area.CutBottom(s.ButtonHeight()+8, gap)
		top := area.CutTop(min(area.H*0.52, area.W*0.6), gap)
		parts.figure = top.CutLeft(top.W*0.56, gap)
		parts.party = top
		parts.points = top.Centre(top.W, s.Spacing(176, 240))
		parts.player = parts.points.CutTop(parts.points.H*0.62, 0)
	} else {
		parts.figure = area.CutLeft(min(area.H, area.W*0.36), s.Spacing(8, 28))
		parts.player = area.CutTop(s.Spacing(36, 66), s.Spacing(2, 8))
		parts.party = parts.player
		parts.points = parts.player.CutRight(s.Spacing(110, 170), 8)
		parts.hint = area.CutBottom(s.ButtonHeight(), s.Spacing(4, 8))
	}
	parts.word = area
	return parts
}

func (r *run) Describe(s *ui.Screen, area ui.Rect, view game.View) {
	s.Typed = func(character rune) { view.Send(typed{character}) }
	s.Focus = "word"
	parts := newLayout(s, area, r.list.keys)
	r.describePlayers(s, parts)
	r.describeFigure(s, parts.figure)

	places := upperCasePlaces(r.game())
	margin := s.Spacing(5, 10)
	// If the word does not fill its box, the hint moves up to stay close to it.
	spare := max(0, parts.word.H-wordHeight(places, parts.word.Inset(margin))-5*margin)
	wordBox := parts.word.Pad(0, spare/2)
	s.Add(ui.Node{
		ID:        "word",
		Label:     r.spokenWord(s.Language),
		Value:     r.game().Pattern(),
		Box:       wordBox,
		Radius:    14,
		Focusable: true,
	})
	paintWord(s, wordBox.Inset(margin), places, ui.Plain, r.guessedAt)
	r.describeHintAndStop(s, parts.hint.Shift(0, -spare/2), view)
	for i, letter := range r.list.keys {
		s.Unmirrored(s.Area, func() { r.describeKey(s, parts.keys[i], letter, view) })
	}
}

// describeHintAndStop adds the hint, and a button that ends the run once there is something to keep.
func (r *run) describeHintAndStop(s *ui.Screen, row ui.Rect, view game.View) {
	hasPoints := len(r.Words.Finished()) > 0 || r.Party != nil && slices.Max(r.Party.Points) > 0
	if !hasPoints || r.table.Gentle() {
		r.describeHint(s, row, view)
		return
	}
	width := s.Spacing(96, 130)
	box := row.CutRight(width, 8).Centre(width, s.ButtonHeight())
	if !s.Narrow() && !s.Short() { // The hint stays under the middle of the word.
		row.CutLeft(width, 8)
	}
	r.describeHint(s, row, view)
	s.Button(box, ui.Button{ID: "stop-now", Label: s.Translate("hangman.stop"), Press: func() { view.Send(stop{}) }})
}

// describeFigure adds the figure or the word's picture, and the tries that are left.
func (r *run) describeFigure(s *ui.Screen, box ui.Rect) {
	triesLeft := r.game().TriesLeft()
	label := s.Translate("hangman.tries", triesLeft)
	s.Add(ui.Node{ID: "tries", Label: label, Value: strconv.Itoa(triesLeft), Box: box})
	face := s.Tile(box, s.Spacing(14, 22), ui.Plain, ui.Resting).Inset(s.Spacing(6, 14))
	style := ui.TextStyle{Size: s.Spacing(16, 23), Bold: true, Align: ui.Centre}
	if triesLeft <= 3 {
		style.Color = ui.Red
	}
	foot := face.CutBottom(style.Size*1.5, 2)
	misses := rules.MaxTries - triesLeft
	if r.picture() != nil {
		r.paintCoveredPicture(s, face.Square(), misses)
	} else {
		paintFigure(s, face.Square(), chosenFigure(r.table.Settings(), r.table.Gentle()), misses, r.missedAt)
	}
	if !r.game().Gentle {
		s.DrawText(foot, label, style)
	}
}

func (r *run) describeKey(s *ui.Screen, box ui.Rect, letter rune, view game.View) {
	capital := r.list.rule.Alphabet().Upper(string(letter))
	node := ui.Node{
		ID:       "key-" + string(letter),
		Label:    capital,
		Language: r.list.set.Language(r.list.asked),
		Box:      box,
		Radius:   10,
		Instant:  true,
		Press:    func() { view.Send(guess{letter}) },
	}
	style := ui.TextStyle{Size: math.Floor(min(box.W, box.H) * 0.5), Bold: true, Align: ui.Centre}
	if !r.game().Played(letter) {
		s.DrawText(s.Tile(box, 10, ui.Plain, s.Add(node)), capital, style)
		return
	}

	node.Disabled = true
	face, mark, markColor := box, ui.IconCross, ui.Red
	if r.game().Has(letter) {
		node.Value = "right"
		node.Label = s.Translate("hangman.key-right", capital)
		face = s.Tile(box, 10, ui.Good, ui.Resting)
		mark, markColor = ui.IconTick, ui.White
		style.Color = ui.White
	} else {
		node.Value = "wrong"
		node.Label = s.Translate("hangman.key-wrong", capital)
		s.Fill(box, 10, ui.Recess)
		style.Color = ui.SoftInk
	}
	s.Add(node)
	s.DrawText(face, capital, style)
	side := min(box.W, box.H) * 0.25
	corner := ui.Rect{X: face.Right() - side*1.35, Y: face.Y + side*0.35, W: side, H: side}
	s.DrawPart(corner, mark, markColor, tick.EaseOut(s.ProgressSince(r.guessedAt[letter], ui.Quick)))
}

// spokenWord spells the word out, as far as it is known.
func (r *run) spokenWord(language locale.Language) string {
	var spelled []string
	for _, place := range upperCasePlaces(r.game()) {
		switch place.Text {
		case "":
			spelled = append(spelled, language.Translate("hangman.blank"))
		case " ":
			spelled = append(spelled, language.Translate("key.space"))
		default:
			spelled = append(spelled, place.Text)
		}
	}
	return language.Translate("hangman.word", len(spelled), strings.Join(spelled, ", "))
}
