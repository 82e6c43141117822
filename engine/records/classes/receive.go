package classes

import (
	"slices"

	"parlour/engine/formats/share"
)

// Status is what became of a result that was received.
type Status int

// The statuses.
const (
	// Fresh is the first result of its sender in its homework.
	Fresh Status = iota
	// Newer has replaced an earlier one.
	Newer
	// Had was here already, or a later one was.
	Had
	// Foreign is for homework that this device does not have. It is not kept.
	Foreign
	// Trial is a teacher's own. It is not kept.
	Trial
	// Plain is of a set and not of homework. It is for results.Results to keep, and then counts here by its name.
	Plain
)

// Receipt tells what became of one result.
type Receipt struct {
	Result share.Result
	Status Status
	// Pupil is whom a result that is kept counts towards. It has no ID if the result waits under "Who is this?".
	Pupil Pupil
}

// Receive keeps the results of this device's homework, and returns a receipt for each result, in their order.
func (c *Classes) Receive(results []share.Result) []Receipt {
	a := c.attribute()
	receipts := make([]Receipt, len(results))
	added := map[string][]entry{}
	latest := map[string]map[string]entry{} // by homework and sender
	for i, result := range results {
		receipts[i].Result = result
		homework := a.rows.find(homeworkKind, result.Homework)
		switch {
		case result.Homework == "":
			receipts[i].Status = Plain
		case result.IsTrial:
			receipts[i].Status = Trial
		case homework.ID == "" || !result.IsValid():
			receipts[i].Status = Foreign
		default:
			if latest[homework.ID] == nil {
				latest[homework.ID] = bySender(c.entriesOf(homework.ID).Value())
			}
			e := entryOf(result)
			status, isKept := keepLatest(latest[homework.ID], e)
			if isKept {
				added[homework.ID] = append(added[homework.ID], e)
			}
			receipts[i].Status = status
			receipts[i].Pupil = a.shown(a.ownerOf(e, func(class string) bool { return class == homework.Class }))
		}
	}
	for homework, entries := range added {
		c.addEntries(homework, entries)
	}
	return receipts
}

func bySender(entries []entry) map[string]entry {
	found := map[string]entry{}
	for _, e := range entries {
		found[e.sender()] = e
	}
	return found
}

func keepLatest(latest map[string]entry, e entry) (status Status, isKept bool) {
	had, isThere := latest[e.sender()]
	if isThere && e.compare(had) <= 0 {
		return Had, false
	}
	latest[e.sender()] = e
	switch {
	case !isThere:
		return Fresh, true
	case e.saysTheSame(had): // Its later time is kept, so that a link made in between cannot replace it.
		return Had, true
	}
	return Newer, true
}

// shown returns a pupil under the name that their class lists, or none for an empty row.
func (a *attribution) shown(pupil row) Pupil {
	if pupil.ID == "" || len(a.named[folded(pupil.Name)]) == 1 {
		return Pupil{ID: pupil.ID, Name: pupil.Name}
	}
	classmates := a.rows.pupilsOf(pupil.Class)
	return classmates[slices.IndexFunc(classmates, func(p Pupil) bool { return p.ID == pupil.ID })]
}
