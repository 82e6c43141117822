package library

import (
	"math"
	"strings"

	"parlour/engine/formats/words"
	"parlour/engine/problem"
	"parlour/engine/ui"
)

// widestPreview keeps the table readable in a wide window.
const widestPreview = 1200

func (p *preview) describe(s *ui.Screen) {
	area := s.ShowSheet(ui.Sheet{
		ID:    "preview",
		Title: p.heading(s),
		Back:  ui.Button{ID: "cancel", Label: s.Translate("button.cancel"), Press: p.close},
	})
	gap := s.Spacing(6, 14)
	area = area.Inset(s.Spacing(6, 20))
	area = area.Centre(min(area.W, widestPreview), area.H)
	buttons := p.buttons(s)
	s.Focus = buttons[len(buttons)-1].ID
	footHeight := s.ButtonHeight()
	if s.Narrow() && len(buttons) > 2 {
		footHeight += s.ButtonHeight() + gap
	}
	foot := area.CutBottom(footHeight, gap)

	if len(p.contents.found.Lists) > 1 && !isLow(s) {
		p.tabs(s, area.CutTop(s.ButtonHeight(), gap))
	}
	s.Fill(area, s.Spacing(14, 20), ui.Paper)
	p.body(s, area.Inset(s.Spacing(6, 16)))
	p.foot(s, foot, buttons)
}

// isLow reports whether the controls must stand beside the table, and leave it the height.
func isLow(s *ui.Screen) bool { return s.Short() || s.Area.H < 680 && s.Area.W > s.Area.H }

// heading says what will be kept, after the list's name if there is just one list.
func (p *preview) heading(s *ui.Screen) string {
	if len(p.contents.found.Lists) != 1 || len(p.contents.found.Decks) > 0 || p.list().Name == "" || s.Narrow() {
		return p.summary(s.Language)
	}
	return truncate(p.list().Name, 30) + " · " + p.summary(s.Language)
}

func (p *preview) body(s *ui.Screen, box ui.Rect) {
	gap := s.Spacing(2, 8)
	controls := p.controls(s, box)
	hasTable := len(p.contents.found.Lists) > 0
	var below []ui.Block
	var side ui.Rect
	if isLow(s) && hasTable {
		side = box.CutRight(s.Spacing(190, 220), gap)
	} else if len(controls) > 0 {
		below = append(below, s.QuietButtons(controls))
	}
	if note := p.contents.versionNote(s.Language); note != "" {
		below = append(below, versionBlock(s, note))
	}
	if p.contents.lacksFont {
		below = append(below, p.note(s, "no-font", s.Translate("preview.no-font"), ui.Red))
	}
	if problems := p.contents.chosen.Problems; len(problems) > 0 {
		below = append(below, p.note(s, "left-out", problems[0].In(s.Language), ui.SoftInk))
	} else if !p.leavesOutColumns() {
		below = append(below, p.note(s, "all-in", s.Translate("preview.all-in"), ui.SoftInk))
	}
	height, addBelow := ui.Stack(gap, below...)(box.W, box.H)
	belowBox := box.CutBottom(max(0, height), gap)
	if len(p.pictures) > 0 {
		height, add := p.firstPictures(s)(box.W, box.H)
		if !hasTable {
			box = box.Centre(box.W, height)
		}
		add(box.CutTop(height, gap))
	}
	if hasTable {
		p.table(s, box)
	}
	addBelow(belowBox)
	if side.W > 0 {
		for _, control := range controls {
			s.QuietButton(side.CutTop(ui.MinTouchSize, 0), control)
		}
	}
}

// leavesOutColumns reports whether a list is left out, or has a column with texts that is.
func (p *preview) leavesOutColumns() bool {
	for i, list := range p.contents.found.Lists {
		for at, column := range list.Columns {
			if p.corrected[i].isLeftOut || column.Sample != "" && list.UseOf(list.JoinedTo(at+1)) == words.LeftOut {
				return true
			}
		}
	}
	return false
}

func (p *preview) foot(s *ui.Screen, box ui.Rect, buttons []ui.Button) {
	if last := len(buttons) - 1; box.H > s.ButtonHeight()+1 {
		s.Buttons(box.CutTop(s.ButtonHeight(), 0), last, buttons[:last]...)
		s.Button(box.CutBottom(s.ButtonHeight(), 0), buttons[last])
		return
	}
	s.Buttons(box.CutRight(min(box.W, s.Grown(220)*float64(len(buttons))), 0), len(buttons), buttons...)
}

// controls returns the quiet buttons under the table. Where room is short, most of them share a dialog.
func (p *preview) controls(s *ui.Screen, room ui.Rect) (controls []ui.QuietButton) {
	var hidden []ui.QuietButton
	if len(p.contents.found.Lists) > 1 && isLow(s) {
		controls = append(controls, p.listMenu(s))
		if use := p.useListSwitch(s); !use.Disabled {
			hidden = append(hidden, use)
		}
	}
	if len(p.contents.found.Lists) > 0 {
		all := p.readingControls(s)
		isCompact := (s.Narrow() || room.W < 700 || room.H < 400) && len(all)+len(hidden) > 2
		for _, control := range all {
			isUrgent := control.ID == "column" || control.ID == "encoding" && p.list().IsEncodingInDoubt
			if isUrgent || !isCompact && !isLow(s) {
				controls = append(controls, control)
			} else {
				hidden = append(hidden, control)
			}
		}
	}
	if len(hidden) > 0 {
		controls = append(controls, ui.QuietButton{
			ID:     "reading",
			Label:  s.Translate("preview.correct"),
			Spoken: s.Translate("preview.reading"),
			Icon:   ui.IconRight,
			Press:  func() { p.openControls(hidden) },
		})
	}
	if !p.extras.isEmpty() {
		controls = append(controls, p.extrasControl(s))
	}
	if problems := p.contents.chosen.Problems; len(problems) > 0 {
		count := 0
		for _, each := range problems {
			count += each.AsGroup().Count
		}
		controls = append(controls, ui.QuietButton{
			ID:    "problems",
			Label: s.Translate("preview.see-notes", count),
			Icon:  ui.IconRight,
			Press: func() { p.shell.Notices.Show(problem.Errors(problems)...) },
		})
	}
	return controls
}

// note returns a few lines of small text. A long problem is cut short here, and shown in full by the "problems"
// button.
func (p *preview) note(s *ui.Screen, id, text string, color ui.Color) ui.Block {
	style, lines := ui.TextStyle{Size: s.Spacing(14, 16), Color: color, Align: ui.Centre}, 3.0
	isCrowded := len(p.pictures) > 0 && len(p.contents.found.Lists) > 0
	if (s.Short() || s.Narrow()) && isCrowded && p.contents.lacksFont {
		lines = 1
	} else if s.Short() || isCrowded {
		lines = 2
	}
	return func(width, _ float64) (float64, func(ui.Rect)) {
		return min(style.Height(text, width), style.Size*1.3*lines), func(box ui.Rect) {
			s.Add(ui.Node{ID: id, Label: text, Box: box})
			s.DrawTruncated(box, text, style)
		}
	}
}

// firstPictures is a low row above a table. With no table, it has as many rows as make the pictures largest.
func (p *preview) firstPictures(s *ui.Screen) ui.Block {
	const gap, largest = 6, 180
	count := len(p.pictures)
	return func(width, room float64) (float64, func(ui.Rect)) {
		sideIn := func(rows int) float64 {
			across := ui.PartLength(width, ui.LineCount(count, rows), gap)
			return math.Floor(min(largest, across, ui.PartLength(room, rows, gap)))
		}
		rows, side := 1, sideIn(1)
		if len(p.contents.found.Lists) > 0 {
			side = math.Floor(min(side, s.Spacing(96, largest), room/6))
		} else {
			for sideIn(rows+1) > side {
				rows++
				side = sideIn(rows)
			}
		}
		columns := ui.LineCount(count, rows)
		return ui.TotalLength(side, rows, gap), func(box ui.Rect) {
			var names []string
			for _, picture := range p.contents.found.Decks[0].Pictures[:count] {
				names = append(names, picture.Name)
			}
			s.Add(ui.Node{ID: "first-pictures", Label: strings.Join(names, ", "), Box: box})
			cells := box.Centre(ui.TotalLength(side, columns, gap), box.H).Grid(rows, columns, gap)
			for i, picture := range p.pictures {
				s.Picture(cells[i], 8, picture)
			}
		}
	}
}
