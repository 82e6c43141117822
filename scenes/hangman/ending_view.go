package hangman

import (
	"strings"

	"parlour/engine/cards"
	"parlour/engine/ui"
)

// ending is a dialog that lies below the word, in the keys' place, and covers nothing of it.
type ending struct {
	id, title, message   string
	showsCard, hasTrophy bool
	last                 ui.Block // it takes the room that is left, and may be nil
	buttons              []ui.Button
}

func (h *scene) showEnding(s *ui.Screen, e ending) {
	s.Dialog, s.Back, s.Focus = e.id, h.GoToMenu, e.buttons[0].ID
	area := s.Area
	area.CutTop(s.BarHeight(), 0)
	s.Fill(area, 0, ui.Table)
	area = area.Inset(s.Spacing(6, 24)).Centre(1040, 860)
	gap, padding, leastWord := s.Spacing(5, 10), s.Spacing(9, 22), s.Spacing(44, 70)

	picture, side := h.card.Picture, 0.0
	if !e.showsCard {
		picture = nil
	}
	if (picture != nil || e.hasTrophy) && !s.Narrow() {
		side = min(230, area.W/4.4, area.H/2) + padding
	}
	width := area.W - 2*padding - side
	room := area.H - leastWord - 2*padding - 2*gap
	footHeight, addFoot := s.Foot(e.buttons, width)
	height, addBody := ui.Stack(gap, h.endingBlocks(s, e, room-footHeight)...)(width, room-footHeight-gap)
	face := area.CutBottom(max(height+gap+footHeight, side-padding)+2*padding+4, gap)
	face = s.Tile(face, s.Spacing(14, 22), ui.Plain, ui.Resting).Inset(padding)

	if area.H > 2.4*leastWord+40 || h.Party != nil && area.H > leastWord+44 {
		head := area.CutTop(s.Spacing(40, 66), gap)
		s.Backdrop(func(s *ui.Screen) {
			h.describePlayer(s, layout{party: head, points: head.CutRight(s.Spacing(110, 170), 8), player: head})
		})
	}
	var frame ui.Rect
	if side > 0 {
		frame = face.CutLeft(side-padding, padding).Square()
	} else if (picture != nil || e.hasTrophy) && area.H > 130 {
		frame = area.CutBottom(min(200, area.H*0.55), gap).Square()
	}
	if picture != nil && frame.W > 0 {
		s.Picture(frame, 14, h.Pictures.Get(picture))
		frame = ui.Rect{X: frame.X - 8, Y: frame.Y - 8, W: frame.W / 3, H: frame.H / 3}
	}
	if e.hasTrophy && frame.W > 0 {
		s.Fill(frame, frame.W/2, ui.Yellow)
		s.Draw(frame.Inset(frame.W/5), ui.IconTrophy, ui.Ink)
	}
	h.describeSolution(s, area)
	addBody(face.CutTop(height, gap))
	addFoot(face.CutBottom(footHeight, 0))
}

func (h *scene) endingBlocks(s *ui.Screen, e ending, room float64) []ui.Block {
	title := ui.Type{Size: s.Spacing(22, 32), Bold: true, Direction: ui.ByInterface}
	blocks := []ui.Block{ui.Fixed(ui.Finger, func(box ui.Rect) {
		listen := h.ListenButton(s, "listen", h.utterance())
		listen.IconOnly = box.W < 480
		if listen.IconOnly {
			defer s.Button(box.CutRight(ui.Finger+6, 6), listen)
		} else {
			defer s.Button(box.CutRight(160, 6), listen)
		}
		s.Heading("dialog-title", box, e.title, title)
	})}
	share := room / 4
	if e.last != nil {
		share = room / 9
	}
	if meaning := h.meaning(); e.showsCard && meaning != "" {
		blocks = append(blocks, h.readable(s, "meaning", meaning, ui.Type{Size: s.Spacing(17, 26)}, share))
	}
	if fact := h.card.Fact(h.list.side); e.showsCard && fact != "" {
		blocks = append(blocks, h.readable(s, "fact", fact, ui.Type{Size: s.Spacing(15, 19)}, share))
	}
	blocks = append(blocks, s.Paragraph("message", e.message, ui.Type{Size: s.Spacing(14, 18), Color: ui.SoftInk, Direction: ui.ByInterface}))
	if e.last != nil {
		blocks = append(blocks, func(width, room float64) (float64, func(ui.Rect)) {
			if height, add := e.last(width, room); height <= room {
				return height, add
			}
			return 0, func(ui.Rect) {}
		})
	}
	return blocks
}

// meaning is the word with its hint, or "" if it has none.
func (h *scene) meaning() string {
	side := h.list.shown
	if side == cards.PictureSide && !h.list.Deck && h.list.side == cards.WordSide {
		side = cards.HintSide
	}
	if hint := h.card.Text(side); hint != "" {
		return strings.Join([]string{h.game().Word, hint}, " · ")
	}
	return ""
}

// readable is a text that takes no more than a height. One that needs more can be pressed to be read in full.
func (h *scene) readable(s *ui.Screen, id, text string, style ui.Type, most float64) ui.Block {
	return func(width, _ float64) (float64, func(ui.Rect)) {
		height, node := min(style.Height(text, width), max(most, style.Size*1.3)), ui.Node{ID: id, Label: text, Radius: 8}
		if !style.Fits(text, ui.Rect{W: width, H: height}) {
			height, node.Press = max(height, ui.Finger), func() { ui.ShowText(h.Stage, "whole-hint", h.game().Word, text) }
		}
		return height, func(box ui.Rect) {
			node.Box = box
			if s.Add(node); node.Press != nil {
				s.Draw(box.CutRight(18, 4), ui.IconRight, ui.Ink)
			}
			s.DrawStart(box, text, style)
		}
	}
}
