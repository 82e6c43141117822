package session

import (
	"slices"

	"parlour/engine/course"
	"parlour/engine/game"
	"parlour/engine/records/assignments"
	"parlour/engine/records/saves"
	"parlour/engine/ui"
)

// This file is what differs when Parlour is part of a course.

// dropOutdatedRounds ends the saved rounds that would ask for words which have been learnt on another device.
// Nothing is lost, since the next round is dealt by the progress.
func (g *Game) dropOutdatedRounds() {
	if g.KeepsProgress && g.services.Course.WentOnElsewhere() {
		g.Saves().GiveUp()
	}
}

// withPupil gives the first seat to the course's pupil, if it is free and they have no other.
func (sc *scene) withPupil(seats []saves.Seat) []saves.Seat {
	joined := sc.game.services.Course
	if joined == nil {
		return seats
	}
	pupil := saves.Seat{Player: joined.Pupil().ID}
	if isEmpty(seats[0]) && !slices.Contains(seats, pupil) {
		seats[0] = pupil
	}
	return seats
}

// isGraded reports whether the course gets this game's result. In a package with homework, it gets only that.
func (m *match) isGraded() bool {
	joined := m.scene.game.services.Course
	if !joined.TakesReports() {
		return false
	}
	if m.table.homework != nil {
		return m.table.homework.Assignment.Homework == joined.Homework
	}
	return joined.Homework == "" && slices.ContainsFunc(m.table.seats, isPerson)
}

// isHandedInByCourse reports whether the pupil need not send the result, since the course takes it.
func (m *match) isHandedInByCourse() bool {
	return m.isGraded() && m.scene.game.services.Course.State() != course.Refused
}

func (m *match) reportToCourse() {
	joined := m.scene.game.services.Course
	if !joined.TakesReports() {
		return
	}
	var grade game.Grade
	if m.isGraded() {
		grade = m.grade()
	}
	joined.Report(grade, func() {
		if grade.IsComplete && m.table.homework != nil {
			m.table.setHomeworkStatus(assignments.Sent)
		}
	})
}

func (m *match) grade() game.Grade {
	if graded, hasGrades := m.state.(game.Graded); hasGrades {
		// A pupil who plays under another name is still the one who has logged in.
		pupil := saves.Seat{Player: m.scene.game.services.Course.Pupil().ID}
		return graded.Grade(max(0, slices.Index(m.table.seats, pupil)))
	}
	result := m.state.Result()
	if result.Over {
		return game.Grade{Right: 1, Of: 1, IsComplete: true}
	}
	return game.Grade{IsComplete: result.Finished > 0}
}

// withCourseNote says that the course has the result, once that is so.
func (m *match) withCourseNote(s *ui.Screen, closing game.Closing) game.Closing {
	if m.isGraded() && m.scene.game.services.Course.State() == course.Accepted {
		closing.Note = s.Translate("course.accepted")
	}
	return closing
}

func isPerson(seat saves.Seat) bool { return !isComputer(seat) }
