package library

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/problem"
	"parlour/engine/ui"
)

func (p *preview) describe(s *ui.Screen) {
	s.ShowDialog(ui.Dialog{
		ID:      "preview",
		Title:   p.summary(s.Language),
		Width:   860,
		Back:    p.close,
		Body:    []ui.Block{p.fittedBody(s)},
		Buttons: p.buttons(s),
	})
}

// fittedBody gives each choice a control of its own, unless the window is small or the table would have no room.
func (p *preview) fittedBody(s *ui.Screen) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		if !s.Short() && !s.Narrow() {
			height, add := p.body(s, p.controls(s, false))(width, room)
			if math.Round(height) <= math.Round(room) {
				return height, add
			}
		}
		return p.body(s, p.controls(s, true))(width, room)
	}
}

func (p *preview) body(s *ui.Screen, controls []ui.Button) ui.Block {
	var above, below []ui.Block
	if len(p.pictures) > 0 {
		above = append(above, p.pictureRow(s))
	}
	if note := p.versionNote(s.Language); note != "" {
		below = append(below, versionBlock(s, note))
	}
	if p.lacksFont {
		below = append(below, p.note(s, "no-font", s.Translate("preview.no-font"), ui.Red))
	}
	if problems := p.found.Problems; len(problems) > 0 {
		below = append(below, p.note(s, "left-out", problems[0].In(s.Language), ui.SoftInk))
	}
	hasTable := len(p.found.Lists) > 0
	isBeside := s.Short() && hasTable && len(controls) > 0
	if len(controls) > 0 && !isBeside {
		below = append([]ui.Block{controlRows(s, controls)}, below...)
	}
	gap := s.Spacing(4, 12)
	if hasTable {
		above = append(above, leavingRoom(p.table(s), gap, below))
	}
	body := ui.Stack(gap, slices.Concat(above, below)...)
	if isBeside {
		return withControlsBeside(s, body, controls)
	}
	return body
}

// leavingRoom wraps a block that fills the height it is given, so that it leaves room for the blocks below.
func leavingRoom(block ui.Block, gap float64, below []ui.Block) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		height, _ := ui.Stack(gap, below...)(width, room)
		return block(width, room-height-gap)
	}
}

// controls returns the drop-downs under the table. Where they must be compact, the secondary choices share one.
func (p *preview) controls(s *ui.Screen, isCompact bool) (controls []ui.Button) {
	if lists := p.found.Lists; len(lists) > 1 {
		controls = append(controls, ui.Button{
			ID:      "list",
			Caption: s.Translate("preview.list", p.shownList+1, len(lists)),
			Label:   p.list().Name,
			Value:   strconv.Itoa(p.shownList + 1),
			Press:   p.pickList,
		})
	}
	if len(p.found.Lists) > 0 {
		var secondary []ui.Button
		for _, c := range p.choices(s.Language) {
			if c.id == "column" {
				controls = append(controls, p.button(c, nil))
			} else {
				secondary = append(secondary, p.button(c, nil))
			}
		}
		switch {
		case !isCompact || len(secondary) <= 1:
			controls = append(controls, secondary...)
		// The encoding is the last choice. When it is in doubt, it matters more than the others.
		case p.list().IsEncodingInDoubt:
			controls = append(controls, secondary[len(secondary)-1])
		default:
			controls = append(controls, ui.Button{
				ID:      "reading",
				Caption: s.Translate("preview.wrong"),
				Label:   s.Translate("preview.correct"),
				Icon:    ui.IconRight,
				Press:   p.openChoices,
			})
		}
	}
	if !p.extras.isEmpty() {
		controls = append(controls, p.extrasControl(s))
	}
	if problems := p.found.Problems; len(problems) > 0 {
		count := 0
		for _, each := range problems {
			count += each.AsGroup().Count
		}
		controls = append(controls, ui.Button{
			ID:      "problems",
			Caption: s.Translate("preview.please-check"),
			Label:   s.Translate("preview.see-notes", count),
			Icon:    ui.IconRight,
			Press:   func() { p.shell.Notices.Show(problem.Errors(problems)...) },
		})
	}
	return controls
}

// controlRows sets the controls in as few rows as their texts allow.
func controlRows(s *ui.Screen, controls []ui.Button) ui.Block {
	const gap, widest = 2, 220
	return func(width, _ float64) (float64, func(ui.Rect)) {
		padding := s.Spacing(6, 12) // as in the table
		width -= 2 * padding
		rows := 1
		widths, total := columnWidths(s, controls, rows)
		// Two columns always fit, since a caption can shrink a little.
		for len(widths) > 2 && total > width {
			rows++
			widths, total = columnWidths(s, controls, rows)
		}
		growth := min(width, widest*float64(len(widths))) / total
		return ui.TotalLength(ui.MinTouchSize, rows, gap), func(box ui.Rect) {
			for row := range slices.Chunk(controls, len(widths)) {
				line := box.CutTop(ui.MinTouchSize, gap).Pad(padding, 0)
				for i, control := range row {
					dropDown(s, line.CutLeft(widths[i]*growth-gap, gap), control)
				}
			}
		}
	}
}

// columnWidths returns what each column needs when the controls stand in so many rows, and the sum of that.
func columnWidths(s *ui.Screen, controls []ui.Button, rows int) (widths []float64, total float64) {
	widths = make([]float64, ui.LineCount(len(controls), rows))
	for i, control := range controls {
		column := i % len(widths)
		widths[column] = max(widths[column], controlWidth(s, control))
	}
	for _, width := range widths {
		total += width
	}
	return widths, total
}

// controlWidth has room for a drop-down's whole caption, and for the start of its label. The label itself is not
// measured, so that the controls stay where they are when another option is picked.
func controlWidth(s *ui.Screen, control ui.Button) float64 {
	const labelRoom = 100
	caption := ui.TextStyle{Size: s.Spacing(13, 14)}.Width(control.Caption)
	return max(caption, labelRoom) + 2*s.Spacing(8, 14) + 2
}

func withControlsBeside(s *ui.Screen, main ui.Block, controls []ui.Button) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		const side, gap = 140, 6
		height, add := main(width-side-gap, room)
		stacked := ui.TotalLength(ui.MinTouchSize, len(controls), 2)
		return max(height, stacked), func(box ui.Rect) {
			beside := box.CutRight(side, gap)
			add(box)
			for i, cell := range beside.CutTop(stacked, 0).Grid(len(controls), 1, 2) {
				dropDown(s, cell, controls[i])
			}
		}
	}
}

// note returns a few lines of small text. A long problem is cut short here, and shown in full by the "problems"
// button.
func (p *preview) note(s *ui.Screen, id, text string, color ui.Color) ui.Block {
	style, lines := ui.TextStyle{Size: s.Spacing(14, 16), Color: color, Align: ui.Centre}, 3.0
	isCrowded := len(p.pictures) > 0 && len(p.found.Lists) > 0
	if s.Short() && isCrowded && p.lacksFont {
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

func (p *preview) pictureRow(s *ui.Screen) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		side := min(s.Spacing(64, 120), ui.PartLength(width, len(p.pictures), 6))
		if len(p.found.Lists) > 0 {
			side = min(side, room/6)
		}
		side = float64(int(side))
		return side, func(row ui.Rect) {
			var names []string
			for _, picture := range p.found.Decks[0].Pictures[:len(p.pictures)] {
				names = append(names, picture.Name)
			}
			s.Add(ui.Node{ID: "first-pictures", Label: strings.Join(names, ", "), Box: row})
			for i, box := range row.Centre(ui.TotalLength(side, len(p.pictures), 6), side).Grid(1, len(p.pictures), 6) {
				s.Picture(box, 8, p.pictures[i])
			}
		}
	}
}
