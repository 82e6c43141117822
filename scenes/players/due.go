package players

import (
	"time"

	"parlour/engine/records/progress"
	"parlour/engine/session"
	"parlour/engine/ui"
)

// askable is, for each player's ID, the progress in the sets and cards that are still there.
type askable map[string]setsByIdentity

type setsByIdentity map[string]progress.Set

// readAskable blocks, and comes after read.
func (p *Players) readAskable() askable {
	if p.Reviewer == nil {
		return nil
	}
	all := askable{}
	for playerID, learnt := range p.Reviewer.LoadedProgressThatCanBeAsked() {
		sets := make(setsByIdentity, len(learnt))
		for _, set := range learnt {
			sets[set.Identity] = set
		}
		all[playerID] = sets
	}
	return all
}

// countsIn counts a player's words in a set. Nothing is due in a set that has been deleted.
func (p *Players) countsIn(playerID string, set progress.Set, today progress.Day) progress.WordCounts {
	sets, isRead := p.askable[playerID]
	if present := sets[set.Identity]; len(present.Cards) > 0 {
		return present.Counts(today)
	}
	counts := set.Counts(today)
	if !isRead {
		return counts
	}
	return progress.WordCounts{
		Known:    counts.Known + counts.KnownAndDue,
		Learning: counts.Learning + counts.Due - counts.KnownAndDue,
	}
}

func (p *Players) totalsOf(playerID string) (totals progress.WordCounts) {
	today := progress.DayOf(time.Now())
	for _, set := range p.records.Progress.ForPlayer(playerID).Value() {
		counts := p.countsIn(playerID, set, today)
		totals.Known += counts.Known
		totals.Learning += counts.Learning
		totals.Due += counts.Due
		totals.KnownAndDue += counts.KnownAndDue
	}
	return totals
}

// withDueButton puts the button that practises a player's due words before another control, if any are due.
func (p *Players) withDueButton(s *ui.Screen, playerID string, addOther func(ui.Rect)) ui.Block {
	height, gap := s.ButtonHeight(), s.Spacing(6, 12)
	words := p.counts[playerID].Due
	if words == 0 || p.Reviewer == nil {
		return ui.Fixed(height, addOther)
	}
	button := session.DueButton(s, words)
	button.Style = ui.Primary
	button.Press = func() {
		p.closePlayer()
		p.Reviewer.PractiseDue(playerID)
	}
	if s.Narrow() {
		return ui.Stack(gap, ui.Fixed(height, func(box ui.Rect) { s.Button(box, button) }), ui.Fixed(height, addOther))
	}
	return ui.Fixed(height, func(box ui.Rect) {
		s.Button(box.CutLeft(box.W/2, gap), button)
		addOther(box)
	})
}
