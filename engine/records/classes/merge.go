package classes

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"slices"

	"parlour/engine/problem"
	"parlour/engine/storage"
)

// CameBack is the key of the text by which Merge names what had been deleted.
const CameBack = "classes.came-back"

// Read returns the IDs of the classes in a data directory, and changes nothing.
func Read(files storage.Files) (ids []string, problems []error, err error) {
	rows, problems, err := storage.Read(files, registerFile, registerFormat())
	for _, class := range rows.live(classKind) {
		ids = append(ids, class.ID)
	}
	return ids, problems, err
}

// Merge takes in the classes of another data directory, and returns how many rows and files have changed. It deletes
// nothing. What was deleted here comes back, and is named in a minor problem. It blocks.
func (c *Classes) Merge(from storage.Files) (changed int, problems []error) {
	theirs, problems, err := storage.Read(from, registerFile, registerFormat())
	if err == nil {
		err = c.LoadLists()
	}
	if err != nil {
		return 0, append(problems, err)
	}
	ours := c.register.Value()
	news := register(those(theirs, func(r row) bool {
		here := ours.find(r.Kind, r.ID)
		return !r.IsDeleted && !reflect.DeepEqual(merged(here, r), merged(here, here))
	}))
	for _, r := range news {
		if ours.isDeleted(r.ID) && !ours.isDeleted(r.Class) {
			problems = append(problems, problem.Minor(from.Path(registerFile), CameBack, r.Name))
		}
	}
	if len(news) > 0 {
		c.update(func(all register) register {
			for _, r := range news {
				all = all.with(merged(all.find(r.Kind, r.ID), r))
			}
			return all
		})
	}
	changed = len(news)
	for _, homework := range theirs.live(homeworkKind) {
		isChanged, more := c.mergeEntries(from, homework.ID)
		if isChanged {
			changed++
		}
		problems = append(problems, more...)
	}
	return changed, problems
}

func (c *Classes) mergeEntries(from storage.Files, homework string) (isChanged bool, problems []error) {
	theirs, problems, err := storage.Read(from, entriesFile(homework), entriesFormat())
	if err == nil {
		err = c.entriesOf(homework).Load()
	}
	if err != nil {
		return false, append(problems, err)
	}
	ours := withEntries(c.entriesOf(homework).Value())
	isChanged = !slices.EqualFunc(
		ours,
		withEntries(ours, theirs...),
		func(a, b entry) bool { return a.compare(b) == 0 },
	)
	if isChanged {
		c.addEntries(homework, theirs)
	}
	return isChanged, problems
}

// merged is the later of two versions of a row, with the senders and former classes of both. The first may be empty.
func merged(a, b row) row {
	later := b
	if a.ID != "" && cmp.Or(cmp.Compare(a.Changed, b.Changed), bytes.Compare(a.content(), b.content())) > 0 {
		later = a
	}
	later.Senders = union(a.Senders, b.Senders...)
	later.Former = union(a.Former, b.Former...)
	return later
}

// content decides between two versions that have the same time.
func (r row) content() []byte {
	r.Senders = nil
	r.Former = nil
	data, _ := json.Marshal(r) // A row is a plain value.
	return data
}
