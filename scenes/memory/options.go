package memory

import (
	"slices"
	"strconv"

	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/ui"
	"parlour/scenes/memory/rules"
)

const (
	// gentleDelay is the shortest reveal with Gentle on, in seconds.
	gentleDelay = 4.0
	// sharpFrom is the width in pixels at which a card needs a photo's sharp pixels. Of 512, its shorter side has 384.
	sharpFrom = 400
)

func (m *scene) isGentle() bool { return prefs.Gentle.Get(m.Prefs) }

func (m *scene) pairsStay() bool { return m.isGentle() || foundKey.Get(m.Prefs) == stay }

func (m *scene) delay() float64 {
	if m.isGentle() {
		return max(gentleDelay, delayKey.Get(m.Prefs))
	}
	return delayKey.Get(m.Prefs)
}

func (m *scene) ownerOf(card rules.Card) int {
	return slices.IndexFunc(m.Game.Won, func(won []int) bool { return slices.Contains(won, card.Picture) })
}

// markOwner marks a card that has been won, and stays.
func (m *scene) markOwner(s *ui.Screen, box ui.Rect, card rules.Card) {
	s.Outline(box, ui.CardRadius(box), max(2, box.W/30), ui.Green)
	if len(m.Seats) == 1 {
		s.TickBadge(box)
		return
	}
	side := max(16, box.W*0.3)
	badge := ui.Rect{X: box.Right() - side*0.9, Y: box.Y - side*0.1, W: side, H: side}
	s.Fill(badge, side/2, ui.Green)
	game.Avatar(s, badge.Inset(side/14), m.pictureOf(max(0, m.ownerOf(card))))
}

// showFound shows a won pair large, until it is dismissed.
func (m *scene) showFound(card rules.Card, then func()) {
	card.Second = false
	name, fact, picture, pager := m.cardName(card), m.factOf(card), m.pictureOn(card), &ui.Pager{}
	if hint := m.Pairs[card.Picture].Hint; hint != "" && fact == "" {
		fact = hint
	} else if hint != "" {
		fact = hint + "\n" + fact
	}
	if spoken := m.utterance(card); m.factOf(card) != "" && spoken.Recording == nil && spoken.Text != "" {
		spoken.Text += ". " + m.factOf(card)
		m.Voice.SpeakUnasked(spoken)
	} else if !spoken.IsEmpty() {
		m.Voice.SpeakUnasked(spoken)
	}
	dismiss := func() {
		m.Stage.Close()
		then()
	}
	m.Stage.Open(func(s *ui.Screen) {
		style := ui.Type{Size: s.Spacing(18, 24), Align: ui.Centre}
		words := s.LongText(pager, "fact", fact, style)
		if fact == "" { // It then only has the name, for those who cannot see the picture.
			words = ui.Fixed(2, func(box ui.Rect) { s.Add(ui.Node{ID: "fact", Label: name, Box: box}) })
		}
		body := words
		if picture != nil {
			body = besidePicture(s, words, fact != "", func(box ui.Rect) { s.WholePicture(box, 14, m.Pictures.Sharp(picture)) })
		}
		s.ShowDialog(ui.Dialog{
			ID: "found", Title: name, Width: 980, Back: dismiss, Body: []ui.Block{body},
			Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: dismiss}, m.ListenButton(s, "listen", m.utterance(card))},
		})
	})
}

// besidePicture gives a picture all the room that some words leave, beside them or above.
func besidePicture(s *ui.Screen, words ui.Block, hasWords bool, paint func(ui.Rect)) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		gap := s.Spacing(8, 20)
		if hasWords && width > 1.3*room {
			side := min(width*0.55, room*1.4)
			height, add := words(width-side-gap, room)
			return room, func(box ui.Rect) {
				paint(box.CutLeft(side, gap))
				add(box.Centre(box.W, height))
			}
		}
		height, add := words(width, room/2)
		return min(room, width+gap+height), func(box ui.Rect) {
			add(box.CutBottom(height, gap))
			paint(box)
		}
	}
}

func (m *scene) describeOptions(s *ui.Screen) {
	var cells []func(ui.Rect)
	for _, each := range switches {
		cells = append(cells, m.Switch(s, each.ID, each.Title, each.Key, each.Key.Set))
	}
	stays := foundKey.Get(m.Prefs) == stay
	cells = append(cells, func(box ui.Rect) {
		s.Switch(box, "pairs-stay", s.Translate("memory.pairs-stay"), stays, func() { foundKey.Set(m.Prefs, map[bool]string{true: leave, false: stay}[stays]) })
	})
	s.ShowDialog(ui.Dialog{
		ID: "options", Title: s.Translate("opening.more-choices"), Back: m.Stage.Close, Body: []ui.Block{s.Cells(400, cells...)},
		Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: m.Stage.Close}},
	})
}

// describeGently adds the board with nothing beside it but whose turn it is.
func (m *scene) describeGently(s *ui.Screen, area ui.Rect, p plan) {
	area = area.Inset(s.Spacing(6, 16))
	if len(m.Seats) > 1 {
		turn, style := m.whoseTurn(s.Language), ui.Type{Size: 22, Bold: true, Align: ui.Centre, Direction: ui.ByInterface}
		line := area.CutTop(s.Spacing(36, 52), 6)
		line = line.Centre(line.H+8+style.Width(turn)*s.TextGrowth, line.H)
		s.Add(ui.Node{ID: "turn", Label: turn, Value: strconv.Itoa(m.Game.Turn + 1), Box: line})
		game.Avatar(s, line.CutLeft(line.H, 6), m.pictureOf(m.Game.Turn))
		s.DrawText(line, turn, style)
	}
	var l layout
	p.layBoard(s, &l, area)
	m.describeBoard(s, l)
}
