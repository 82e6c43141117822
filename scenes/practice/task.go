package practice

import (
	"parlour/engine/game"
	"parlour/engine/records/progress"
)

// wayForTask is the way that homework asks the set, whatever the settings say.
func (l *lesson) wayForTask(task *game.Task) string {
	if task.AsksPictures {
		return l.wayFor(backward, progress.Set{})
	}
	return l.wayFor(forward, progress.Set{})
}

// wantedMode is the homework's mode, or else the one in the settings.
func wantedMode(table game.Table) string {
	if task := table.Task(); task != nil {
		return task.Mode
	}
	return modeKey.Get(table.Settings())
}

// learnt is the progress that rounds are dealt by.
func (r *round) learnt() progress.Set {
	if r.table.Task() != nil {
		done, _ := r.TaskProgress()
		return done
	}
	learnt, _ := r.table.Progress()
	return learnt
}

// hasMoreBeyondTask reports whether a pupil has begun the homework's set in another direction, with cards left.
func (r *round) hasMoreBeyondTask() bool {
	if r.table.Task() == nil {
		return false
	}
	all, _ := r.table.Progress()
	whole := plan{lesson: r.lesson, learnt: all, today: today()}
	left := whole.deal(whole.questionsInBegunDirections, false, r.random())
	return !left.Over()
}

// TaskProgress implements game.TaskTaker.
func (r *round) TaskProgress() (done progress.Set, isComplete bool) {
	all, _ := r.table.Progress()
	since := r.table.Task().Since
	isLeft := map[progress.Question]bool{}
	for question := range r.lesson.questions(r.Way, nil) {
		isLeft[question.Key()] = true
	}
	for _, card := range all.Cards {
		if !isLeft[card.Key()] || card.Gone || card.Changed <= since {
			continue
		}
		if card.IsKnown() {
			delete(isLeft, card.Key())
			card.Due = today() + 1 // Homework that is done stays done, though its words come due in Practice.
		}
		done.Cards = append(done.Cards, card)
	}
	return done, len(isLeft) == 0
}

// Grade implements game.Graded. It counts the whole set, and not only this round.
func (r *round) Grade(int) (grade game.Grade) {
	isKnown := map[progress.Question]bool{}
	for _, card := range r.learnt().Cards {
		if card.IsKnown() && !card.Gone {
			isKnown[card.Key()] = true
		}
	}
	for question := range r.lesson.questions(r.Way, nil) {
		grade.Of++
		if isKnown[question.Key()] {
			grade.Right++
		}
	}
	grade.IsComplete = grade.Of > 0 && grade.Right == grade.Of
	return grade
}
