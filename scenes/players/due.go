package players

import (
	"time"

	"parlour/engine/records/progress"
	"parlour/engine/session"
	"parlour/engine/ui"
)

// askable is, for each player's ID, the progress in the sets and cards that are still there.
type askable map[string]progress.Progress

// readAskable blocks.
func (p *Players) readAskable() askable {
	all := askable{}
	if p.Reviewer == nil {
		return all
	}
	for _, player := range p.records.Players.All() {
		all[player.ID] = p.Reviewer.ProgressThatCanBeAsked(player.ID)
	}
	return all
}

// countsIn counts a player's words in a set. Nothing is due in a set that has been deleted.
func (p *Players) countsIn(playerID string, set progress.Set) progress.WordCounts {
	today := progress.DayOf(time.Now())
	counts := set.Counts(today)
	sets, isRead := p.askable[playerID]
	if !isRead {
		return counts
	}
	if present := sets.Set(set.Identity); len(present.Cards) > 0 {
		return present.Counts(today)
	}
	return progress.WordCounts{
		Known:    counts.Known + counts.KnownAndDue,
		Learning: counts.Learning + counts.Due - counts.KnownAndDue,
	}
}

func (p *Players) totalsOf(playerID string) (totals progress.WordCounts) {
	for _, set := range p.records.Progress.ForPlayer(playerID).Value() {
		counts := p.countsIn(playerID, set)
		totals.Known += counts.Known
		totals.Learning += counts.Learning
		totals.Due += counts.Due
		totals.KnownAndDue += counts.KnownAndDue
	}
	return totals
}

// dueButtons has the button that practises a player's due words, if there are any.
func (p *Players) dueButtons(s *ui.Screen, playerID string) []ui.Button {
	words := p.counts[playerID].Due
	if words == 0 || p.Reviewer == nil {
		return nil
	}
	button := session.DueButton(s, words)
	button.Style = ui.Primary
	button.Press = func() {
		p.closePlayer()
		p.Reviewer.PractiseDue(playerID)
	}
	return []ui.Button{button}
}
