package settings

import (
	"math"

	"parlour/engine/ui"
)

// group is settings that belong together, under a heading.
type group struct {
	id, title string
	rows      []func(ui.Rect)
}

// measures is the heights that all groups on the screen share.
type measures struct{ heading, row, gap float64 }

func countRows(groups []group) (rows int) {
	for _, g := range groups {
		rows += len(g.rows)
	}
	return rows
}

func (m measures) height(groups []group) float64 {
	return float64(countRows(groups))*m.row + float64(len(groups))*(m.heading+m.gap)
}

// fitted shrinks the measures until groups fit a height. The rows never get too low to touch.
func (m measures) fitted(groups []group, height float64) measures {
	const leastHeading, leastGap = 17, 1
	least := measures{heading: leastHeading, row: ui.MinTouchSize, gap: leastGap}
	share := (height - least.height(groups)) / (m.height(groups) - least.height(groups))
	between := func(from, to float64) float64 { return math.Floor(from + (to-from)*max(0, min(1, share))) }
	return measures{between(least.heading, m.heading), between(least.row, m.row), between(least.gap, m.gap)}
}

// showGroups adds the groups top across an area, and below them columns side by side. It returns what is left below.
func showGroups(s *ui.Screen, area ui.Rect, top []group, columns ...[]group) ui.Rect {
	m := measures{heading: s.Grown(s.Spacing(24, 34)), row: s.Spacing(48, 60), gap: s.Spacing(6, 16)}
	for _, column := range columns {
		m = m.fitted(append(column[:len(column):len(column)], top...), area.H)
	}
	m.show(s, area.CutTop(m.height(top), 0), top)
	highest := 0.0
	for i, box := range area.Grid(1, len(columns), s.Spacing(12, 28)) {
		m.show(s, box, columns[i])
		highest = max(highest, m.height(columns[i]))
	}
	area.CutTop(min(highest, area.H), 0)
	return area
}

func (m measures) show(s *ui.Screen, box ui.Rect, groups []group) {
	style := ui.TextStyle{Size: s.Spacing(15, 20), Bold: true, Color: ui.SoftInk}
	for _, g := range groups {
		s.Heading(g.id, box.CutTop(m.heading, 0).Pad(12, 0), g.title, style)
		s.Panel(box.CutTop(m.row*float64(len(g.rows)), m.gap), g.rows...)
	}
}

// choices is a group of buttons, of which one is chosen.
func choices(s *ui.Screen, id, title string, buttons []ui.Button) group {
	const maxPerRow = 6
	g := group{id: id, title: title}
	for len(buttons) > 0 {
		inRow := buttons[:min(maxPerRow, len(buttons))]
		buttons = buttons[len(inRow):]
		g.rows = append(g.rows, func(box ui.Rect) {
			s.Buttons(box.Inset(min(5, math.Floor((box.H-ui.MinTouchSize)/2))), maxPerRow, inRow...)
		})
	}
	return g
}
