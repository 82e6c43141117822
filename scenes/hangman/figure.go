package hangman

import (
	"parlour/engine/prefs"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/scenes/hangman/rules"
)

func chosenFigure(p *prefs.Prefs, isGentle bool) string {
	if isGentle {
		return balloonsFigure
	}
	return figureKey.Get(p)
}

// paintFigure paints the figure after a number of misses. The last miss is animated from missedAt.
func paintFigure(s *ui.Screen, box ui.Rect, figure string, misses int, missedAt tick.Moment) {
	if figure == balloonsFigure {
		paintBalloons(s, box, misses, missedAt)
	} else {
		paintGallows(s, box, misses, missedAt)
	}
}

// stroke is one step of the gallows. It shows as a dotted trace until a miss draws it.
type stroke struct {
	drawn, traced *ui.Drawing
	color         ui.Color
}

func newStroke(color ui.Color, pen float64, lines ...[]ui.Point) stroke {
	return stroke{
		drawn:  ui.Stroke(pen, lines...),
		traced: &ui.Drawing{Lines: lines, Pen: 1.5, Dotted: true},
		color:  color,
	}
}

var gallows = [rules.MaxTries]stroke{
	newStroke(ui.Wood, 5, ui.Line(10, 94, 66, 94)),
	newStroke(ui.Wood, 5, ui.Line(26, 94, 26, 6)),
	newStroke(ui.Wood, 5, ui.Line(26, 6, 72, 6), ui.Line(26, 24, 44, 6)),
	newStroke(ui.DeepGold, 2.4, ui.Line(70, 9, 70, 22)),
	newStroke(ui.Ink, 3, ui.Circle(70, 32, 10)),
	newStroke(ui.Ink, 3, ui.Line(70, 42, 70, 66)),
	newStroke(ui.Ink, 3, ui.Line(70, 49, 58, 60)),
	newStroke(ui.Ink, 3, ui.Line(70, 49, 82, 60)),
	newStroke(ui.Ink, 3, ui.Line(70, 66, 60, 83)),
	newStroke(ui.Ink, 3, ui.Line(70, 66, 80, 83)),
}

var (
	gallowsEyes  = ui.Solid(ui.Circle(66.4, 30.2, 1.25), ui.Circle(73.6, 30.2, 1.25))
	gallowsSmile = ui.Stroke(1.4, ui.Arc(70, 33, 4, 3.6, 0.36, 0.64))
	gallowsGasp  = ui.Stroke(1.4, ui.Circle(70, 36, 1.6))
)

func paintGallows(s *ui.Screen, box ui.Rect, misses int, missedAt tick.Moment) {
	const head = 5 // The fifth miss draws the head.
	drawn := s.ProgressSince(missedAt, ui.Slow)
	for i, stroke := range gallows {
		if i >= misses || i == misses-1 && drawn < 1 {
			s.Draw(box, stroke.traced, ui.Edge.Mix(ui.Wood, 0.3))
		}
	}
	for i, stroke := range gallows[:misses] {
		share := 1.0
		if i == misses-1 {
			share = tick.EaseOut(drawn)
		}
		s.DrawPart(box, stroke.drawn, stroke.color, share)
	}
	if misses > head || misses == head && drawn == 1 {
		s.Draw(box, gallowsEyes, ui.Ink)
		mouth := gallowsSmile
		if misses >= rules.MaxTries-2 {
			mouth = gallowsGasp
		}
		s.Draw(box, mouth, ui.Ink)
	}
}

type balloon struct {
	skin, shine, cord *ui.Drawing
	color             ui.Color
}

func newBalloon(x, y float64, color ui.Color) balloon {
	return balloon{
		skin:  ui.Solid(ui.Arc(x, y, 8.6, 10.2, 0, 1), ui.Line(x, y+9, x+1.8, y+12, x-1.8, y+12)),
		shine: ui.Stroke(1.5, ui.Arc(x, y, 5.4, 6.8, 0.79, 0.91)),
		cord:  ui.Stroke(0.5, ui.Line(x, y+12, 50, 65)),
		color: color,
	}
}

// balloons are in the order that they float away, which is from the back.
var balloons = [rules.MaxTries]balloon{
	newBalloon(13, 33, ui.Green),
	newBalloon(87, 33, ui.Orange),
	newBalloon(24, 17, ui.Yellow),
	newBalloon(76, 17, 0x8E5BC8FF),
	newBalloon(41, 11, ui.Red),
	newBalloon(59, 11, 0x2BA6A0FF),
	newBalloon(29, 39, 0xE8709AFF),
	newBalloon(71, 39, ui.Yellow),
	newBalloon(41, 31, ui.Blue),
	newBalloon(58, 32, ui.Red),
}

// The bear that holds the balloons, from the back to the front.
var bear = []struct {
	drawing *ui.Drawing
	color   ui.Color
}{
	{ui.Solid(ui.Arc(55, 97, 26, 2.4, 0, 1)), ui.Recess},
	{
		ui.Stroke(
			5.2,
			ui.Line(55, 80, 50, 67),
			ui.Line(68, 81, 74, 87),
			ui.Line(57, 90, 55, 95),
			ui.Line(66, 90, 68, 95),
		),
		0x8C5A2CFF,
	},
	{
		ui.Solid(
			ui.Arc(61.5, 85, 8.6, 9, 0, 1),
			ui.Circle(62, 70, 9),
			ui.Circle(55.5, 62.5, 3.4),
			ui.Circle(68.5, 62.5, 3.4),
		),
		ui.Wood,
	},
	{ui.Solid(ui.Arc(61.5, 86.5, 5, 5.6, 0, 1), ui.Arc(62, 73.2, 4.2, 3.4, 0, 1)), 0xF0D5ACFF},
	{ui.Solid(ui.Circle(58.4, 68.4, 1), ui.Circle(65.6, 68.4, 1), ui.Arc(62, 71.7, 1.5, 1.1, 0, 1)), ui.Ink},
	{ui.Stroke(0.7, ui.Arc(62, 73, 2.2, 2, 0.35, 0.65)), ui.Ink},
}

func paintBalloons(s *ui.Screen, box ui.Rect, misses int, missedAt tick.Moment) {
	for _, b := range balloons[misses:] {
		s.Draw(box, b.cord, ui.SoftInk)
	}
	paint := func(b balloon) {
		s.Draw(box, b.skin, b.color.Fixed())
		s.Draw(box, b.shine, b.color.Mix(ui.White, 0.65).Fixed())
	}
	if risen := s.ProgressSince(missedAt, ui.Slow); risen < 1 && misses > 0 {
		s.Move(ui.Motion{Y: -risen * box.H / 4, Fade: risen * risen}, func() { paint(balloons[misses-1]) })
	}
	for _, b := range balloons[misses:] {
		paint(b)
	}
	for _, part := range bear {
		s.Draw(box, part.drawing, part.color.Fixed())
	}
}
