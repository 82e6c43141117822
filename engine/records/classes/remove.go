package classes

import (
	"errors"
	"slices"
	"strings"

	"parlour/engine/formats/share"
	"parlour/engine/records/stamp"
)

// remove deletes the rows that match, with the results that belong to them.
func (c *Classes) remove(matches func(row) bool) (undo func()) {
	a := c.attribute()
	removed := register(those(a.rows, func(r row) bool { return !r.IsDeleted && matches(r) }))
	isRemoved := map[string]bool{}
	for _, r := range removed {
		isRemoved[r.ID] = true
	}

	type plainResult struct{ device, set string }
	senders, isPlainRemoved := map[string][]string{}, map[plainResult]bool{}
	a.eachClaim(func(homework Homework, found claim) {
		switch {
		case found.isPlain && isRemoved[found.owner]:
			isPlainRemoved[plainResult{found.Device, found.Words[0].Set}] = true
		case !found.isPlain && (isRemoved[found.owner] || isRemoved[homework.ID]):
			senders[homework.ID] = append(senders[homework.ID], found.sender())
		}
	})

	// The rows go first and come back first, so that a kill in between leaves only what the next Load clears away.
	c.markDeleted(matches)
	undos := []func(){func() { c.bringBack(removed) }}
	for homework, theirs := range senders {
		undos = append(undos, c.removeEntries(homework, theirs))
	}
	undos = append(undos, c.plain.DeleteSent(func(result share.Result) bool {
		return isPlainRemoved[plainResult{result.Pupil, result.Set}]
	}))
	return inOrder(undos)
}

func (c *Classes) markDeleted(matches func(row) bool) {
	c.update(func(all register) register {
		for i, r := range all {
			if matches(r) {
				all[i] = r.deleted()
			}
		}
		return all
	})
}

func (c *Classes) bringBack(removed register) {
	now := stamp.Now()
	c.update(func(all register) register {
		for _, r := range removed {
			if all.find(r.Kind, r.ID).ID == "" {
				r.Changed = max(now, r.Changed)
				all = all.with(r)
			}
		}
		return all
	})
}

func (c *Classes) removeEntries(homework string, senders []string) (undo func()) {
	document := c.entriesOf(homework)
	isTheirs := func(e entry) bool { return slices.Contains(senders, e.sender()) }
	removed := those(document.Value(), isTheirs)
	document.Update(func(old []entry) []entry { return slices.DeleteFunc(slices.Clone(old), isTheirs) })
	c.noteChange()
	return func() { c.addEntries(homework, removed) }
}

// removeLeftovers deletes the files of deleted homework, which a second window, a kill or damage may have left.
func (c *Classes) removeLeftovers() error {
	names, err := c.files.List(entriesFolder)
	rows := c.register.Value()
	for _, name := range names {
		homework, _, _ := strings.Cut(name, ".")
		if rows.isDeleted(homework) {
			err = errors.Join(err, c.files.Remove(entriesFolder+"/"+name))
		}
	}
	return err
}

func inOrder(steps []func()) func() {
	return func() {
		for _, step := range steps {
			step()
		}
	}
}
