package ui

import (
	"math"
	"slices"
	"strings"
	"testing"

	"parlour/engine/typeface"
)

var sentences = []string{
	"القطة حيوان أليف يحب اللعب والنوم في الشمس طوال اليوم",
	"החתול הוא חיית מחמד (cat) שאוהבת לישון 16 שעות ביום.",
	"बिल्ली एक छोटा पालतू जानवर है जिसे दूध और क्षीर पसंद है।",
	"แมวเป็นสัตว์เลี้ยงและกินปลาในทะเลได้ไม่เคยเบื่อเลย",
	"ድመት በቤት ውስጥ የምትኖር ትንሽ እንስሳ ናት።",
	"猫是一種喜歡晒太陽、吃魚和睡覺的小動物，很多人都養猫。",
	"A cat 🐈 is قطة صغيرة، جميلة in Arabic 👩‍👩‍👧👩‍👩‍👧👩‍👩‍👧",
}

func drawn(box Rect, text string, t TextStyle) []Shape {
	var s Screen
	s.DrawText(box, text, t)
	return s.Shapes
}

var withoutMarks = strings.NewReplacer("\u200e", "", "\u200f", "").Replace

func TestLinesFitAndLoseNothing(t *testing.T) {
	style := TextStyle{Size: 20}
	for _, text := range sentences {
		for width := 35.0; width < 500; width += 13 {
			lines, broke := style.wrap(text, width, allLines)
			var clusters []string
			for _, l := range lines {
				clusters = append(clusters, typeface.Clusters(withoutMarks(l.text))...)
				if style.Width(l.text) > width+1 && len(typeface.Clusters(l.text)) > 1 ||
					l.rightToLeft != typeface.RightToLeft(text) {
					t.Fatalf("at %v, the line %+v is %v wide", width, l, style.Width(l.text))
				}
				if strings.IndexAny(l.text, "，、。") == 0 && !broke {
					t.Fatalf("at %v, a line begins with a mark: %s", width, l.text)
				}
			}
			isSpace := func(cluster string) bool { return cluster == " " }
			if !slices.Equal(
				slices.DeleteFunc(clusters, isSpace),
				slices.DeleteFunc(typeface.Clusters(text), isSpace),
			) ||
				broke && width > 100 {
				t.Fatalf("at %v, the lines are %+v", width, lines)
			}
			if got := withoutMarks(style.rejoin(lines)); got != text {
				t.Fatalf("at %v, a page reads %s", width, got)
			}
		}
	}
}

func TestTextWithNoSpacesFillsItsLines(t *testing.T) {
	var got []string
	for _, shape := range drawn(Rect{W: 100, H: 200}, "猫喜歡吃魚，也喜歡睡覺。", TextStyle{Size: 20}) {
		got = append(got, shape.Text)
	}
	if want := []string{"猫喜歡吃", "魚，也喜歡", "睡覺。"}; !slices.Equal(got, want) {
		t.Errorf("the lines are %q", got)
	}
}

func TestTextShrinksAndThenEndsInAnEllipsis(t *testing.T) {
	for _, text := range sentences {
		style := TextStyle{Size: 24}
		box := Rect{W: style.Width(text) * 0.8, H: 30}
		if shapes := drawn(box, text, style); !style.Fits(text, box) || shapes[0].Size >= 24 {
			t.Errorf("%s does not shrink: %+v", text, shapes)
		}
		shapes := drawn(Rect{W: 90, H: 16}, text, style)
		start, cut := strings.CutSuffix(withoutMarks(shapes[0].Text), "…")
		kept := typeface.Clusters(start)
		if len(shapes) != 1 || !cut || shapes[0].Box.W > 91 ||
			!slices.Equal(kept, typeface.Clusters(text)[:len(kept)]) {
			t.Errorf("%s is cut to %+v", text, shapes)
		}
	}
}

func TestAnEndlessWordFillsItsBox(t *testing.T) {
	for _, letters := range []string{"abcde", "سلمبت"} {
		shapes := drawn(Rect{W: 200, H: 50}, strings.Repeat(letters, 1000), TextStyle{Size: 11})
		if len(shapes) != 3 || !strings.HasSuffix(shapes[2].Text, "…") ||
			slices.ContainsFunc(shapes, func(s Shape) bool { return s.Box.W < 180 || s.Box.W > 201 }) {
			t.Errorf("it is set as %+v", shapes)
		}
	}
}

func TestLinesOfATallScriptDoNotTouch(t *testing.T) {
	const text = "ปู่ที่น้ำ"
	shapes := drawn(Rect{W: 200, H: 200}, text+"\n"+text, TextStyle{Size: 20})
	ink := 20 * (typeface.Line{Text: text}).Measure().Height
	if shapes[1].Box.Y-shapes[0].Box.Y < ink || ink < 20*leading {
		t.Errorf("ink that is %v high is set as %+v", ink, shapes)
	}
}

func TestALaterPageKeepsItsParagraphsDirection(t *testing.T) {
	pages := TextStyle{Size: 20}.pages("قطة big black cat!", 100, 30)
	if last := pages[len(pages)-1]; !typeface.RightToLeft(last) || strings.Contains(last, "قطة") {
		t.Errorf("the pages are %+q", pages)
	}
}

func TestDirectionAndMirroring(t *testing.T) {
	for _, c := range []struct {
		text                 string
		style                TextStyle
		mirrored             bool
		rightToLeft, atRight bool
	}{
		{text: "Ada"},
		{text: "قطة Ada", rightToLeft: true},
		{text: "Ada فازت"},
		{text: "قطة", style: TextStyle{Direction: LeftToRight}},
		{text: "Ada!", style: TextStyle{Direction: RightToLeft, Align: Right}, rightToLeft: true, atRight: true},
		{text: "ليلى wins!", style: TextStyle{Direction: ByInterface}},
		{text: "Ada فازت", style: TextStyle{Direction: ByInterface}, mirrored: true, rightToLeft: true, atRight: true},
		{text: "Ada!", mirrored: true, atRight: true},
		{text: "Ada فازت", mirrored: true, rightToLeft: true, atRight: true},
		{text: "12", style: TextStyle{Align: Right}, mirrored: true},
	} {
		c.style.Size = 20
		s := Screen{Mirrored: c.mirrored, Area: Rect{W: 300, H: 40}}
		s.DrawText(s.Area, c.text, c.style)
		s.Mirror()
		shape := s.Shapes[0]
		if shape.RightToLeft != c.rightToLeft || (shape.Box.X > 1) != c.atRight {
			t.Errorf("%+v is set as %+v", c, shape)
		}
	}
	lines := drawn(Rect{W: 300, H: 100}, sentences[0], TextStyle{Size: 20})
	if len(lines) != 2 || math.Abs(lines[0].Box.Right()-lines[1].Box.Right()) > 0.01 {
		t.Errorf("Arabic lines do not begin under each other: %+v", lines)
	}
}

func BenchmarkDrawText(b *testing.B) {
	for name, text := range map[string]string{
		"Latin": "A small pet that likes to play, and to sleep in the sun", "Arabic": sentences[0], "Chinese": sentences[5],
		"OneLongWord": strings.Repeat("سلمبت", 1000),
	} {
		b.Run(name, func(b *testing.B) {
			drawn(Rect{W: 200, H: 60}, text, TextStyle{Size: 24})
			for b.Loop() {
				drawn(Rect{W: 200, H: 60}, text, TextStyle{Size: 24})
			}
		})
	}
}
