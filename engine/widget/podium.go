package widget

import (
	"math"
	"strconv"

	"parlour/engine/ui"
)

// The sizes of a podium's plates. One that is lower than minTallPlate has its picture beside its number.
const (
	minPlateWidth = 98
	minTallPlate  = 118
	maxTallPlate  = 230
	maxLowPlate   = 72
)

// Plate is a player, or a figure such as a total, with a large number.
type Plate struct {
	// Picture is a player's drawing. A figure has an Icon instead.
	Picture string
	Icon    *ui.Drawing
	Name    string
	// Number is "" where nothing is counted. Unit says what is counted, as "pairs" does.
	Number, Unit string
	HasTrophy    bool
}

// Podium shows a result as pictures and large numbers.
type Podium struct {
	// Label tells the same in sentences, for those who cannot see the plates.
	Label  string
	Plates []Plate
	// Note is a line below the plates, or "".
	Note string
}

// Block is the podium as the node "message". It keeps within maxHeight if it can.
func (p Podium) Block(s *ui.Screen, maxHeight float64) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		gap := s.Spacing(6, 14)
		noteHeight := 0.0
		if p.Note != "" {
			noteHeight = s.Prose().Height(p.Note, width)*min(1.3, max(1, s.TextGrowth)) + gap
		}
		rows := ui.LineCount(len(p.Plates), ui.CountThatFits(width, minPlateWidth, gap))
		columns := ui.LineCount(len(p.Plates), rows)
		plateHeight := min(maxTallPlate, ui.PartLength(min(room, maxHeight)-noteHeight, rows, gap))
		plateWidth := max(150, plateHeight*0.9)
		if plateHeight < minTallPlate {
			plateHeight = max(ui.MinTouchSize, min(maxLowPlate, plateHeight))
			plateWidth = 230
		}
		height := ui.TotalLength(plateHeight, rows, gap)
		return height + noteHeight, func(box ui.Rect) {
			s.Add(ui.Node{ID: "message", Label: p.Label, Box: box})
			area := box.CutTop(height, gap).Centre(ui.TotalLength(plateWidth, columns, gap), height)
			for i, cell := range area.Grid(rows, columns, gap)[:len(p.Plates)] {
				p.Plates[i].paint(s, cell)
			}
			s.DrawText(box, p.Note, s.Prose())
		}
	}
}

func (p Plate) paint(s *ui.Screen, box ui.Rect) {
	radius := min(20, box.H/4)
	if p.HasTrophy {
		s.Fill(box, radius, ui.Chosen.Face)
	} else {
		s.Fill(box, radius, ui.Cream)
	}
	if box.H < minTallPlate {
		p.paintLow(s, box.Inset(min(6, box.H/12)))
	} else {
		p.paintTall(s, box.Pad(6, box.H/18))
	}
}

func (p Plate) paintTall(s *ui.Screen, face ui.Rect) {
	line := face.H / 7
	if p.Number != "" {
		s.DrawTruncated(face.CutBottom(line, 0), p.Unit, lineType(line, 18, ui.Centre))
		s.DrawText(face.CutBottom(2*line, 0), p.Number, numberType(2*line, ui.Centre))
	}
	name := lineType(line, 22, ui.Centre)
	name.Bold = true
	s.DrawTruncated(face.CutBottom(line, 3), p.Name, name)
	p.paintPicture(s, face.Pad(face.W/10, 0).Square()) // The trophy needs room beside the picture.
}

func (p Plate) paintLow(s *ui.Screen, face ui.Rect) {
	side := min(face.H, face.W*0.36)
	p.paintPicture(s, face.CutLeft(side, side/4).Square())
	if p.Number == "" {
		s.DrawTruncated(face, p.Name, ui.TextStyle{Size: 20, Bold: true})
		return
	}
	line := face.H * 0.38
	s.DrawTruncated(face.CutTop(line, 0), p.Name, lineType(line, 16, ui.Left))
	number := numberType(face.H, ui.Left)
	s.DrawText(face.CutLeft(min(face.W, number.Width(p.Number)+2), 4), p.Number, number)
	if unit := lineType(line, 16, ui.Left); unit.Width(p.Unit) <= face.W {
		s.DrawTruncated(face, p.Unit, unit)
	}
}

func (p Plate) paintPicture(s *ui.Screen, box ui.Rect) {
	if p.Icon != nil {
		s.Fill(box, box.W/2, ui.Blue)
		s.Draw(box.Inset(box.W/5), p.Icon, ui.White)
		return
	}
	Avatar(s, box, p.Picture)
	if p.HasTrophy {
		side := box.W * 0.46
		badge := ui.Rect{X: box.Right() - side*0.7, Y: box.Bottom() - side, W: side, H: side}
		s.Fill(badge, side/2, ui.Ink)
		s.Draw(badge.Inset(side/5), ui.IconTrophy, ui.Yellow)
	}
}

func lineType(height, maxSize float64, align ui.Align) ui.TextStyle {
	return ui.TextStyle{Size: math.Floor(min(maxSize, height*0.8)), Align: align}
}

// numberType runs from the left in every language, so that a plus sign stays before its number.
func numberType(height float64, align ui.Align) ui.TextStyle {
	return ui.TextStyle{Size: math.Floor(height * 0.8), Bold: true, Align: align, Direction: ui.LeftToRight}
}

// Tally is how often each of some players has won.
type Tally struct {
	// Label tells it in words, and Title is what stands before the pictures.
	Label, Title string
	Pictures     []string
	Wins         []int
}

// Block is the node "tally". Each number is painted on its own, beside its owner's picture, so that no
// direction of writing can part them.
func (t Tally) Block(s *ui.Screen) ui.Block {
	return func(width, _ float64) (float64, func(ui.Rect)) {
		const gap = 6
		line := s.Spacing(28, 42)
		title := ui.TextStyle{Size: s.Spacing(14, 18), Color: ui.SoftInk, Align: ui.Centre}
		titleWidth := title.Width(t.Title) + 2*gap
		chipsWidth := min(width, ui.TotalLength(2.2*line, len(t.Wins), gap))
		isOneLine := titleWidth+chipsWidth <= width
		height := line
		if !isOneLine {
			height += title.Size * 1.5
		}
		return height, func(box ui.Rect) {
			s.Add(ui.Node{ID: "tally", Label: t.Label, Box: box})
			if isOneLine {
				box = box.Centre(titleWidth+chipsWidth, line)
				s.DrawText(box.CutLeft(titleWidth-gap, gap), t.Title, title)
			} else {
				s.DrawText(box.CutTop(height-line, 0), t.Title, title)
			}
			for i, chip := range box.Centre(chipsWidth, line).Grid(1, len(t.Wins), gap) {
				s.Fill(chip, line/2, ui.Cream)
				Avatar(s, chip.CutLeft(line, 0), t.Pictures[i])
				s.DrawText(chip.Pad(2, 0), strconv.Itoa(t.Wins[i]), numberType(line*0.9, ui.Centre))
			}
		}
	}
}
