package library

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/printed"
	"parlour/engine/ui"
)

// bingoCounts is the numbers of bingo cards on offer. They lie closest where a day room or a class does.
var bingoCounts = []int{2, 4, 6, 8, 10, 12, 16, 20, 24, 28, 30, 32, 36, 40, 50, 60, 80, 100, 150, printed.MaxCopies}

// The places of a part's two sides.
const (
	firstSide = iota
	secondSide
)

// mostChoices is how many controls a kind may have.
const mostChoices = 3

// choices is the few controls of the chosen kind.
func (p *printer) choices(s *ui.Screen) []func(ui.Rect) {
	kind := p.chosen.page.Kind
	switch kind {
	case printed.Cards:
		return []func(ui.Rect){p.sideChoice(s, firstSide, "print.first"), p.sideChoice(s, secondSide, "print.second")}
	case printed.Test, printed.Match:
		return []func(ui.Rect){
			p.sideChoice(s, firstSide, "printing.question"),
			p.sideChoice(s, secondSide, "printing.answer"),
			p.shuffleButton(s),
		}
	}
	choices := []func(ui.Rect){p.sideChoice(s, secondSide, "printing.words")}
	if p.set.item.Summary.Pictures > 0 {
		choices = append(choices, p.picturesSwitch(s))
	}
	if kind == printed.Bingo {
		return append(choices, p.copiesStepper(s))
	}
	return append(choices, p.shuffleButton(s))
}

// change alters the chosen kind's page, and brings its preview up to date.
func (p *printer) change(alter func(*printed.Page)) {
	alter(&p.chosen.page)
	p.refresh(p.chosen)
}

func (p *printer) sideChoice(s *ui.Screen, place int, captionKey string) func(ui.Rect) {
	id, caption := [...]string{"first-side", "second-side"}[place], s.Translate(captionKey)
	page := p.chosen.page
	chosen, sides := page.Parts[0].Sides[place], p.sidesFor(place)
	var options []ui.Option
	for _, side := range sides {
		options = append(options, ui.Option{ID: sideID(side), Label: p.set.SideName(side, s.Language)})
	}
	return s.Cell(ui.Button{
		ID:       id,
		Caption:  caption,
		Label:    p.set.SideName(chosen, s.Language),
		Disabled: len(sides) < 2,
		Press: func() {
			ui.Pick(p.library.shell.Stage, id, caption, options, sideID(chosen), func(picked string) {
				index := slices.IndexFunc(sides, func(side cards.Side) bool { return sideID(side) == picked })
				p.pickSide(place, sides[index])
			})
		},
	})
}

// sideID is 0 for the picture, and a column's number from 1.
func sideID(side cards.Side) string { return strconv.Itoa(int(side) + 1) }

// sidesFor is the sides that can stand in a place. What is written or searched for cannot be a picture.
func (p *printer) sidesFor(place int) []cards.Side {
	sides := slices.Clone(p.sides)
	if place == secondSide && p.chosen.page.Kind != printed.Cards {
		return slices.DeleteFunc(sides, func(side cards.Side) bool { return side == cards.PictureSide })
	}
	return sides
}

// pickSide puts a side in a place. Only cards may show one side twice, so on other kinds the other place gives way.
func (p *printer) pickSide(place int, side cards.Side) {
	part := p.chosen.page.Parts[0]
	other, former := 1-place, part.Sides[place]
	part.Sides[place] = side
	if part.Sides[other] == side && p.chosen.page.Kind != printed.Cards {
		free := slices.DeleteFunc(p.sidesFor(other), func(each cards.Side) bool { return each == side })
		if slices.Contains(free, former) {
			part.Sides[other] = former
		} else if len(free) > 0 {
			part.Sides[other] = free[0]
		}
	}
	// The slice is a new one, since a preview may still be reading the old.
	p.change(func(page *printed.Page) { page.Parts = []printed.Part{part} })
}

func (p *printer) shuffleButton(s *ui.Screen) func(ui.Rect) {
	return s.Cell(ui.Button{
		ID:       "shuffle",
		Label:    s.Translate("printing.shuffle"),
		Icon:     ui.IconSwap,
		Disabled: p.chosen.unsuited != nil,
		Press:    func() { p.change(func(page *printed.Page) { page.Seed = rand.Uint64() }) },
	})
}

func (p *printer) picturesSwitch(s *ui.Screen) func(ui.Rect) {
	return func(box ui.Rect) {
		s.Switch(box, "pictures", s.Translate("printing.pictures"), !p.chosen.page.WordsOnly, func() {
			p.change(func(page *printed.Page) { page.WordsOnly = !page.WordsOnly })
		})
	}
}

func (p *printer) copiesStepper(s *ui.Screen) func(ui.Rect) {
	copies := p.chosen.page.Copies
	return func(box ui.Rect) {
		s.Stepper(box, ui.Stepper{
			ID:    "copies",
			Label: s.Translate("printing.copies"),
			Value: strconv.Itoa(copies),
			AtMin: copies <= slices.Min(bingoCounts),
			AtMax: copies >= slices.Max(bingoCounts),
			Step: func(by int) {
				p.change(func(page *printed.Page) { page.Copies = ui.StepAmong(bingoCounts, copies, by) })
			},
		})
	}
}
