package memory

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/scenes/memory/rules"
)

const turnTicks = 12

func (m *scene) Describe(s *ui.Screen) {
	var listen []ui.Button
	isInDialog := s.Covered && m.pairsStay()
	if (m.Kind != picturePicture && !m.lastWord.IsEmpty() || m.lastWord.Recording != nil) && !isInDialog {
		listen = append(listen, m.ListenButton(s, "listen", m.lastWord))
	}
	area := m.GameBar(s, s.Translate("memory.title"), m.newGame, m.settingsItems, listen...)
	if m.Game == nil {
		m.paintWaiting(s, area)
		return
	}
	s.Locked, s.Focus = m.Game.Revealing(), "card-0"
	if numbersKey.Get(m.Prefs) {
		s.Typed = m.typed
	}
	p := plan{m.Game.Size, max(2, len(m.Seats)), func(width float64) float64 { return m.captionHeight(s, width) }}
	if m.isGentle() {
		m.describeGently(s, area, p)
		return
	}
	l := p.lay(s, area)
	boxes := m.describeBoard(s, l)
	m.describePlayers(s, l)

	leave := ui.Button{ID: "quit", Label: s.Translate("bar.quit"), Press: m.Quit}
	if !m.CanQuit() {
		leave = ui.Button{ID: "main-menu", Label: s.Translate("bar.back"), Press: m.GoToMenu}
	}
	s.Buttons(l.buttons, l.buttonsPerRow, ui.Button{ID: "new-game", Label: s.Translate("bar.new-game"), Finish: ui.Primary, Press: m.newGame}, leave)
	if !m.pairsStay() {
		m.paintFlights(s, boxes, l.plates[m.Game.Turn])
	}
}

func (m *scene) describeBoard(s *ui.Screen, l layout) (boxes []ui.Rect) {
	boxes = l.board.Grid(m.Game.Size.Rows, m.Game.Size.Columns, l.gap)
	for place, box := range boxes {
		m.describeCard(s, place, box)
	}
	m.describeCaption(s, l.caption, boxes[0])
	return boxes
}

// paintWaiting lays some cards behind the opening dialog.
func (m *scene) paintWaiting(s *ui.Screen, area ui.Rect) {
	const side, gap = 110, 14
	rows, columns := ui.Fit(area.H-gap, side, gap), ui.Fit(area.W-gap, side, gap)
	for _, box := range area.Centre(ui.Span(side, columns, gap), ui.Span(side, rows, gap)).Grid(rows, columns, gap) {
		s.Fill(box, ui.CardRadius(box), ui.Hollow)
	}
}

func (m *scene) describeCard(s *ui.Screen, place int, box ui.Rect) {
	card, columns := m.Game.Cards[place], m.Game.Size.Columns
	value, shows := "hidden", s.Translate("memory.hidden")
	isFaceUp := faceUpKey.Get(m.Prefs)
	switch name := m.cardName(card); {
	case card.Status == rules.Missing && m.pairsStay():
		value, shows = "found "+name, s.Translate("memory.found-by", name, m.name(s.Language, max(0, m.ownerOf(card))))
	case card.Status == rules.Missing:
		value, shows = "missing", s.Translate("memory.missing")
	case card.Status == rules.Visible && isFaceUp:
		value, shows = "visible "+name, s.Translate("gallery.selected", name)
	case card.Status == rules.Visible || isFaceUp:
		value, shows = "visible "+name, name
	}
	label, number := s.Translate("memory.card", place/columns+1, place%columns+1, shows), ""
	if numbersKey.Get(m.Prefs) {
		number = strconv.Itoa(place + 1)
		label = number + ". " + label
	}
	language := "" // That of a card which is face down would tell a word from its hint.
	if value != "hidden" && value != "missing" {
		language = m.utterance(card).Language
	}
	touch := s.Add(ui.Node{
		ID: cardID(place), Label: label, Value: value, Language: language,
		Box: box, Radius: ui.CardRadius(box), Instant: true, Disabled: card.Status == rules.Missing || m.computersTurn(),
		Press: func() { m.choose(place) },
	})
	if slices.Contains(m.wanted, place) || m.number.value == place+1 {
		touch = ui.Held
	}
	back, front := func() { s.CardBack(box, touch, number) }, func() { m.paintFront(s, box, card) }
	switch {
	case card.Status == rules.Missing && m.pairsStay():
		front()
		m.markOwner(s, box, card)
	case card.Status != rules.Missing && isFaceUp:
		if front(); card.Status == rules.Visible && m.showsPair() {
			s.Outline(box, ui.CardRadius(box), max(3, box.W/16), ui.Green)
			s.TickBadge(box)
		} else if card.Status == rules.Visible {
			s.Outline(box, ui.CardRadius(box), max(4, box.W/12), ui.Yellow)
			s.Outline(box, ui.CardRadius(box), max(2, box.W/36), ui.Ink)
		}
	case card.Status == rules.Hidden:
		s.Flip(box, s.Since(m.turned[place], turnTicks), front, back)
	case card.Status == rules.Visible:
		s.Flip(box, s.Since(m.turned[place], turnTicks), back, func() {
			if front(); m.showsPair() {
				s.Outline(box, ui.CardRadius(box), max(2, box.W/22), ui.Green)
				s.TickBadge(box)
			}
		})
	default:
		s.Fill(box, ui.CardRadius(box), ui.Blank)
		s.Outline(box, ui.CardRadius(box), max(1, box.W/64), ui.Hollow)
	}
}

func (m *scene) showsPair() bool {
	open := m.Game.Open()
	return len(open) == 2 && m.Game.Cards[open[0]].SamePicture(m.Game.Cards[open[1]])
}

func (m *scene) paintFront(s *ui.Screen, box ui.Rect, card rules.Card) {
	if picture := m.pictureOn(card); picture != nil {
		pixels := m.Pictures.Get
		if box.W*s.Viewport.Scale() > sharpFrom {
			pixels = m.Pictures.Sharp
		}
		s.CardFront(box, pixels(picture))
		return
	}
	tint := ui.WordTint
	if card.Second && m.Kind == wordHint {
		tint = ui.HintTint
	}
	s.CardText(box, m.cardName(card), tint)
}

// paintFlights paints the pair that is on its way to its owner.
func (m *scene) paintFlights(s *ui.Screen, boxes []ui.Rect, plate ui.Rect) {
	for place, card := range m.Game.Cards {
		if card.Status != rules.Missing {
			continue
		}
		if t := s.Since(m.turned[place], ui.Slow); t < 1 {
			from, to, eased := boxes[place].Middle(), plate.Middle(), tick.EaseInOut(t)
			scale := tick.Mix(1, min(1, plate.H*0.5/boxes[place].H), eased)
			flight := ui.Scale(from, scale, scale).Then(ui.Motion{X: (to.X - from.X) * eased, Y: (to.Y - from.Y) * eased})
			s.Move(flight, func() { m.paintFront(s, boxes[place], card) })
		}
	}
}

func captionType(s *ui.Screen) ui.Type {
	return ui.Type{Size: s.Spacing(15, 19) * min(1.4, s.TextGrowth), Align: ui.Centre}
}

// captionHeight has room for the longest caption of this game, so that the board never moves.
func (m *scene) captionHeight(s *ui.Screen, width float64) float64 {
	var texts []string
	fact := ""
	for _, card := range m.Game.Cards {
		if m.pictureOn(card) == nil {
			texts = append(texts, m.cardName(card))
		}
		if f := m.factOf(card); len(f) > len(fact) && !m.pairsStay() {
			fact = f
		}
	}
	if len(texts) == 0 && fact == "" {
		return 0
	}
	slices.SortFunc(texts, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	style := captionType(s)
	return max(style.Height(strings.Join(texts[:min(2, len(texts))], "\n"), width-24), style.Height(fact, width-24)) + 10
}

// describeCaption shows a found pair's fact, or else the text that has no room on the open cards.
func (m *scene) describeCaption(s *ui.Screen, box, card ui.Rect) {
	var lines []string
	room, style := ui.CardWords(card)
	for _, place := range m.Game.Open() {
		open := m.Game.Cards[place]
		if text := m.cardName(open); m.pictureOn(open) == nil && !style.Fits(text, room) {
			lines = append(lines, text)
		}
	}
	if m.fact != "" && !m.pairsStay() {
		lines = []string{m.fact}
	}
	if text := strings.Join(lines, "\n"); text != "" && box.H > 0 {
		s.Add(ui.Node{ID: "caption", Label: text, Box: box})
		s.Fill(box, 12, ui.Paper)
		s.DrawText(box.Pad(12, 2), text, captionType(s))
	}
}
