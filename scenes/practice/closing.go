package practice

import (
	"strconv"

	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// end closes a round, or tells that there is nothing to begin one with.
func (r *round) end() []game.Effect {
	r.question = nil
	next := r.deal(nil, false, r.random())
	r.hasMoreToLearn = !next.Over()
	r.knowsAll = !r.hasMoreToLearn && !r.hasMoreBeyondTask()
	if r.Cards.Answers == 0 {
		return []game.Effect{game.ShowClosing{}}
	}
	return []game.Effect{game.Celebrate{}, game.ShowClosing{}}
}

func (r *round) Closing(game.Place) game.Closing {
	language := r.table.Language()
	closing := game.Closing{
		ID:     "all-known",
		Title:  language.Translate("practice.all-known"),
		Plates: []widget.Plate{r.closingPlate()},
		Note:   language.Translate("practice.come-back", r.daysUntilDue()),
		Again:  language.Translate("practice.go-over"),
		Next:   r.next,
	}
	if !r.knowsAll {
		closing.Title = language.Translate("practice.round-done")
	}
	if r.hasMoreToLearn {
		closing.Note = language.Translate("practice.more-left")
		closing.Again = language.Translate("practice.next-round")
	}
	if _, isStored := r.table.Progress(); !isStored { // Without stored progress, no card will come due later.
		closing.Note = ""
	}
	if r.Cards.Size() > 0 {
		closing.Message = language.Translate("practice.count-known", r.Cards.Known, r.Cards.Size())
	}
	if best := r.Pace.BestRun; best > shortestRun && !r.table.Gentle() {
		closing.Message += "\n" + language.Translate("practice.run", best)
		plate := widget.Plate{
			Icon:   ui.IconSparkle,
			Name:   language.Translate("practice.best-run"),
			Number: strconv.Itoa(best),
		}
		closing.Plates = append(closing.Plates, plate)
	}
	closing.Spoken = closing.Title
	return closing
}

// closingPlate shows how many cards the round had. It has no number if there was nothing to begin one with.
func (r *round) closingPlate() widget.Plate {
	plate := game.PlateOf(r.table, 0, "", "")
	if known := r.Cards.Known; known > 0 {
		plate = game.PlateOf(
			r.table,
			0,
			strconv.Itoa(known),
			r.table.Language().Translate("closing.of", r.Cards.Size()),
		)
	}
	plate.HasTrophy = true
	return plate
}

// next is the following round. If all is known, it goes over the set again.
func (r *round) next() game.State {
	next := &round{releasedKeys: r.releasedKeys, Way: r.Way, Chooses: r.Chooses, lesson: r.lesson}
	next.TakesAllDue = r.TakesAllDue
	random := r.table.Random()
	next.Cards = r.deal(nil, false, random)
	if next.Cards.Over() {
		next.Cards = r.deal(nil, true, random)
	}
	next.Seed = random.Uint64()
	return next
}

// daysUntilDue is how long it is until the next card is due.
func (r *round) daysUntilDue() int {
	learnt, _ := r.table.Progress()
	soonest := 0
	for _, card := range learnt.Cards {
		days := int(card.Due - today())
		if !card.Gone && card.IsKnown() && days > 0 && (soonest == 0 || days < soonest) {
			soonest = days
		}
	}
	return max(1, soonest)
}
