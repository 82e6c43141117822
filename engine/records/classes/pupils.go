package classes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/formats/share"
	"parlour/engine/listing"
	"parlour/engine/records/stamp"
)

// Pupil is one child in a class. Of two with the very same name, the later is shown as "Ada 2".
type Pupil = share.Pupil

// NewPupils gives each name an ID. A blank name is passed over.
func NewPupils(names ...string) (pupils []Pupil) {
	for _, name := range names {
		if name := tidyName(name); name != "" {
			pupils = append(pupils, Pupil{ID: share.NewID(), Name: name})
		}
	}
	return pupils
}

// AddPupils adds some pupils to a class. Those who are added again after an undo get their results back.
func (c *Classes) AddPupils(class string, pupils []Pupil) (undo func()) {
	c.rememberSenders()
	added := register(pupilRows(class, pupils))
	c.put(added...)
	return func() {
		// What they had sent before they were added waits under "Who is this?" again.
		c.markDeleted(func(r row) bool { return added.index(r.ID) >= 0 })
	}
}

// RenamePupil gives a pupil another name. Their results follow.
func (c *Classes) RenamePupil(id, name string) (undo func()) {
	c.rememberSenders()
	return c.rename(pupilKind, id, name)
}

// MovePupil puts a pupil in another class. Their results follow.
func (c *Classes) MovePupil(id, class string) (undo func()) {
	c.rememberSenders()
	before := c.register.Value().find(pupilKind, id)
	c.move(id, class, union(before.Former, before.Class))
	return func() { c.move(id, before.Class, before.Former) }
}

// move does nothing if another window has deleted the class, since the pupil would go with it.
func (c *Classes) move(id, class string, former []string) {
	now := stamp.Now()
	c.update(func(all register) register {
		pupil := all.find(pupilKind, id)
		if pupil.ID == "" || all.find(classKind, class).ID == "" {
			return all
		}
		pupil.Class = class
		pupil.Former = former
		pupil.Changed = max(now, pupil.Changed+1)
		return all.with(pupil)
	})
}

// RemovePupil deletes a pupil with all their results.
func (c *Classes) RemovePupil(id string) (undo func()) {
	return c.remove(func(r row) bool { return r.ID == id })
}

func pupilRows(class string, pupils []Pupil) (rows []row) {
	now := stamp.Now()
	for i, pupil := range pupils {
		rows = append(rows, row{Kind: pupilKind, ID: pupil.ID, Name: pupil.Name, Class: class, Time: now + int64(i)})
	}
	return rows
}

// pupilsOf returns a class's pupils by name, with a different name each.
func (all register) pupilsOf(class string) (pupils []Pupil) {
	var rows []row
	isTaken := map[string]bool{}
	for _, r := range all {
		if r.Kind == pupilKind && r.Class == class {
			rows = append(rows, r)
			isTaken[folded(r.Name)] = true
		}
	}
	slices.SortFunc(rows, func(a, b row) int { return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.ID, b.ID)) })
	isGiven := map[string]bool{}
	for _, r := range rows {
		name := r.Name
		for number := 2; isGiven[folded(name)] || name != r.Name && isTaken[folded(name)]; number++ {
			name = r.Name + " " + strconv.Itoa(number)
		}
		isGiven[folded(name)] = true
		pupils = append(pupils, Pupil{ID: r.ID, Name: name})
	}
	slices.SortStableFunc(pupils, func(a, b Pupil) int { return listing.CompareNames(a.Name, b.Name) })
	return pupils
}

func tidyName(name string) string {
	return strings.Join(strings.Fields(listing.DisplayName(name)), " ")
}

// folded is the same for names that differ only in case and spacing. It goes by way of the capitals, since a letter
// such as the Greek sigma has two small forms.
func folded(name string) string { return strings.ToLower(strings.ToUpper(tidyName(name))) }
