package ui

import "math"

// Row is one of the rows that share the height of a screen.
type Row struct {
	Heading              string // shown where there is room
	MinHeight, MaxHeight float64
	Add                  func(Rect)
}

// BlockRow makes a row that is as high as a block needs at a width.
func (s *Screen) BlockRow(block Block, width float64) Row {
	height, add := block(width, s.Area.H)
	return Row{MinHeight: height, MaxHeight: height, Add: add}
}

// ShowRows adds rows from the top of an area. The headings are left out before the rows get cramped.
func (s *Screen) ShowRows(area Rect, rows []Row) {
	const widestExtraGap = 12
	gap := s.Spacing(5, 8)
	headingHeight := s.Spacing(24, 34)

	spare := area.H + gap
	var stretch, headings float64
	for _, row := range rows {
		spare -= row.MinHeight + gap
		stretch += row.MaxHeight - row.MinHeight
		if row.Heading != "" {
			headings += headingHeight
		}
	}
	showsHeadings := spare >= headings+stretch/4
	if showsHeadings {
		// Enlarged headings take up to half of what the rows could have.
		growth := min(s.Grown(1), 1+(spare-headings)/2/max(1, headings))
		headingHeight = math.Floor(headingHeight * growth)
		spare -= headings * growth
	}
	share := max(0, min(1, spare/max(1, stretch)))
	unused := max(0, spare-share*stretch)
	gap += min(widestExtraGap, unused/float64(len(rows)))

	headingType := TextStyle{Size: s.Spacing(16, 20), Bold: true, Direction: ByInterface}
	for _, row := range rows {
		if row.Heading != "" && showsHeadings {
			s.DrawText(area.CutTop(headingHeight, 0), row.Heading, headingType)
		}
		height := math.Floor(row.MinHeight + share*(row.MaxHeight-row.MinHeight))
		row.Add(area.CutTop(height, gap))
	}
}
