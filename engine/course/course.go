// Package course is Parlour as part of a course in Moodle or the like. It makes a player of the course's pupil,
// brings their progress from other devices, and reports how they do. assets/web/page/course.js speaks SCORM.
package course

import (
	"cmp"
	"slices"
	"strings"

	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/platform"
	"parlour/engine/records"
	"parlour/engine/records/assignments"
	"parlour/engine/records/players"
	"parlour/engine/records/progress"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// State is what has come of the latest report.
type State int

// The states.
const (
	Waiting State = iota
	Accepted
	Refused // It is tried again.
)

// Course is one visit from a course. It belongs to the game loop, and is nil outside a course.
type Course struct {
	// Homework is the ID of the package's homework, if it has any. Nothing else is then graded.
	Homework string

	found   platform.Course
	shell   *shell.Shell
	records *records.Records
	name    string
	pupilID string
	since   int64
	// isAhead is true if the course had later answers than this device.
	isAhead bool

	sent  platform.CourseReport
	state State
	// packedAt is the time of the latest answer in sent.
	packedAt int64
}

// Join enters the pupil as a player, with the progress that the course has kept. It returns nil if there is no course,
// and may block.
func Join(found *platform.Course, sh *shell.Shell, stored *records.Records) *Course {
	if found == nil || !found.IsFound {
		return nil
	}
	c := &Course{found: *found, shell: sh, records: stored}
	c.name = cmp.Or(displayName(found.PupilName), sh.Prefs.Translate("seats.anonymous"))
	c.pupilID = stored.Players.Enter(c.name).ID
	learnt := stored.Progress.ForPlayer(c.pupilID)
	sh.Storage.Report(learnt.Load(), stored.Assignments.Load())
	if found.SuspendData == "" {
		c.since = c.sinceOnThisDevice()
		return c
	}
	kept, err := decode(found.SuspendData)
	if err != nil {
		sh.Notices.Report(locale.NewMessage("course.not-resumed"))
		c.since = c.sinceOnThisDevice()
		return c
	}
	c.since = kept.Since
	c.isAhead = slices.ContainsFunc(kept.Sets, func(set suspendedSet) bool { return set.isLaterThan(learnt.Value()) })
	learnt.TakeIn(kept.beside(learnt.Value()))
	return c
}

// displayName turns "Last, First" round, and cuts it to what a name field takes.
func displayName(name string) string {
	if last, first, isTurned := strings.Cut(name, ","); isTurned {
		name = first + " " + last
	}
	letters := []rune(ui.NormalizeText(strings.Join(strings.Fields(name), " ")))
	return strings.TrimSpace(string(letters[:min(len(letters), ui.LongestName)]))
}

// sinceOnThisDevice is for a course that has kept nothing. If it has once accepted the whole homework, this is a new
// attempt, in which the earlier answers do not count.
func (c *Course) sinceOnThisDevice() int64 {
	last, _ := c.records.Assignments.Latest(func(a assignments.Assignment) bool { return a.Player == c.pupilID })
	if last.Status == assignments.Sent {
		return latestAnswer(c.records.Progress.ForPlayer(c.pupilID).Value())
	}
	return last.Since
}

func latestAnswer(learnt progress.Progress) (latest int64) {
	for _, set := range learnt {
		latest = max(latest, set.Changed())
	}
	return latest
}

// Pupil is the course's pupil as a player. One who has been deleted is entered again.
func (c *Course) Pupil() players.Player {
	if c.records.Players.WithID(c.pupilID).ID == "" {
		c.pupilID = c.records.Players.Enter(c.name).ID
	}
	return c.records.Players.WithID(c.pupilID)
}

// Since is the time of the last answer before this attempt.
func (c *Course) Since() int64 { return c.since }

// WentOnElsewhere reports whether the pupil has practised on another device since they last did here.
func (c *Course) WentOnElsewhere() bool { return c != nil && c.isAhead }

// TakesReports is false outside a course, and in its preview.
func (c *Course) TakesReports() bool { return c != nil && c.found.Send != nil }

// State is what has come of the latest report.
func (c *Course) State() State { return c.state }

// Report sends a grade and the pupil's progress, unless nothing is new. It calls accepted when the course has them.
func (c *Course) Report(grade game.Grade, accepted func()) {
	report := c.sent
	report.IsComplete = grade.IsComplete
	report.Score = -1
	if grade.Of > 0 && (grade.Right > 0 || grade.IsComplete) {
		report.Score = 100 * grade.Right / grade.Of
	}
	learnt := c.records.Progress.ForPlayer(c.pupilID).Value()
	if latest := latestAnswer(learnt); latest != c.packedAt || report.SuspendData == "" {
		c.packedAt = latest
		report.SuspendData = encode(c.since, learnt)
	}
	if report == c.sent {
		return
	}
	c.sent = report
	if c.state == Accepted {
		c.state = Waiting
	}
	c.found.Send(report, func(isAccepted bool) {
		c.shell.Jobs.Post(func() {
			if isAccepted {
				accepted()
			}
			if report == c.sent {
				c.hear(isAccepted)
			}
		})
	})
}

// hear tells the pupil once when the course begins to refuse, and once when that is over.
func (c *Course) hear(isAccepted bool) {
	wasRefused := c.state == Refused
	c.state = Refused
	if isAccepted {
		c.state = Accepted
	}
	switch {
	case isAccepted && wasRefused:
		c.shell.Notices.Toast(c.shell.Prefs.Translate("course.accepted"))
	case !isAccepted && !wasRefused:
		c.shell.Notices.Show(locale.NewMessage("course.refused"))
	}
}
