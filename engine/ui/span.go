package ui

// Span is the range of a table's rows, or of its columns, that is on the current page.
type Span struct {
	Start, End  int
	first       *int
	size, count int
	isFromEnd   bool
}

// SpanOf returns the page that has the item *first, when size of count items fit. Turning the page changes *first.
func SpanOf(first *int, size, count int) Span {
	start := max(0, min(*first, count-1)) / size * size
	return Span{Start: start, End: min(start+size, count), first: first, size: size, count: count}
}

// SpanFromEnd is SpanOf for items whose last matter most. The last page is full, and *skipped counts from the end.
func SpanFromEnd(skipped *int, size, count int) Span {
	span := SpanOf(skipped, size, count)
	span.Start, span.End = count-span.End, count-span.Start
	span.isFromEnd = true
	return span
}

// Turn goes to a later page, or to an earlier one if step is negative.
func (p Span) Turn(step int) {
	first := p.Start + step*p.size
	if p.isFromEnd {
		first = p.count - p.End - step*p.size
	}
	*p.first = max(0, min(first, p.count-1))
}

// IsAll reports whether there is only one page.
func (p Span) IsAll() bool { return p.size >= p.count }

// SpanButtons adds the nodes ID-previous, ID and ID-next, if there is more than one page. The text of key takes
// the numbers of the first item, of the last, and of all.
func (s *Screen) SpanButtons(box Rect, p Span, id, key string, previousIcon, nextIcon *Drawing) {
	if p.IsAll() {
		return
	}
	where := s.Translate(key, p.Start+1, p.End, p.count)
	width := s.Spacing(MinTouchSize, 60)
	previous, next := box.CutLeft(width, 2), box.CutRight(width, 2)
	s.Button(previous, Button{
		ID:       id + "-previous",
		Label:    s.Language.Labelled(where, s.Translate("page.previous")),
		Icon:     previousIcon,
		IconOnly: true,
		Disabled: p.Start == 0,
		Press:    func() { p.Turn(-1) },
	})
	s.Label(id, box, where, TextStyle{Size: s.Spacing(13, 16), Color: SoftInk, Align: Centre, Direction: ByInterface})
	s.Button(next, Button{
		ID:       id + "-next",
		Label:    s.Language.Labelled(where, s.Translate("page.next")),
		Icon:     nextIcon,
		IconOnly: true,
		Disabled: p.End == p.count,
		Press:    func() { p.Turn(1) },
	})
}
