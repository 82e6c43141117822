package homework

import (
	"parlour/engine/formats/share"
	"parlour/engine/session"
)

// ReceiveInCourse is Receive for the homework in a course's package. The course knows who is there, so it begins
// at once.
func (r *Receiver) ReceiveInCourse(fragment string) {
	// A link that cannot be read is reported when it is opened.
	link, _ := share.DecodeHomework(fragment)
	r.Course.Homework = link.ID
	r.Receive(fragment)
}

func (r *Receiver) isForCourse(link share.Homework) bool {
	return r.Course != nil && r.Course.Homework == link.ID
}

func (r *Receiver) beginInCourse(link share.Homework) {
	assignment := assignmentFor(link, share.Pupil{})
	assignment.Player = r.Course.Pupil().ID
	assignment = r.Records.Assignments.Open(assignment)
	// The course decides when an attempt began, which may have been on another device.
	assignment.Since = r.Course.Since()
	r.Records.Assignments.SetSince(assignment)
	r.Game.Enter(session.Entrance{Homework: &session.Homework{Assignment: assignment}})
}
