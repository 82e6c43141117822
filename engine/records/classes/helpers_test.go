package classes

import (
	"fmt"
	"strings"
	"time"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/records/players"
	"parlour/engine/records/results"
	"parlour/engine/storage"
)

// failer is what both testing.T and rapid.T can do.
type failer interface {
	Helper()
	Fatal(...any)
	Errorf(string, ...any)
}

// window is one running program.
type window struct {
	*Classes
	t failer
}

func open(t failer, files storage.Files) window {
	t.Helper()
	queue := storage.NewQueue(func(...error) {})
	w := window{New(files, queue, results.New(files, queue, players.New(files, queue, func(string) {}), nil)), t}
	if problems := w.Load(); len(problems) > 0 {
		t.Fatal(problems)
	}
	return w
}

// stored waits for the writes, and returns the data directory.
func (w window) stored() storage.Files {
	if !w.queue.Flush(10 * time.Second) {
		w.t.Fatal("the writes did not end")
	}
	return w.files
}

func setOf(name string, words ...string) share.Link {
	set := cards.Set{Name: name, Columns: []cards.Column{{}}}
	for i, word := range words {
		set.Cards = append(set.Cards, cards.Card{ID: cards.ID(i + 1), Texts: []string{word}})
	}
	return share.Link{Identity: share.IdentityOf(name), Set: set}
}

func pets() share.Link { return setOf("Pets", "cat", "dog", "hen") }

func (w window) handOut(class Class, sets ...share.Link) Homework {
	homework, err := w.SaveHomework(Homework{Class: class.ID, Title: sets[0].Set.Name, Mode: share.Spell, Sets: sets})
	if err != nil {
		w.t.Fatal(err)
	}
	return homework
}

// result has a mark for each of the homework's words: + if it is known, - if it was missed, and else a full stop.
func result(homework Homework, pupil Pupil, device string, at int64, marks string) share.Result {
	sent := share.Result{
		Pupil:      device,
		Name:       pupil.Name,
		ClassPupil: pupil.ID,
		Homework:   homework.ID,
		Class:      homework.Class,
		Set:        homework.Sets[0].Identity,
		Time:       at,
	}
	for _, link := range homework.Sets {
		for _, card := range link.Set.Cards {
			word := share.WordResult{Set: link.Identity, Card: card.ID, Word: card.Texts[0], Right: 1, Known: true}
			if marks[0] == '-' {
				word.Right, word.Wrong, word.Known = 0, 1, false
			}
			if marks[0] != '.' {
				sent.Words = append(sent.Words, word)
			}
			marks = marks[1:]
		}
	}
	return sent
}

func (w window) receive(sent ...share.Result) []Receipt { return w.Receive(sent) }

// summary is every class's term on one line.
func (w window) summary() string {
	var parts []string
	for _, class := range w.All() {
		term := w.Term(class.ID)
		parts = append(parts, class.Name+":")
		for _, r := range term.Rows {
			parts = append(parts, r.Pupil.Name)
			for _, mark := range term.Marks(r) {
				if mark.Cell.IsSent {
					parts = append(parts, fmt.Sprintf("%d/%d", mark.Cell.Known, mark.Cell.Total))
				} else {
					parts = append(parts, "-")
				}
			}
		}
		for _, waiting := range term.Waiting {
			parts = append(parts, waiting.Name+"?")
		}
	}
	return strings.Join(parts, " ")
}

// shows checks the terms, now and after a new start.
func (w window) shows(want string) {
	w.t.Helper()
	if got := w.summary(); got != want {
		w.t.Errorf("got  %s\nwant %s", got, want)
	}
	if got := open(w.t, w.stored()).summary(); got != want {
		w.t.Errorf("after a new start, got %s\nwant %s", got, want)
	}
}
