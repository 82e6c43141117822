package ui

import "math"

// The icons. They are drawn, because Roboto has no such characters.
var (
	IconTick  = Stroke(15, Line(16, 54, 40, 77, 85, 26))
	IconCross = Stroke(15, Line(24, 24, 76, 76), Line(76, 24, 24, 76))
	IconPlus  = Stroke(13, Line(50, 18, 50, 82), Line(18, 50, 82, 50))
	IconMinus = Stroke(13, Line(18, 50, 82, 50))
	IconDown  = Stroke(13, Line(20, 36, 50, 66, 80, 36))
	IconLeft  = Stroke(13, Line(64, 20, 34, 50, 64, 80))
	IconRight = Stroke(13, Line(36, 20, 66, 50, 36, 80))
	IconPlay  = Solid(Line(22, 14, 86, 50, 22, 86))
	IconSpace = Stroke(10, Line(12, 48, 12, 70, 88, 70, 88, 48))
	IconWrap  = Stroke(12, Line(80, 20, 80, 60, 22, 60), Line(42, 40, 22, 60, 42, 80))
	IconUndo  = Stroke(
		12,
		append(Line(18, 36, 58, 36), append(Arc(58, 60, 24, 24, 0, 0.5), Point{36, 84})...),
		Line(38, 16, 18, 36, 38, 56),
	)
	IconRedo = Stroke(
		12,
		append(append(Line(64, 84, 42, 84), Arc(42, 60, 24, 24, 0.5, 1)...), Point{82, 36}),
		Line(62, 16, 82, 36, 62, 56),
	)
	IconErase = Stroke(
		8,
		Line(34, 22, 92, 22, 92, 78, 34, 78, 7, 50, 34, 22),
		Line(48, 38, 72, 62),
		Line(72, 38, 48, 62),
	)
	IconExpand = Stroke(
		10,
		Line(14, 38, 14, 14, 38, 14),
		Line(62, 14, 86, 14, 86, 38),
		Line(86, 62, 86, 86, 62, 86),
		Line(38, 86, 14, 86, 14, 62),
	)
	IconWarning = Stroke(9, Line(50, 10, 94, 88, 6, 88, 50, 10), Line(50, 40, 50, 58), Line(50, 73, 50, 74))
	IconBulb    = Stroke(
		9,
		append(Arc(50, 38, 29, 29, -0.38, 0.38), Line(63, 74, 37, 74, 30.2, 59.1)...),
		Line(41, 91, 59, 91),
	)
	IconTrophy = Stroke(
		9,
		append(Line(27, 12, 73, 12), append(Arc(50, 36, 23, 27, 0.25, 0.75), Point{27, 12})...),
		Arc(27, 24, 19, 24, 0.5, 0.75),
		Line(8, 24, 26, 24),
		Arc(73, 24, 19, 24, 0.25, 0.5),
		Line(74, 24, 92, 24),
		Line(50, 64, 50, 87),
		Line(32, 88, 68, 88),
	)
	IconFolder  = Stroke(9, Line(9, 20, 38, 20, 48, 33, 91, 33, 91, 82, 9, 82, 9, 20))
	IconSliders = Stroke(
		9,
		Line(10, 28, 50, 28),
		Line(78, 28, 90, 28),
		Circle(64, 28, 12),
		Line(10, 72, 22, 72),
		Line(50, 72, 90, 72),
		Circle(36, 72, 12),
	)
	IconPerson = Stroke(9, Circle(50, 30, 19), Arc(50, 92, 36, 28, -0.25, 0.25))
	IconPower  = Stroke(10, Arc(50, 54, 35, 35, 0.11, 0.89), Line(50, 9, 50, 48))
	IconBin    = Stroke(
		9,
		Line(14, 26, 86, 26),
		Line(38, 24, 38, 11, 62, 11, 62, 24),
		Line(24, 28, 29, 89, 71, 89, 76, 28),
		Line(50, 44, 50, 71),
	)
	IconSpeaker = Stroke(
		9,
		Line(8, 38, 26, 38, 48, 18, 48, 82, 26, 62, 8, 62, 8, 38),
		Arc(50, 50, 21, 21, 0.14, 0.36),
		Arc(50, 50, 42, 42, 0.13, 0.37),
	)
	IconMicrophone = Stroke(
		9,
		append(append(Arc(50, 23, 15, 15, -0.25, 0.25), Arc(50, 45, 15, 15, 0.25, 0.75)...), Point{35, 23}),
		Arc(50, 46, 31, 31, 0.25, 0.75),
		Line(50, 78, 50, 93),
	)
	IconStop = Solid(Line(18, 18, 82, 18, 82, 82, 18, 82))
	IconKeys = Stroke(
		8,
		Line(5, 24, 95, 24, 95, 78, 5, 78, 5, 24),
		Line(32, 62, 68, 62),
		Line(24, 42, 26, 42),
		Line(41, 42, 43, 42),
		Line(57, 42, 59, 42),
		Line(74, 42, 76, 42),
	)
	IconEye     = Stroke(9, Arc(50, 74, 52, 52, -0.17, 0.17), Arc(50, 26, 52, 52, 0.33, 0.67), Circle(50, 50, 10))
	IconUp      = Stroke(13, Line(20, 64, 50, 34, 80, 64))
	IconDots    = Solid(Circle(16, 50, 10), Circle(50, 50, 10), Circle(84, 50, 10))
	IconPencil  = Stroke(9, Line(12, 88, 18, 64, 70, 12, 88, 30, 36, 82, 12, 88), Line(58, 25, 75, 42))
	IconPicture = Stroke(
		8,
		Line(9, 17, 91, 17, 91, 83, 9, 83, 9, 17),
		Line(11, 72, 36, 46, 56, 66, 68, 55, 89, 74),
		Circle(68, 35, 4),
	)
	IconColumns = Stroke(8, Line(10, 18, 90, 18, 90, 82, 10, 82, 10, 18), Line(37, 20, 37, 80), Line(63, 20, 63, 80))
	IconSwap    = Stroke(
		10,
		Line(14, 32, 86, 32),
		Line(68, 14, 86, 32, 68, 50),
		Line(14, 68, 86, 68),
		Line(32, 50, 14, 68, 32, 86),
	)
	IconTurn    = Stroke(10, Arc(50, 52, 35, 35, 0.32, 1.14), Line(82, 10, 80, 33, 57, 33))
	IconCrop    = Stroke(10, Line(26, 8, 26, 74, 92, 74), Line(8, 26, 74, 26, 74, 92))
	IconStar    = Solid(star())
	IconSparkle = Solid(Trace(func(t float64) Point {
		sin, cos := math.Sincos(2 * math.Pi * t)
		return Point{50 + 50*sin*sin*sin, 50 + 50*cos*cos*cos}
	}))
)

// IconWrapRight is IconWrap for a line that runs from the right.
var IconWrapRight = Stroke(12, Line(20, 20, 20, 60, 78, 60), Line(58, 40, 78, 60, 58, 80))

// IconShare is three dots that are joined by two lines.
var IconShare = Stroke(
	9,
	Circle(22, 50, 13),
	Circle(76, 20, 13),
	Circle(76, 80, 13),
	Line(34, 43, 64, 27),
	Line(34, 57, 64, 73),
)

// IconPrinter is a printer with a sheet coming out.
var IconPrinter = Stroke(
	9,
	Line(28, 32, 28, 10, 72, 10, 72, 32),
	Line(27, 72, 9, 72, 9, 34, 91, 34, 91, 72, 73, 72),
	Line(28, 57, 72, 57, 72, 90, 28, 90, 28, 57),
)

// IconGlobe leads to other alphabets or languages.
var IconGlobe = Stroke(8, Circle(50, 50, 42), Arc(50, 50, 18, 42, 0, 1), Line(9, 50, 91, 50))

func star() []Point {
	points := make([]Point, 10)
	for i := range points {
		sin, cos := math.Sincos(math.Pi * float64(i) / 5)
		radius := 50 - 27*float64(i%2)
		points[i] = Point{50 + radius*sin, 54 - radius*cos}
	}
	return points
}

// IconSave is an arrow down into a tray.
var IconSave = Stroke(10, Line(50, 10, 50, 62), Line(28, 42, 50, 64, 72, 42), Line(12, 68, 12, 88, 88, 88, 88, 68))
