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
	m.paintLargeFace(s, face, g)
	if canResume {
		describeResume(s, resumeBox, resume, g)
	}
}

// paintLargeFace puts the words under the miniature, or beside it on a low tile. Where room is short, the tagline
// goes first, and then the miniature.
func (m *scene) paintLargeFace(s *ui.Screen, face ui.Rect, g *session.Game) {
	const goodMiniature, leastMiniature = 84, 36
	words := captionOf(s, g, s.Spacing(26, 38), s.Spacing(15, 19))
	words.align = ui.Centre
	gap := s.Spacing(4, 12)
	isLow := face.H-words.height(s)-gap < goodMiniature
	if isLow && words.titleWidth(s) <= face.W/2 && face.H >= leastMiniature {
		g.Show(s, face.CutLeft(face.W*0.46, gap).Inset(2), tilePose)
		words.paint(s, face)
		return
	}
	if isLow {
		words.dropTagline()
	}
	if face.H-words.height(s)-gap < leastMiniature {
		words.paint(s, face)
		return
	}
	wordsBox := face.CutBottom(words.height(s), gap)
	g.Show(s, face.Pad(face.W*0.06, face.H*0.04), tilePose)
	words.paint(s, wordsBox)
}

func (m *scene) describeSmallTile(s *ui.Screen, box ui.Rect, g *session.Game) {
	const radius, leastTileWidth = 16, 80
	resume, canResume := m.resumeButton(s, g)
	var resumeBox ui.Rect
	if canResume {
		resume.IconOnly = box.W < 480
		width := s.Spacing(ui.MinTouchSize, 60)
		if !resume.IconOnly {
			width = 200
		}
		if both := width + listButtonGap + listButtonWidth(s); hasOtherGames(g) && box.W-both >= leastTileWidth {
			width = both
		}
		resumeBox = box.CutRight(width, 4)
	}
	face := s.Tile(box, radius, ui.Plain, m.addGame(s, box, radius, g)).Pad(s.Spacing(8, 14), s.Spacing(3, 10))
	words := captionOf(s, g, s.Spacing(18, 23), s.Spacing(13, 16))
	hasName := resume.IconOnly && resume.Caption != ""
	if hasName { // The button has no room for the name.
		words.tagline = resume.Label
	}
	paintSmallFace(s, face, g, words, hasName)
	if canResume {
		describeResume(s, resumeBox, resume, g)
	}
}

// paintSmallFace puts the words beside the miniature. On a narrow tile the title stands under it, since a child
// who cannot read needs the picture more than the tagline.
func paintSmallFace(s *ui.Screen, face ui.Rect, g *session.Game, words caption, keepsTagline bool) {
	const leastWordsWidth, leastMiniature, wideFace = 84, 28, 280
	side, gap := min(face.H, face.W*0.28), s.Spacing(6, 14)
	titleHeight := s.Spacing(15, 18) * lineHeight
	switch {
	case face.W-side-gap >= leastWordsWidth*textGrowth(s):
		if face.W > wideFace { // Narrower tiles stand in columns, where their miniatures should line up.
			face = face.Centre(side+gap+words.width(s)+2, face.H)
		}
		g.Show(s, face.CutLeft(side, gap).Pad(0, 2), tilePose)
	case !keepsTagline && textGrowth(s) == 1 && face.H-titleHeight >= leastMiniature:
		words.dropTagline()
		words.align = ui.Centre
		words.titleStyle.Size = s.Spacing(15, 18)
		g.Show(s, face.CutTop(face.H-titleHeight, 0).Inset(1).Square(), tilePose)
	}
	words.paint(s, face)
}

func (m *scene) addGame(s *ui.Screen, box ui.Rect, radius float64, g *session.Game) ui.Touch {
	node := ui.Node{
		ID:     g.Name,
		Label:  g.Title().In(s.Language),
		Box:    box,
		Radius: radius,
		Press:  func() { g.Enter(session.Entrance{}) },
	}
	if due := m.dueForLatest(g); due > 0 {
		node.Label = s.Language.Labelled(node.Label, s.Translate("menu.due", due))
		node.Value = strconv.Itoa(due)
	}
	return s.Add(node)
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
		Press: func() {
			m.shell.Kiosk.NoteResume()
			g.Resume(g.Saves().Latest().ID)
		},
	}
	if g.KeepsProgress && age >= 0 && !m.shell.Kiosk.On() { // Siblings have to see whose round it is.
		button.Caption = button.Label
		button.Label = g.PlayersIn(g.Saves().Latest())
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
