package main

import (
	"errors"
	"fmt"
	"path"
	"time"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/records"
	"parlour/engine/records/progress"
	"parlour/engine/storage"
)

// A school is pupils who have all practised every card of the same sets in the library.
type school struct{ pupils, sets, cards int }

// files returns the school's data directory, by name. The first pupil is called Pupil A.
func (s school) files() (map[string][]byte, error) {
	files, queue := new(storage.Volatile), storage.NewQueue(func(...error) {})
	stored, problems := records.Open(files, queue, nil)
	var learnt progress.Progress
	for week := range s.sets {
		set, answers := s.week(week)
		id := stored.Library.Create(set)
		label := progress.SetLabel{Identity: share.IdentityOf(id), Name: set.Name, Ref: "library/" + id, Size: s.cards}
		learnt = append(learnt, progress.Set{SetLabel: label, Cards: answers})
	}
	for i := range s.pupils {
		pupil := stored.Players.Enter(fmt.Sprintf("Pupil %c%s", 'A'+i%26, "bcdef"[:i/26]))
		stored.Progress.ForPlayer(pupil.ID).Update(func(progress.Progress) progress.Progress { return learnt })
	}
	if !queue.Wait(time.Minute) {
		problems = append(problems, errors.New("the school's files took too long to write"))
	}
	all := map[string][]byte{}
	collect(files, ".", all)
	return all, errors.Join(problems...)
}

// week is a set, and progress in which every third card has been missed and the others are known but due.
func (s school) week(week int) (set cards.Set, answers []progress.Card) {
	set = cards.Set{Name: fmt.Sprint("Week ", week+1), Columns: make([]cards.Column, 2)}
	for n := range s.cards {
		word, hint := fmt.Sprint("word ", week, " ", n), fmt.Sprint("hint ", week, " ", n)
		card := cards.Card{ID: cards.IDOf(word, hint), Texts: []string{word, hint}}
		answer := progress.Card{
			Question: progress.Question{Card: card.ID, Shown: 1},
			Answer:   word, Prompt: hint, Right: 2, Wrong: 1, Changed: 1756814466018,
		}
		if n%3 > 0 {
			answer.Step, answer.Level, answer.Due = 1, 1, 20334
		}
		set.Cards = append(set.Cards, card)
		answers = append(answers, answer)
	}
	return set, answers
}

func collect(files *storage.Volatile, name string, into map[string][]byte) {
	if data, err := files.Read(name); err == nil {
		into[name] = data
		return
	}
	children, _ := files.List(name) // Memory cannot fail.
	for _, child := range children {
		collect(files, path.Join(name, child), into)
	}
}
