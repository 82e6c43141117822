package ui

import (
	"math"
	"slices"
	"strings"

	"parlour/engine/typeface"
)

// LongText is a block of text, with buttons to turn the page if it has no room.
func (s *Screen) LongText(pager *Pager, id, text string, t TextStyle) Block {
	t.mirrored = s.Mirrored
	return func(width, room float64) (float64, func(Rect)) {
		if t.Height(text, width) <= room {
			return s.Paragraph(id, text, t)(width, room)
		}
		height := room - MinTouchSize - s.Spacing(6, 10)
		pages := t.pages(text, width, height)
		return s.Paged(pager, Items{
			ID: id + "-page", Count: len(pages), Width: width, Height: height,
			Add: func(i int, box Rect) { s.Label(id, box, pages[i], t) },
		})(width, room)
	}
}

// pages keeps each paragraph together where a page can hold it.
func (t TextStyle) pages(text string, width, height float64) (pages []string) {
	perPage, used := t.linesIn(Rect{H: height}, t.leadingOf(text)), math.MaxInt32
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines, _ := t.wrap(paragraph, width, allLines)
		for part := range slices.Chunk(lines, perPage) {
			joined := t.rejoin(part)
			if used+len(part) > perPage {
				pages = append(pages, joined)
				used = len(part)
			} else {
				pages[len(pages)-1] += "\n" + joined
				used += len(part)
			}
		}
	}
	return pages
}

// rejoin makes a paragraph of some of its lines, which runs the same way as the whole.
func (t TextStyle) rejoin(lines []line) string {
	var text strings.Builder
	for i, line := range lines {
		if i > 0 && !line.attached {
			text.WriteByte(' ')
		}
		text.WriteString(line.text)
	}
	if t.rightToLeft(text.String()) == lines[0].rightToLeft {
		return text.String()
	}
	return typeface.Directed(text.String(), lines[0].rightToLeft)
}

// ShowText opens a dialog with a text that had no room where it stands.
func ShowText(stage Stage, id, title, text string) {
	pager := &Pager{}
	stage.Open(func(s *Screen) {
		style := s.Prose()
		style.Direction = ByText
		s.ShowDialog(Dialog{
			ID:      id,
			Title:   title,
			Width:   640,
			Back:    stage.Close,
			Body:    []Block{s.LongText(pager, "message", text, style)},
			Buttons: []Button{{ID: "ok", Label: s.Translate("button.ok"), Press: stage.Close}},
		})
	})
}
