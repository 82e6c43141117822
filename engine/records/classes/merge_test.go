package classes

import (
	"slices"
	"strings"
	"testing"

	"parlour/engine/formats/share"
	"parlour/engine/locale"
	"parlour/engine/storage"

	"pgregory.net/rapid"
)

func restored(t failer, backups ...storage.Files) window {
	w := open(t, new(storage.Volatile))
	for _, backup := range backups {
		if _, problems := w.Merge(backup); len(problems) > 0 {
			t.Fatal(problems)
		}
	}
	return w
}

func TestARestoreNamesTheDeletedClassThatItBringsBack(t *testing.T) {
	w := restored(t, sample(t, "", ""))
	whole := w.summary()
	w.Delete("3a")
	_, problems := w.Merge(sample(t, "", ""))
	if len(problems) != 1 || !strings.Contains(locale.English.Explain(problems[0]), "“3A” had been deleted") {
		t.Errorf("%v", problems)
	}
	w.shows(whole)
}

func drawResult(t *rapid.T, homework Homework, pupils []Pupil) share.Result {
	return result(
		homework,
		rapid.SampledFrom(append([]Pupil{{Name: "ada"}, {Name: "Bo"}, {Name: "Cy"}}, pupils...)).Draw(t, "pupil"),
		rapid.SampledFrom([]string{"a", "b"}).Draw(t, "device"),
		rapid.Int64Range(1, 3).Draw(t, "time"),
		rapid.SampledFrom([]string{"+++", "+-.", "..+", "-.."}).Draw(t, "marks"),
	)
}

// change does something that a teacher might, and returns its undo if it has one.
func (w window) change(t *rapid.T) (undo func()) {
	name := rapid.SampledFrom([]string{"Ada", "Bo", "Cy"}).Draw(t, "name")
	if len(w.All()) == 0 {
		_, undo = w.Add("3A", []string{name})
		return undo
	}
	class := rapid.SampledFrom(w.All()).Draw(t, "class")
	term := w.Term(class.ID)
	changes := []func(){
		func() { undo = w.AddPupils(class.ID, NewPupils(name)) },
		func() { undo = w.Rename(class.ID, name) },
		func() { undo = w.Delete(class.ID) },
	}
	for _, pupil := range class.Pupils {
		changes = append(changes,
			func() { undo = w.RenamePupil(pupil.ID, name) },
			func() { undo = w.MovePupil(pupil.ID, w.All()[0].ID) },
			func() { undo = w.RemovePupil(pupil.ID) },
		)
		for _, waiting := range term.Waiting {
			changes = append(changes,
				func() { undo = w.Assign(waiting, pupil.ID) },
				func() { undo = w.Dismiss(waiting) },
			)
		}
	}
	for _, homework := range term.Homework {
		receive := func() { w.receive(drawResult(t, homework, class.Pupils), drawResult(t, homework, class.Pupils)) }
		changes = append(changes, receive, receive, receive, func() { undo = w.DeleteHomework(homework.ID) })
	}
	changes[rapid.IntRange(0, len(changes)-1).Draw(t, "change")]()
	return undo
}

func school(t failer) storage.Files {
	w := open(t, new(storage.Volatile))
	for _, name := range []string{"3A", "3B"} {
		class, _ := w.Add(name, []string{"Ada", "Bo"})
		w.handOut(class, pets())
	}
	return w.stored()
}

func TestMergingIsIdempotentAndOrderFree(t *testing.T) {
	t.Parallel()
	start := school(t)
	rapid.Check(t, func(t *rapid.T) {
		var devices []storage.Files
		for range 3 {
			w := restored(t, start)
			for range rapid.IntRange(0, 5).Draw(t, "changes") {
				w.change(t)
			}
			devices = append(devices, w.stored())
		}
		w := restored(t, devices...)
		restored(t, rapid.Permutation(devices).Draw(t, "order")...).shows(w.summary())
		for _, device := range devices {
			if changed, _ := w.Merge(device); changed > 0 {
				t.Errorf("a second merge changed %d", changed)
			}
		}
	})
}

func TestUndoBringsBackTheTerm(t *testing.T) {
	t.Parallel()
	start := school(t)
	rapid.Check(t, func(t *rapid.T) {
		w := restored(t, start)
		for range rapid.IntRange(0, 8).Draw(t, "changes") {
			w.change(t)
		}
		before := w.summary()
		if undo := w.change(t); undo != nil {
			undo()
		} else {
			before = w.summary()
		}
		w.shows(before)
	})
}

func TestTheOrderOfResultsDoesNotMatter(t *testing.T) {
	t.Parallel()
	start := school(t)
	rapid.Check(t, func(t *rapid.T) {
		together, singly := restored(t, start), restored(t, start)
		class := together.All()[0]
		var sent []share.Result
		for range rapid.IntRange(1, 8).Draw(t, "results") {
			sent = append(sent, drawResult(t, together.HomeworkOf(class.ID)[0], class.Pupils))
		}
		together.Receive(sent)
		for _, each := range rapid.Permutation(slices.Concat(sent, sent)).Draw(t, "order") {
			singly.receive(each)
		}
		singly.shows(together.summary())
	})
}
