package ui

// QuietFooter is a block of quiet buttons that are spread over its whole width. Enlarged text takes more lines,
// up to mostLines.
func (s *Screen) QuietFooter(buttons []QuietButton, mostLines int) Block {
	return func(width, _ float64) (float64, func(Rect)) {
		growth := max(1, s.TextGrowth)
		for growth > 1 && len(s.wrapQuietButtons(buttons, width/growth)) > mostLines {
			growth = max(1, growth*0.95)
		}
		lines := s.evenQuietLines(buttons, width/growth)
		return MinTouchSize * float64(len(lines)), func(box Rect) {
			// All the buttons grow alike, though some lines have room for more.
			wanted := s.TextGrowth
			s.TextGrowth = growth
			for _, line := range lines {
				s.spreadQuietLine(box.CutTop(MinTouchSize, 0), line)
			}
			s.TextGrowth = wanted
		}
	}
}

func (s *Screen) spreadQuietLine(box Rect, line []QuietButton) {
	spare := box.W
	for _, button := range line {
		spare -= s.quietWidth(button) * s.TextGrowth
	}
	for _, button := range line {
		width := s.quietWidth(button)*s.TextGrowth + spare/float64(len(line))
		if button.Icon == nil {
			s.QuietButton(box.CutLeft(width, 0), button)
		} else { // An icon stands at the end of its button, and has to stay near the label.
			s.CentredQuietButton(box.CutLeft(width, 0), button)
		}
	}
}

// CentredQuietButton adds a quiet button in the middle of a box, no wider than it needs to be.
func (s *Screen) CentredQuietButton(box Rect, b QuietButton) {
	s.QuietButton(box.Centre(s.quietWidth(b)*max(1, s.TextGrowth), box.H), b)
}
