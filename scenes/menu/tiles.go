package menu

import (
	"slices"
	"strconv"

	"parlour/engine/game"
	"parlour/engine/session"
	"parlour/engine/ui"
)

// tilePose is how far into a round the games on the tiles are.
var tilePose = game.Pose{Move: 5}

func (m *scene) describeLargeTile(s *ui.Screen, box ui.Rect, g *session.Game) {
	const radius = 22
	padding := s.Spacing(8, 18)
	// Resume takes the foot of the tile, and the rest of it is the node that starts anew.
	top := box
	resume, canResume := m.resumeButton(s, g)
	var resumeBox ui.Rect
	if canResume {
		foot := top.CutBottom(s.ButtonHeight()+padding+4, 0).Pad(padding, 0)
		resumeBox = foot.CutTop(s.ButtonHeight(), 0)
	}
	face := s.Tile(box, radius, ui.Plain, m.addGame(s, top, radius, g)).Inset(padding)
	if canResume {
		face.H = top.H - padding - s.Spacing(2, 8)
	}

	title := ui.TextStyle{Size: s.Spacing(24, 38), Bold: true, Align: ui.Centre}
	words := face.CutBottom(title.Size*1.25+s.Spacing(20, 28), s.Spacing(2, 10))
	if face.H >= ui.MinTouchSize {
		s.Fill(face, radius-8, ui.Table.Mix(ui.Paper, 0.25))
		g.Show(s, face.Inset(s.Spacing(7, 14)), tilePose)
	} else { // Resume has taken the miniature's room.
		words = words.Shift(0, -face.H/2)
	}
	s.DrawText(words.CutTop(title.Size*1.25, 0), g.Title().In(s.Language), title)
	tagline, style := m.tagline(s, g)
	style.Align = ui.Centre
	s.DrawText(words, tagline, style)
	if canResume {
		describeResume(s, resumeBox, resume, g)
	}
}

func (m *scene) describeSmallTile(s *ui.Screen, box ui.Rect, g *session.Game) {
	const radius, leastWordsWidth = 16, 110
	resume, canResume := m.resumeButton(s, g)
	var resumeBox ui.Rect
	if canResume {
		resume.IconOnly = box.W < 700
		width := s.Spacing(ui.MinTouchSize, 60)
		if !resume.IconOnly {
			width = 300
		}
		if both := width + listButtonGap + listButtonWidth(s); hasOtherGames(g) && box.W-both >= leastWordsWidth {
			width = both
		}
		resumeBox = box.CutRight(width, 4)
	}
	face := s.Tile(box, radius, ui.Plain, m.addGame(s, box, radius, g)).Pad(s.Spacing(8, 14), s.Spacing(4, 10))
	title := ui.TextStyle{Size: s.Spacing(18, 24), Bold: true}
	if miniatureWidth := face.H*1.1 + 10; face.W >= miniatureWidth+leastWordsWidth {
		face = face.Centre(miniatureWidth+s.Spacing(190, 260), face.H)
		g.Show(s, face.CutLeft(miniatureWidth-10, 10), tilePose)
	}
	s.DrawText(face.CutTop(face.H*0.56, 0), g.Title().In(s.Language), title)
	tagline, style := m.tagline(s, g)
	style.Size = s.Spacing(14, 17)
	s.DrawTruncated(face, tagline, style)
	if canResume {
		describeResume(s, resumeBox, resume, g)
	}
}

func (m *scene) addGame(s *ui.Screen, box ui.Rect, radius float64, g *session.Game) ui.Touch {
	node := ui.Node{
		ID:     g.Name,
		Label:  g.Title().In(s.Language),
		Box:    box,
		Radius: radius,
		Press:  func() { g.Enter(session.Entrance{}) },
	}
	if due := m.due[g.Name]; due > 0 {
		node.Label += ", " + s.Translate("menu.due", due)
		node.Value = strconv.Itoa(due)
	}
	return s.Add(node)
}

// tagline gives way to the number of words that are due.
func (m *scene) tagline(s *ui.Screen, g *session.Game) (string, ui.TextStyle) {
	size := s.Spacing(15, 19)
	if due := m.due[g.Name]; due > 0 {
		return s.Translate("menu.due", due), ui.TextStyle{Size: size, Bold: true, Color: ui.Blue}
	}
	return g.Tagline().In(s.Language), ui.TextStyle{Size: size, Color: ui.SoftInk}
}

// resumeButton is for a game that is unfinished. That of this window's latest game gets the focus.
func (m *scene) resumeButton(s *ui.Screen, g *session.Game) (button ui.Button, canResume bool) {
	unfinished := slices.DeleteFunc(m.records.Unfinished(), func(name string) bool {
		return !m.shell.Kiosk.Offers(name)
	})
	age := slices.Index(unfinished, g.Name)
	button = ui.Button{
		ID:    "resume-" + g.Name,
		Label: s.Translate("menu.resume", g.Title()),
		Icon:  ui.IconPlay,
		Style: ui.Chosen,
		Press: func() { g.Resume(g.Saves().Latest().ID) },
	}
	if age == 0 {
		button.ID = "resume"
		s.Focus = button.ID
	}
	return button, age >= 0
}

const listButtonGap = 4

func listButtonWidth(s *ui.Screen) float64 { return s.Spacing(ui.MinTouchSize, 60) }

func hasOtherGames(g *session.Game) bool { return len(g.Saves().Unfinished()) > 1 }

// describeResume adds Resume, and beside it the way to the games that other windows have left.
func describeResume(s *ui.Screen, box ui.Rect, resume ui.Button, g *session.Game) {
	if !hasOtherGames(g) {
		s.Button(box, resume)
		return
	}
	if box.W < 2*listButtonWidth(s) { // With room for only one button, Resume asks which game.
		resume.Press = g.ShowUnfinished
		s.Button(box, resume)
		return
	}
	listBox := box.CutRight(listButtonWidth(s), listButtonGap)
	resume.IconOnly = box.W < 170
	s.Button(box, resume)
	s.Button(listBox, ui.Button{
		ID:       "unfinished-" + g.Name,
		Label:    s.Language.Labelled(g.Title().In(s.Language), s.Translate("resume.unfinished")),
		Icon:     ui.IconDots,
		IconOnly: true,
		Press:    g.ShowUnfinished,
	})
}
