package platform

// Course is the course that a SCORM package has been launched from.
type Course struct {
	// IsFound is false if the package has been opened outside a course. The rest is then empty.
	IsFound bool
	// PupilName is as the course has it, which is usually "Last, First".
	PupilName string
	// SuspendData is that of the last report, from any device.
	SuspendData string
	// Send does not block. It calls answered after each try, until the report is accepted or another is sent.
	// It is nil if the course takes no reports, as in a preview.
	Send func(report CourseReport, answered func(isAccepted bool))
}

// CourseReport is how far the pupil has come. The page keeps the best score, and what is complete stays so.
type CourseReport struct {
	Score       int // from 0 to 100, or negative if there is none
	IsComplete  bool
	SuspendData string
}
