package memory

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/scenes/memory/rules"
)

func (m *scene) describePlayers(s *ui.Screen, l layout) {
	turn := m.whoseTurn(s.Language)
	if m.Game.Over() {
		turn = s.Translate("memory.all-found")
	} else if len(m.Seats) == 1 {
		turn = s.Translate("memory.pairs-left", m.Game.Size.Pairs()-len(m.Game.Won[0]))
	}
	s.Add(ui.Node{ID: "turn", Label: turn, Value: strconv.Itoa(m.Game.Turn + 1), Box: l.turn})
	s.DrawText(l.turn, turn, ui.Type{Size: s.Spacing(15, 20), Bold: true, Align: ui.Centre, Direction: ui.ByInterface})
	for player := range m.Seats {
		m.describePlate(s, l.plates[player], player)
	}
	if len(m.Seats) == 1 {
		m.describeGuesses(s, l.plates[1])
	}
}

// plate paints a plate, and returns its first line and the room below that, which may be none.
func plate(s *ui.Screen, box ui.Rect, finish ui.Finish) (line, below ui.Rect) {
	below = s.Tile(box, s.Spacing(10, 16), finish, ui.Resting).Pad(s.Spacing(7, 14), min(box.H/14, 10))
	if below.H < 42 {
		return below, ui.Rect{}
	}
	return below.CutTop(min(44, below.H*0.5), 2), below
}

func (m *scene) describePlate(s *ui.Screen, box ui.Rect, player int) {
	won := m.Game.Won[player]
	s.Add(ui.Node{ID: "player-" + strconv.Itoa(player+1), Label: m.standing(s.Language, player), Value: strconv.Itoa(len(won)), Box: box})
	finish, isMarked, icon := ui.Plain, player == m.Game.Turn, ui.IconPlay
	if m.Game.Over() {
		isMarked, icon = slices.Contains(m.Game.Winners(), player), ui.IconTrophy
	}
	if isMarked {
		finish = ui.Chosen
	}
	line, pile := plate(s, box, finish)
	game.Avatar(s, line.CutLeft(min(line.H, line.W/4), s.Spacing(3, 8)), m.pictureOf(player))
	count := ui.Type{Size: float64(int(min(s.Spacing(22, 34), line.H*0.9))), Bold: true, Align: ui.Right}
	s.DrawText(line.CutRight(count.Width(strconv.Itoa(len(won))), 4+8*(s.TextGrowth-1)), strconv.Itoa(len(won)), count)
	mark := s.Spacing(12, 18)
	if isMarked {
		s.Draw(line.CutLeft(mark, mark/3), icon, ui.Ink)
	}
	if line.W > 24 {
		s.DrawStart(line, m.name(s.Language, player), ui.Type{Size: s.Spacing(15, 21), Bold: true})
	}
	if m.Kind == wordHint {
		m.paintWords(s, pile, won)
	} else {
		m.paintPile(s, pile, won, finish)
	}
}

func (m *scene) pictureOf(player int) string {
	if m.Seats[player].Strength != rules.Human {
		return game.ComputerPicture
	}
	return m.PictureOf(m.Seats[player].Name, player)
}

// hasLanded reports whether a won pair's flight to its owner is over.
func (m *scene) hasLanded(s *ui.Screen, pair int) bool {
	place := slices.IndexFunc(m.Game.Cards, func(c rules.Card) bool { return c.Picture == pair && !c.Second })
	return place >= 0 && s.Since(m.turned[place], ui.Slow) == 1
}

// paintWords lays out as many of a player's words as can be read, the latest first.
func (m *scene) paintWords(s *ui.Screen, box ui.Rect, won []int) {
	if box.H == 0 {
		return
	}
	const gap = 3
	style, lines := ui.Type{Size: s.Spacing(13, 15), Bold: true, Align: ui.Centre}, box.Grid(ui.Fit(box.H, 23, gap), 1, gap)
	for _, pair := range slices.Backward(won) {
		width := min(box.W, style.Width(m.Pairs[pair].Word)+14)
		if lines[0].W < width {
			if lines = lines[1:]; len(lines) == 0 {
				return
			}
		}
		if chip := lines[0].CutLeft(width, gap).Centre(width, 28); m.hasLanded(s, pair) {
			s.Fill(chip, 6, ui.HintTint)
			s.DrawStart(chip.Pad(4, 0), m.Pairs[pair].Word, style)
		}
	}
}

// paintPile fans a player's pairs out. Only the latest show when there are many.
func (m *scene) paintPile(s *ui.Screen, box ui.Rect, won []int, on ui.Finish) {
	if box.H == 0 {
		return
	}
	side := float64(int(min(box.H, 56)))
	s.Fill(ui.Rect{X: float64(int(box.X)), Y: box.Middle().Y - side/2, W: side, H: side}, side/6, on.Face.Mix(on.Side, 0.3))
	won = won[max(0, len(won)-ui.Fit(box.W-side*0.7, side*0.3, 0)):]
	step := min(side+4, (box.W-side)/float64(max(1, len(won)-1)))
	for i, index := range won {
		tile := ui.Rect{X: float64(int(box.X + float64(i)*step)), Y: box.Middle().Y - side/2, W: side, H: side}
		if !m.hasLanded(s, index) {
			continue
		}
		s.Fill(tile, side/6, ui.White)
		if p := m.Pairs[index]; p.picture() != nil {
			s.Picture(tile.Inset(2), side/8, m.Pictures.Get(p.picture()))
		} else {
			s.Fill(tile.Inset(2), side/8, ui.HintTint)
			s.DrawStart(tile.Inset(3), p.Word, ui.Type{Size: 12, Bold: true, Align: ui.Centre})
		}
	}
}

// describeGuesses shows a single player's guesses, beside the best earlier results on this board.
func (m *scene) describeGuesses(s *ui.Screen, box ui.Rect) {
	const shown = 5
	var earlier []string
	for _, result := range m.Scores.In(tableOf(m.Game.Size)) {
		if len(earlier) == shown {
			break
		}
		if result.ID != m.Saved.ID() {
			earlier = append(earlier, strconv.Itoa(result.Value))
		}
	}
	results := s.Translate("memory.no-results")
	if len(earlier) > 0 {
		results = s.Translate("memory.results", strings.Join(earlier, ", "))
	}
	line, below := plate(s, box, ui.Plain)
	if below.H == 0 {
		below = line.CutBottom(line.H/2, 0)
	}
	guesses := s.Translate("unit.guesses", m.Game.Guesses)
	s.Add(ui.Node{ID: "guesses", Label: guesses, Value: strconv.Itoa(m.Game.Guesses), Box: line})
	s.DrawText(line, guesses, ui.Type{Size: float64(int(min(s.Spacing(18, 26), line.H*0.9))), Bold: true})
	s.Add(ui.Node{ID: "results", Label: results, Value: strings.Join(earlier, " "), Box: below})
	s.DrawText(below, results, ui.Type{Size: s.Spacing(13, 17), Color: ui.SoftInk})
}
