package hangman

import (
	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/ui"
)

// endPanel is the dialog after a word or a run. It takes the keys' place, and covers nothing of the word.
type endPanel struct {
	id, title string
	result    game.ResultBlock
	// showsCard adds the word's picture, its hint and its fact.
	showsCard bool
	hasTrophy bool
	// last takes the room that is left. It may be nil.
	last    ui.Block
	buttons []ui.Button
}

func (r *run) showEndPanel(s *ui.Screen, view game.View, panel endPanel) {
	s.Dialog = panel.id
	s.Back = view.Leave
	s.Focus = panel.buttons[0].ID

	area := s.Area
	area.CutTop(s.BarHeight(), 0)
	s.Fill(area, 0, ui.Table)
	area = area.Inset(s.Spacing(6, 24)).Centre(1040, 860)
	gap := s.Spacing(5, 10)
	padding := s.Spacing(9, 22)
	minWordHeight := s.Spacing(44, 70)

	var picture *cards.Picture
	if panel.showsCard && r.table.Pictures().Failure(r.card.Picture) == nil { // Offline, a page may lack an emoji.
		picture = r.card.Picture
	}
	hasEmblem := picture != nil || panel.hasTrophy
	emblemWidth := 0.0 // On a narrow screen the emblem stands above the panel, and not in it.
	if hasEmblem && !s.Narrow() {
		emblemWidth = min(230, area.W/4.4, area.H/2) + padding
	}

	width := area.W - 2*padding - emblemWidth
	footHeight, addFoot := s.DialogButtons(panel.buttons, width)
	room := area.H - minWordHeight - 2*padding - 2*gap - footHeight
	bodyHeight, addBody := ui.Stack(gap, r.endPanelBody(s, view, panel, room)...)(width, room-gap)
	panelHeight := max(bodyHeight+gap+footHeight, emblemWidth-padding) + 2*padding + 4
	face := s.Tile(area.CutBottom(panelHeight, gap), s.Spacing(14, 22), ui.Plain, ui.Resting).Inset(padding)

	switch {
	case emblemWidth > 0:
		r.paintEmblem(s, face.CutLeft(emblemWidth-padding, padding).Square(), picture, panel.hasTrophy)
	case hasEmblem && area.H > 130:
		r.paintEmblem(s, area.CutBottom(min(200, area.H*0.55), gap).Square(), picture, panel.hasTrophy)
	}
	r.describeSolution(s, area)
	addBody(face.CutTop(bodyHeight, gap))
	addFoot(face.CutBottom(footHeight, 0))
}

// paintEmblem paints the word's picture, or a trophy, or the picture with a trophy in its corner.
func (r *run) paintEmblem(s *ui.Screen, frame ui.Rect, picture *cards.Picture, hasTrophy bool) {
	if picture != nil {
		s.Picture(frame, 14, r.table.Pictures().Get(picture))
		frame = ui.Rect{X: frame.X - 8, Y: frame.Y - 8, W: frame.W / 3, H: frame.H / 3}
	}
	if hasTrophy {
		s.Fill(frame, frame.W/2, ui.Yellow)
		s.Draw(frame.Inset(frame.W/5), ui.IconTrophy, ui.Ink)
	}
}

func (r *run) endPanelBody(s *ui.Screen, view game.View, panel endPanel, room float64) []ui.Block {
	blocks := []ui.Block{ui.Fixed(ui.MinTouchSize, func(box ui.Rect) { r.describeEndTitle(s, view, box, panel.title) })}
	maxTextHeight := room / 4
	if panel.last != nil {
		maxTextHeight = room / 9
	}
	if meaning := r.meaning(); panel.showsCard && meaning != "" {
		style := ui.TextStyle{Size: s.Spacing(17, 26), Align: ui.Centre}
		blocks = append(blocks, r.limitedText(s, view, "meaning", meaning, style, maxTextHeight))
	}
	if fact := r.card.Fact(r.list.asked); panel.showsCard && fact != "" {
		blocks = append(
			blocks,
			r.limitedText(
				s,
				view,
				"fact",
				fact,
				ui.TextStyle{Size: s.Spacing(15, 19), Align: ui.Centre},
				maxTextHeight,
			),
		)
	}
	maxResultHeight := s.Area.H * 0.3
	if panel.last != nil {
		maxResultHeight = min(s.Area.H*0.24, room*0.4)
	}
	if s.Short() && panel.last != nil && panel.showsCard {
		maxResultHeight = ui.MinTouchSize
	}
	blocks = append(blocks, panel.result(maxResultHeight))
	if panel.last != nil {
		blocks = append(blocks, onlyIfItFits(panel.last))
	}
	return blocks
}

func (r *run) describeEndTitle(s *ui.Screen, view game.View, box ui.Rect, title string) {
	listen := view.ListenButton(s, r.utterance())
	listen.IconOnly = box.W < 480
	listenWidth := 160.0
	if listen.IconOnly {
		listenWidth = ui.MinTouchSize + 6
	}
	listenBox := box.CutRight(listenWidth, 6)
	if !s.Narrow() { // The title stays above the middle of the result.
		box.CutLeft(listenWidth, 6)
	}
	style := ui.TextStyle{Size: s.Spacing(22, 32), Bold: true, Align: ui.Centre, Direction: ui.ByInterface}
	s.Heading("dialog-title", box, title, style)
	s.Button(listenBox, listen)
}

func onlyIfItFits(block ui.Block) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		height, add := block(width, room)
		if height > room {
			return 0, func(ui.Rect) {}
		}
		return height, add
	}
}

// meaning is the word with its hint, or "" if it has none.
func (r *run) meaning() string {
	side := r.list.shown
	if side == cards.PictureSide && !r.list.set.Deck && r.list.asked == cards.WordSide {
		side = cards.HintSide
	}
	if hint := r.card.Text(side); hint != "" {
		return r.game().Word + " · " + hint
	}
	return ""
}

// limitedText takes no more than a height. A text that needs more can be pressed, to be read in full.
func (r *run) limitedText(s *ui.Screen, view game.View, id, text string, style ui.TextStyle, most float64) ui.Block {
	return func(width, _ float64) (float64, func(ui.Rect)) {
		height := min(style.Height(text, width), max(most, style.Size*1.3))
		node := ui.Node{ID: id, Label: text, Radius: 8}
		if !style.Fits(text, ui.Rect{W: width, H: height}) {
			height = max(height, ui.MinTouchSize)
			node.Press = func() { view.Show(game.Text{ID: "whole-hint", Title: r.game().Word, Text: text}) }
		}
		return height, func(box ui.Rect) {
			node.Box = box
			s.Add(node)
			if node.Press != nil {
				s.Draw(box.CutRight(18, 4), ui.IconRight, ui.Ink)
			}
			s.DrawTruncated(box, text, style)
		}
	}
}
