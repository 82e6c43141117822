package engine

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/engine/input"
	"parlour/engine/ui"
)

// boxes is the filled shapes of a colour that are lower than a field: its caret, or its selection.
func (f *form) boxes(color ui.Color) (boxes []ui.Rect) {
	for _, shape := range f.stage.Screen().Shapes {
		if shape.Color == color && shape.Box.H < 30 && shape.Box.X < 300 {
			boxes = append(boxes, shape.Box)
		}
	}
	return boxes
}

func (f *form) caretX() float64 { return f.boxes(ui.Blue.Fixed())[0].Middle().X }

func (f *form) tapAt(x float64) {
	f.now += time.Second
	f.do(input.Event{Kind: input.Down, X: x, Y: 22, At: f.now}, input.Event{Kind: input.Up, X: x, Y: 22, At: f.now})
}

func TestAFieldRunsFromTheRight(t *testing.T) {
	f := newForm(&ui.Field{})
	f.tapAt(200)
	f.do("سلام")
	end := f.caretX()
	f.do(input.East)
	expect(t, f.marked(0), "سلا|م")
	expect(t, f.caretX() > end, true)
	f.do(input.Home)
	expect(t, f.caretX(), 288)
	f.do(input.West, input.Erase)
	expect(t, f.marked(0), "|لام")
	f.tapAt(110)
	expect(t, f.marked(0), "لام|")
	expect(t, f.node(0).Look.RightToLeft, true)
}

func TestATapFindsEachPlaceOfTheCaret(t *testing.T) {
	for _, text := range []string{"لا سلام", "ab חתול cd", "חתול 12 ab", "ab חתול", "क्षमा करें", "น้ำที่", "猫👩‍👩‍👧a"} {
		f := newForm(&ui.Field{Text: text})
		f.tapAt(200)
		f.do(input.Home)
		onward := input.East
		if f.node(0).Look.RightToLeft {
			onward = input.West
		}
		for before := ""; before != f.marked(0); f.do(onward) {
			before = f.marked(0)
			f.tapAt(f.caretX())
			expect(t, f.marked(0), before)
		}
		expect(t, f.marked(0), text+"|")
	}
}

func TestASelectionAcrossDirectionsIsInParts(t *testing.T) {
	f := newForm(&ui.Field{Text: "ab חתול"})
	f.tapAt(200)
	f.do(input.Home, shifted(input.East), shifted(input.East), shifted(input.East), shifted(input.East))
	expect(t, f.marked(0), "^ab ח|תול")
	parts := f.boxes(ui.PaleBlue)
	f.do(input.SelectAll)
	all := f.boxes(ui.PaleBlue)
	if len(parts) != 2 || len(all) != 1 || parts[0].X != all[0].X || parts[1].Right() < all[0].Right()-0.01 {
		t.Errorf("the selection is %v, of %v", parts, all)
	}
}

func TestALongArabicTextScrolls(t *testing.T) {
	f := newForm(&ui.Field{})
	f.tapAt(200)
	f.do(strings.Repeat("قطة صغيرة ", 6) + "جدا")
	shows := func(part string) bool {
		return slices.ContainsFunc(f.painted(), func(text string) bool { return strings.Contains(text, part) })
	}
	expect(t, shows("جدا") && f.caretX() > 104 && f.caretX() < 135, true)
	f.do(input.Home)
	expect(t, !shows("جدا") && f.caretX() == 288, true)
}
