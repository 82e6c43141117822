package ui

// DigitPad is a block of keys for typing a number, with the nodes ID-0 to ID-9 and ID-erase.
func (s *Screen) DigitPad(id string, perRow int, typed func(rune), erase func()) Block {
	const keys, gap = 11, 8
	rows := LineCount(keys, perRow)
	return Fixed(TotalLength(s.ButtonHeight(), rows, gap), func(area Rect) {
		s.Unmirrored(area, func() {
			boxes := area.Grid(rows, perRow, gap)
			for i, digit := range "1234567890" {
				// The tenth key, 0, skips one box, which centres it on a three-column pad.
				s.Key(boxes[i+i/9], id+"-"+string(digit), string(digit), nil, func() { typed(digit) })
			}
			s.Key(boxes[keys], id+"-erase", s.Translate("key.erase"), IconErase, erase)
		})
	})
}
