package hangman

import (
	"math"
	"slices"

	"parlour/engine/alphabet"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/scenes/hangman/rules"
)

// A tile's height and the gap after it, as shares of its width.
const tileHeight, tileGap = 1.2, 0.1

// Tiles are at most maxTileWidth wide. A word is broken across lines if its tiles would otherwise be narrower than
// minReadableTileWidth.
const maxTileWidth, minReadableTileWidth = 76, 26

// upperCasePlaces returns the word's places in capitals, as its tiles show them.
func upperCasePlaces(game *rules.Game) []rules.Place {
	places := game.Places()
	letters := game.Rule.Alphabet()
	for i := range places {
		places[i].Text = letters.Upper(places[i].Text)
	}
	return places
}

// line is one row of tiles.
type line struct {
	places []rules.Place
	broken bool // its last word goes on in the next line
}

// wrap breaks places into lines between words, and inside a word that has no room.
func wrap(places []rules.Place, perLine int) (lines []line) {
	isSpace := func(p rules.Place) bool { return p.Text == " " }
	for len(places) > perLine {
		end := perLine
		for end > 0 && !isSpace(places[end]) {
			end--
		}
		if end > 0 {
			lines = append(lines, line{places: places[:end]})
			places = places[end+1:]
			continue
		}
		length := slices.IndexFunc(places, isSpace)
		if length <= 0 {
			length = len(places)
		}
		// The pieces are even, and leave room for the arrow that joins them.
		pieces := ui.LineCount(length, max(1, perLine-1))
		end = ui.LineCount(length, pieces)
		lines = append(lines, line{places: places[:end], broken: true})
		places = places[end:]
	}
	return append(lines, line{places: places})
}

// fitWord finds the widest tiles at which the word fits in box.
func fitWord(places []rules.Place, box ui.Rect) (width float64, lines []line) {
	fits := func(width float64, lines []line) bool {
		return ui.TotalLength(width*tileHeight, len(lines), width*tileGap*1.5) <= box.H
	}
	wrapAt := func(width float64) []line { return wrap(places, ui.CountThatFits(box.W, width, width*tileGap)) }
	for width = maxTileWidth; width >= minReadableTileWidth; width -= 2 {
		lines = wrapAt(width)
		if fits(width, lines) && !slices.ContainsFunc(lines, func(l line) bool { return l.broken }) {
			return width, lines
		}
	}
	// No readable width keeps the words whole, so they may be broken.
	width = 40
	for width > 6 && !fits(width, wrapAt(width)) {
		width--
	}
	return width, wrapAt(width)
}

// wordHeight is how much of box the word takes.
func wordHeight(places []rules.Place, box ui.Rect) float64 {
	width, lines := fitWord(places, box)
	return math.Ceil(ui.TotalLength(width*tileHeight, len(lines), width*tileGap*1.5) + 0.01)
}

// paintWord paints the word as tiles. Letters drop in from when they were guessed.
func paintWord(s *ui.Screen, box ui.Rect, places []rules.Place, style ui.TileStyle, guessed map[rune]tick.Moment) {
	width, lines := fitWord(places, box)
	gap := width * tileGap
	height := width * tileHeight
	fromRight := isRightToLeft(places)
	rows := box.Centre(box.W, ui.TotalLength(height, len(lines), gap*1.5)).Grid(len(lines), 1, gap*1.5)
	for i, line := range lines {
		slots := len(line.places)
		if line.broken {
			slots++
		}
		if slots == 0 {
			continue
		}
		tiles := rows[i].Centre(ui.TotalLength(width, slots, gap), height).Grid(1, slots, gap)
		arrow, icon := tiles[slots-1], ui.IconWrap
		if fromRight && line.broken {
			arrow, icon = tiles[0], ui.IconWrapRight
			tiles = tiles[1:]
		}
		for j, place := range inVisualOrder(line.places, fromRight) {
			s.Unmirrored(box, func() { paintPlace(s, tiles[j], place, style, guessed[place.Letter]) })
		}
		if line.broken {
			s.Unmirrored(box, func() { s.Draw(arrow.Inset(width/6), icon, ui.SoftInk) })
		}
	}
}

func paintPlace(s *ui.Screen, tile ui.Rect, place rules.Place, style ui.TileStyle, guessed tick.Moment) {
	switch text := place.Text; {
	case text == "":
		s.BlankTile(tile)
	case place.Letter == 0:
		s.DrawText(tile, text, ui.TextStyle{Size: math.Floor(tile.W * 0.72), Bold: true, Align: ui.Centre})
	case place.Missed:
		s.LetterTile(tile, text, ui.Danger)
	default:
		fallen := tick.EaseOut(s.ProgressSince(guessed, ui.Slow))
		if fallen < 1 {
			s.BlankTile(tile)
		}
		s.Move(ui.Motion{Y: (fallen - 1) * tile.H * 0.7, Fade: max(0, 1-2*fallen)}, func() {
			s.LetterTile(tile, text, style)
		})
	}
}

// describeSolution adds the whole word as tiles. If separate tiles do not show how the word is written, as in
// Arabic, it is also shown below them as text.
func (r *run) describeSolution(s *ui.Screen, box ui.Rect) {
	game := r.game()
	if alphabet.Joins(game.Word) || game.Rule.Alphabet().Unjoin(game.Word) != game.Word {
		line := box.CutBottom(min(box.H/2, 66), 0)
		s.Add(ui.Node{
			ID:       "joined",
			Label:    game.Word,
			Value:    game.Word,
			Language: r.list.set.Language(r.list.asked),
			Box:      line,
		})
		s.DrawText(line, game.Word, ui.TextStyle{Size: math.Floor(line.H / 1.5), Bold: true, Align: ui.Centre})
	}
	style := ui.Good
	if !game.Solved() {
		style = ui.Plain
	}
	s.Add(ui.Node{
		ID:       "solution",
		Label:    game.Word,
		Value:    game.Pattern(),
		Language: r.list.set.Language(r.list.asked),
		Box:      box,
	})
	paintWord(s, box, upperCasePlaces(game), style, r.guessedAt)
}
