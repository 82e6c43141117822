package printed

import "parlour/engine/cards"

// Preview lays out the first sheet, and reads no picture. The error says in a sentence why the sets do not suit the
// kind; show it with Language.Explain.
func (p Page) Preview() (Sheet, error) {
	if p.Kind.isCards() {
		return p.firstCards()
	}
	plan := p.newPlan(nil)
	plan.isPreview = true
	sheets, err := plan.layOut()
	if err != nil {
		return Sheet{}, err
	}
	return sheets[0], nil
}

// firstCards is the first sheet of cards, as style.css sets it.
func (p Page) firstCards() (sheet Sheet, err error) {
	const top, side, columns, millimetresPerPoint = 12, 45, 4, 25.4 / 72
	for _, part := range p.Parts {
		count := 0
		for _, card := range part.Set.Cards {
			sides, ok := sidesOf(card, part.Sides)
			if !ok || count == 2*pairsPerSheet {
				continue
			}
			for _, shown := range sides {
				box := Box{float64(count % columns * side), float64(top + count/columns*side), side, side}
				face := Mark{Shape: Picture, Box: Box{box.X + 3, box.Y + 3, side - 6, side - 6}, Card: card}
				if shown != cards.PictureSide {
					size, weight := fit(card.Text(shown))
					face.Shape, face.Text, face.Align = Text, card.Text(shown), Centre
					face.Size, face.IsBold = size*millimetresPerPoint, weight > 500
				}
				sheet.Marks = append(sheet.Marks, Mark{Shape: Cut, Box: box}, face)
				count++
			}
		}
		if count > 0 {
			title := Mark{Box: Box{0, 0, SheetWidth, top}, Text: part.Set.Name, Size: 5, Align: Left, IsBold: true}
			sheet.Marks = append(sheet.Marks, title)
			return sheet, nil
		}
	}
	return sheet, ErrNothing
}
