package hangman

import (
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
	panel, player, points, word, hint ui.Rect
	party                             ui.Rect // in place of the player and the points
	keys                              []ui.Rect
}

func lay(s *ui.Screen, area ui.Rect, letters []rune) (l layout) {
	gap := s.Spacing(6, 22)
	area = area.Inset(s.Spacing(6, 26)).Centre(1240, 1150)
	upright := area.H > area.W
	if !upright {
		area = area.Centre(area.W, 760)
	}
	keys := ui.LayKeys(len(letters), area.W, min(area.H*0.34, area.W*0.62), area.H*0.62, s.Spacing(3, 9))
	keys.RightToLeft = len(letters) > 0 && alphabet.IsRightToLeft(letters[0])
	l.keys = keys.Boxes(area.CutBottom(keys.Height(), gap))

	if upright {
		l.hint = area.CutBottom(s.ButtonHeight()+8, gap)
		top := area.CutTop(min(area.H*0.52, area.W*0.6), gap)
		l.panel = top.CutLeft(top.W*0.56, gap)
		l.party, top = top, top.Centre(top.W, s.Spacing(176, 240))
		l.player, l.points = top.CutTop(top.H*0.62, 0), top
	} else {
		l.panel = area.CutLeft(min(area.H*1.0, area.W*0.36), s.Spacing(8, 28))
		l.player = area.CutTop(s.Spacing(36, 66), s.Spacing(2, 8))
		l.party = l.player
		l.points = l.player.CutRight(s.Spacing(110, 170), 8)
		l.hint = area.CutBottom(s.ButtonHeight(), s.Spacing(4, 8))
	}
	l.word = area
	return l
}

func (h *scene) Describe(s *ui.Screen) {
	area := h.GameBar(s, s.Translate("hangman.title"), h.newRun, nil)
	if h.list == nil {
		return
	}
	s.Typed, s.Focus = h.typed, "word"
	l := lay(s, area, h.list.keys)
	h.describePlayer(s, l)
	h.describePanel(s, l.panel)

	game, margin := h.game(), s.Spacing(5, 10)
	places := capitals(game)
	// The hint follows the word up, when that leaves room to spare.
	spare := max(0, l.word.H-wordHeight(places, l.word.Inset(margin))-5*margin)
	l.word, l.hint = l.word.Pad(0, spare/2), l.hint.Shift(0, -spare/2)
	s.Add(ui.Node{ID: "word", Label: h.spokenWord(s.Language), Value: game.Pattern(), Box: l.word, Radius: 14, Focusable: true})
	paintWord(s, l.word.Inset(margin), places, ui.Plain, h.guessed)
	h.describeHint(s, l.hint)
	for i, letter := range h.list.keys {
		s.Unmirrored(s.Area, func() { h.describeKey(s, l.keys[i], letter) })
	}
}

func (h *scene) describePlayer(s *ui.Screen, l layout) {
	if h.Party != nil {
		h.describeParty(s, l.party)
		return
	}
	name, points := ui.Type{Size: s.Spacing(18, 30), Bold: true}, ui.Type{Size: s.Spacing(26, 44), Bold: true, Align: ui.Right}
	stacked := l.points.X == l.player.X
	if stacked {
		name.Align, points.Align = ui.Centre, ui.Centre
		name.Size, points.Size = s.Spacing(22, 34), s.Spacing(34, 48)
	}
	where := s.Translate("hangman.where", h.list.TitleAmongLists(), max(1, len(h.Run.Games)))
	const shortList = 100 // Nobody sets out to solve all of a longer one.
	if solved, all := len(h.solvedBefore()), len(h.list.words); all <= shortList && solved < all {
		where = s.Translate("hangman.where-of", h.list.TitleAmongLists(), solved+1, all)
	}
	s.Add(ui.Node{ID: "player", Label: strings.TrimPrefix(h.Run.Name+", "+where, ", "), Value: h.Run.Name, Box: l.player})
	if stacked {
		game.Avatar(s, l.player.CutTop(l.player.H*0.42, 0), h.PictureOf(h.Run.Name, 0))
	} else {
		game.Avatar(s, l.player.CutLeft(l.player.H, s.Spacing(6, 14)), h.PictureOf(h.Run.Name, 0))
	}
	s.DrawStart(l.player.CutTop(l.player.H*0.56, 0), h.Run.Name, name)
	s.DrawStart(l.player, where, ui.Type{Size: s.Spacing(13, 18), Color: ui.SoftInk, Align: name.Align, Direction: ui.ByInterface})

	total := s.Translate("unit.points", h.Run.Points())
	s.Add(ui.Node{ID: "points", Label: total, Value: strconv.Itoa(h.Run.Points()), Box: l.points})
	number, unit := strconv.Itoa(h.Run.Points()), s.Translate("hangman.points-unit", h.Run.Points())
	small := ui.Type{Size: s.Spacing(14, 18), Color: ui.SoftInk, Align: points.Align}
	if s.Short() {
		s.DrawText(l.points.CutRight(small.Width(unit), 5).Shift(0, 4), unit, small)
	} else {
		s.DrawText(l.points.CutBottom(l.points.H*0.32, 0), unit, small)
	}
	s.DrawText(l.points, number, points)
}

func (h *scene) describePanel(s *ui.Screen, box ui.Rect) {
	left := h.game().TriesLeft()
	tries := s.Translate("hangman.tries", left)
	s.Add(ui.Node{ID: "tries", Label: tries, Value: strconv.Itoa(left), Box: box})
	face := s.Tile(box, s.Spacing(14, 22), ui.Plain, ui.Resting).Inset(s.Spacing(6, 14))
	style := ui.Type{Size: s.Spacing(16, 23), Bold: true, Align: ui.Centre}
	if left <= 3 {
		style.Color = ui.Red
	}
	foot := face.CutBottom(style.Size*1.5, 2)
	misses := rules.MaxTries - left
	if picture := h.picture(); picture != nil {
		h.paintPicture(s, face.Square(), picture, misses)
	} else {
		paintFigure(s, face.Square(), chosenFigure(h.Prefs), misses, h.missed)
	}
	if !h.game().Gentle {
		s.DrawText(foot, tries, style)
	}
}

func (h *scene) describeKey(s *ui.Screen, box ui.Rect, letter rune) {
	game, capital := h.game(), h.list.rule.Alphabet().Upper(string(letter))
	node := ui.Node{ID: "key-" + string(letter), Label: capital, Language: h.list.Language(h.list.side), Box: box, Radius: 10, Instant: true, Press: func() { h.guess(letter) }}
	style := ui.Type{Size: float64(int(min(box.W, box.H) * 0.5)), Bold: true, Align: ui.Centre}
	if !game.Played(letter) {
		s.DrawText(s.Tile(box, 10, ui.Plain, s.Add(node)), capital, style)
		return
	}
	face, mark := box, ui.IconCross
	node.Disabled, node.Value, node.Label = true, "wrong", s.Translate("hangman.key-wrong", capital)
	style.Color = ui.SoftInk
	markColor := ui.Red
	if game.Has(letter) {
		node.Value, node.Label = "right", s.Translate("hangman.key-right", capital)
		face, mark, style.Color, markColor = s.Tile(box, 10, ui.Good, ui.Resting), ui.IconTick, ui.White, ui.White
	} else {
		s.Fill(box, 10, ui.Hollow)
	}
	s.Add(node)
	s.DrawText(face, capital, style)
	side := min(box.W, box.H) * 0.25
	s.DrawPart(ui.Rect{X: face.Right() - side*1.35, Y: face.Y + side*0.35, W: side, H: side}, mark, markColor,
		tick.EaseOut(s.Since(h.guessed[letter], ui.Quick)))
}

// spokenWord spells the word out, as far as it is known.
func (h *scene) spokenWord(language locale.Language) string {
	var spelled []string
	for _, place := range capitals(h.game()) {
		switch place.Text {
		case "":
			spelled = append(spelled, language.Translate("hangman.blank"))
		case " ":
			spelled = append(spelled, language.Translate("key.space"))
		default:
			spelled = append(spelled, place.Text)
		}
	}
	if len(spelled) == 0 {
		return language.Translate("hangman.no-word")
	}
	return language.Translate("hangman.word", len(spelled), strings.Join(spelled, ", "))
}
